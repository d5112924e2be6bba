//! Test cases: the project's own, those in a user's folder, or a package's.

pub mod foreign;
mod package;
mod public;

pub use package::{Package, Version};

use crate::files::{Listing, NamedPath, has_ending};
use crate::model::{Note, TestData, show};
use crate::task::Task;
use anyhow::{Result, ensure};
use common::fixtures::{self, Scope};
use compare::{Spacing, tidied};
use itertools::Itertools;
use problems::Problem;
use std::path::{Path, PathBuf};

const NO_CASE: &str = "it makes no pair of an input and an answer";
/// The endings of what lies among cases, and is never a part of one.
const NEVER_CASES: [&str; 12] =
    ["md", "pdf", "png", "jpg", "jpeg", "svg", "desc", "hint", "py", "sh", "c", "cpp"];

#[derive(Default)]
pub struct TestCase {
    /// The case's name, as in `beyond/crlf`.
    pub name: String,
    pub scope: Scope,
    /// Whether feedback may show this case's input and answer.
    pub is_public: bool,
    pub input: NamedPath,
    /// The answer files. The first is the one used.
    pub answers: Vec<NamedPath>,
    /// The flags for a package's validator, if the case or its group has its own.
    pub flags: Option<Vec<String>>,
    /// The answer, cached when many solutions will need it.
    pub cached_answer: Option<Vec<u8>>,
}

#[derive(Default)]
pub struct Suite {
    pub cases: Vec<TestCase>,
    pub notes: Vec<Note>,
    /// Each entry that may be a case and cannot be read, with the reason.
    pub lost: Vec<String>,
    /// The names of the cases that `--case` has left out.
    pub unwanted: Vec<String>,
}

impl Suite {
    /// Returns the project's fixtures, and then the generated cases. Those are written to disk, so that
    /// someone who fails one can look at it. That takes a while, so it is skipped if `only` names a
    /// fixture.
    pub fn standard(problem: &Problem, only: Option<&str>) -> Result<Self> {
        let mut suite = Self::find(&NamedPath::new(problem.fixtures()))?;
        suite.cases.iter_mut().for_each(|case| case.is_public = true);
        if suite.cases.iter().any(|case| Some(case.name.as_str()) == only) {
            return Ok(suite);
        }
        let folder = NamedPath::new(common::build_folder().join("cases").join(problem.name));
        for case in problem.generated_cases() {
            let input = folder.join(format!("{}.in", case.name));
            let answer = input.with_extension("out");
            common::write_atomically(&input.real, &case.input)?;
            common::write_atomically(&answer.real, &case.answer)?;
            let name = format!("generated/{}", case.name);
            suite.cases.push(TestCase {
                name,
                input,
                answers: vec![answer],
                is_public: true,
                ..TestCase::default()
            });
        }
        Ok(suite)
    }

    /// All the cases below a folder.
    pub fn find(folder: &NamedPath) -> Result<Self> {
        let listing = folder.walk()?;
        let files = listing.files.iter().map(|file| file.real.clone()).collect_vec();
        let top = Path::new(folder.name.file_name().unwrap_or_default());
        let from_top = |file: &PathBuf| top.join(file.strip_prefix(&folder.real).unwrap_or(file));
        let case = |fixture: fixtures::Fixture| TestCase {
            is_public: public::is_public(
                &from_top(&fixture.input),
                fixture.answers.first().map(from_top).as_deref(),
            ),
            name: fixture.name,
            scope: fixture.scope,
            input: folder.below(&fixture.input),
            answers: fixture.answers.iter().map(|answer| folder.below(answer)).collect(),
            ..TestCase::default()
        };
        let cases = fixtures::find(&folder.real, &files).into_iter().map(case).collect_vec();
        let notes = listing.leftovers(folder, cases.iter().flat_map(TestCase::files), NO_CASE);
        Ok(Self { cases, notes, lost: lost_cases(&listing), unwanted: Vec::new() })
    }

    /// The cases of one problem, if any, in a folder that has a subfolder for each.
    pub fn of_problem(folder: &NamedPath, own: Option<&NamedPath>) -> Result<Self> {
        let mut suite = own.map_or(Ok(Self::default()), Self::find)?;
        for path in folder.inside()? {
            let is_input = path.real.is_file() && fixtures::is_plainly_input(&path.real);
            ensure!(!is_input, "{path} would not be run; move it into its problem's folder");
            let is_ours = problems::ALL.iter().any(|problem| path.real.ends_with(problem.name));
            let is_own = own.is_some_and(|own| own.real == path.real);
            if !(is_own || is_ours && path.real.is_dir()) {
                suite.notes.push(Note::left_out(path, "it is not in a problem's folder"));
            }
        }
        Ok(suite)
    }
}

fn lost_cases(listing: &Listing) -> Vec<String> {
    // A link to a folder is unusable only if it leads in a circle.
    let is_circle = |path: &NamedPath| path.real.is_symlink() && path.real.is_dir();
    let lost = listing
        .unusable
        .iter()
        .filter(|(path, _)| !has_ending(&path.name, &NEVER_CASES) && !is_circle(path));
    lost.map(|(path, why)| format!("{path} ({why})")).collect()
}

/// Fails if any case could not be read, since a result must not rest on the others alone.
pub fn refuse_lost(lost: &[String]) -> Result<()> {
    ensure!(
        lost.is_empty(),
        "not every case can be run; mend or remove {}",
        lost.iter().format(", ")
    );
    Ok(())
}

/// Whether any of the project's problems has a subfolder there.
pub fn has_our_problems(folder: &NamedPath) -> bool {
    problems::ALL.iter().any(|problem| folder.real.join(problem.name).is_dir())
}

impl TestCase {
    pub fn title(&self, task: &Task) -> String {
        show::text(format!("{}/{}", task.name, self.name).as_bytes())
    }

    fn files(&self) -> impl Iterator<Item = &NamedPath> {
        [&self.input].into_iter().chain(&self.answers)
    }

    pub fn load<'a>(&'a self, task: &'a Task) -> Result<TestData<'a>> {
        let answer = match &self.cached_answer {
            Some(cached) => Some(cached.into()),
            None => self.answer(task)?.map(Into::into),
        };
        Ok(TestData { input: self.input.read()?, answer, flags: self.flags(task) })
    }

    pub fn flags<'a>(&'a self, task: &'a Task) -> &'a [String] {
        self.flags.as_deref().unwrap_or(&task.flags)
    }

    /// Reads the answer. Its spacing is kept only where that may mean something.
    pub fn answer(&self, task: &Task) -> Result<Option<Vec<u8>>> {
        let Some(file) = self.answers.first() else { return Ok(None) };
        let is_kept =
            task.has_jury() || task.comparison(self.flags(task))?.spacing == Spacing::Verbatim;
        let text = file.read_decoded()?;
        Ok(Some(if is_kept { text } else { tidied(&text) }))
    }

    /// A warning for each further answer file that differs from the first.
    pub fn disagreements(&self) -> Result<Vec<Note>> {
        let mut notes = Vec::new();
        let [used, others @ ..] = &self.answers[..] else { return Ok(notes) };
        for other in others {
            if tidied(&other.read_decoded()?) != tidied(&used.read_decoded()?) {
                notes.push(Note::Warning(format!("{used} and {other} disagree; {used} is used")));
            }
        }
        Ok(notes)
    }
}
