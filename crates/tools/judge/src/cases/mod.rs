//! Test cases: the project's own, those in a user's folder, or a package's.

mod package;

pub use package::Package;

use crate::listing::leftovers;
use crate::note::{Note, left_out};
use crate::show;
use crate::task::Task;
use crate::trial::Question;
use anyhow::{Result, ensure};
use problems::Problem;
use problems::compare::{Spacing, tidied};
use problems::fixtures::{self, Fixture};
use std::path::Path;

const NO_CASE: &str = "it makes no pair of an input and an answer";

#[derive(Default)]
pub struct Case {
    pub fixture: Fixture,
    /// For a package's validator, if the case or its group has its own.
    pub flags: Option<Vec<String>>,
    /// The answer, where many solutions will need it.
    pub held: Option<Vec<u8>>,
}

#[derive(Default)]
pub struct Suite {
    pub cases: Vec<Case>,
    pub notes: Vec<Note>,
}

/// The project's fixtures, then the generated cases, which are written out so that someone who
/// fails one can look at it.
pub fn standard(problem: &Problem) -> Result<Suite> {
    let mut suite = find(&problem.fixtures())?;
    let folder = checkout::build_folder().join("cases").join(problem.name);
    for case in problem.generated_cases() {
        let [input, answer] =
            ["in", "out"].map(|ending| folder.join(format!("{}.{ending}", case.name)));
        checkout::publish(&input, &case.input)?;
        checkout::publish(&answer, &case.answer)?;
        let name = format!("generated/{}", case.name);
        suite
            .cases
            .push(Fixture { name, input, answers: vec![answer], ..Fixture::default() }.into());
    }
    Ok(suite)
}

/// Whether any of the project's problems has a subfolder there.
pub fn has_our_problems(folder: &Path) -> bool {
    problems::ALL.iter().any(|problem| folder.join(problem.name).is_dir())
}

/// The cases in `folder/NAME`; or, if no problem has a subfolder there and this is the only task,
/// those in `folder` itself.
pub fn in_folder(folder: &Path, name: Option<&str>, is_only_task: bool) -> Result<Suite> {
    ensure!(folder.is_dir(), "{} is not a folder", show::path(folder));
    let own = name.map(|name| folder.join(name)).filter(|own| own.is_dir());
    if own.is_none() && !has_our_problems(folder) {
        let (shown, names) = (show::path(folder), problems::names());
        ensure!(
            is_only_task,
            "{shown} has no folder for any of {names}; name the one problem that it is for"
        );
        return find(folder);
    }
    let mut suite = own.as_deref().map_or(Ok(Suite::default()), find)?;
    for path in checkout::inside(folder)? {
        let is_input = path.is_file() && fixtures::is_plainly_input(&path);
        ensure!(
            !is_input,
            "{} would not be run; move it into its problem's folder",
            show::path(&path)
        );
        let is_ours = problems::ALL.iter().any(|problem| path.ends_with(problem.name));
        if Some(&path) != own.as_ref() && !(is_ours && path.is_dir()) {
            suite.notes.push(left_out(&path, "it is not in a problem's folder"));
        }
    }
    Ok(suite)
}

fn find(folder: &Path) -> Result<Suite> {
    let walk = checkout::walk(folder)?;
    let found = fixtures::find(folder, &walk.files);
    let notes = leftovers(folder, &walk, found.iter().flat_map(Fixture::files), NO_CASE);
    Ok(Suite { cases: found.into_iter().map(Case::from).collect(), notes })
}

impl From<Fixture> for Case {
    fn from(fixture: Fixture) -> Self {
        Self { fixture, ..Self::default() }
    }
}

impl Case {
    pub fn title(&self, task: &Task) -> String {
        show::text(format!("{}/{}", task.name, self.fixture.name).as_bytes())
    }

    pub fn question<'a>(&'a self, task: &'a Task) -> Result<Question<'a>> {
        let answer = match &self.held {
            Some(held) => Some(held.into()),
            None => self.answer(task)?.map(Into::into),
        };
        Ok(Question {
            input: checkout::read(&self.fixture.input)?,
            answer,
            flags: self.flags(task),
        })
    }

    pub fn flags<'a>(&'a self, task: &'a Task) -> &'a [String] {
        self.flags.as_deref().unwrap_or(&task.flags)
    }

    /// Reads the answer. Its spacing is kept only where that may mean something.
    pub fn answer(&self, task: &Task) -> Result<Option<Vec<u8>>> {
        let Some(path) = self.fixture.answers.first() else { return Ok(None) };
        let is_kept =
            task.has_jury() || task.comparison(self.flags(task))?.spacing == Spacing::Verbatim;
        let text = decoded(path)?;
        Ok(Some(if is_kept { text } else { tidied(&text) }))
    }

    /// A warning for each further answer file that differs from the first.
    pub fn disagreements(&self) -> Result<Vec<Note>> {
        let (answers, mut notes) = (&self.fixture.answers, Vec::new());
        for other in answers.iter().skip(1) {
            if tidied(&decoded(other)?) != tidied(&decoded(&answers[0])?) {
                let (used, other) = (show::path(&answers[0]), show::path(other));
                notes.push(Note::Warning(format!("{used} and {other} disagree; {used} is used")));
            }
        }
        Ok(notes)
    }
}

/// A file without its byte-order mark, and as UTF-8 if it had one. Without a mark the bytes stay as
/// they are, since a program's output is not decoded either.
fn decoded(path: &Path) -> Result<Vec<u8>> {
    let bytes = checkout::read(path)?;
    Ok(match encoding_rs::Encoding::for_bom(&bytes) {
        Some((encoding, _)) => encoding.decode(&bytes).0.into_owned().into(),
        None => bytes,
    })
}
