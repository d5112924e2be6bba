//! What a call asks for, once it is known to make sense.

mod options;
mod repeat;
mod subjects;
mod tasks;

pub use options::{ClassOptions, Options, StressOptions};
pub use repeat::option_words;
pub use tasks::jury_program;

use crate::cases::{Package, foreign, has_our_problems};
use crate::compile::{Source, known_endings, language_of};
use crate::files::NamedPath;
use crate::grade::{BundleLanguage, Solution};
use crate::model::Note;
use crate::report;
use crate::run::Io;
use crate::task::{Kind, Task};
use anyhow::{Result, bail, ensure};
use subjects::Subjects;

/// Where a solution's cases are looked for if the call does not say.
const USUAL_FOLDERS: [&str; 2] = ["test", "tests"];

pub struct Plan {
    pub options: Options,
    pub subjects: Subjects,
    pub package: Option<Package>,
    /// For a class, the first source.
    pub solution: Solution,
    /// A folder, even if a zip was named.
    pub fixtures: Option<NamedPath>,
}

/// The three things that a plan may be.
pub enum Job<'a> {
    /// One solution, with a line for each case.
    Single,
    /// Many, with a row for each.
    Class,
    Stress(&'a StressOptions),
}

impl Plan {
    pub fn new(options: Options) -> Result<Self> {
        let mut usual = Vec::from(USUAL_FOLDERS.map(NamedPath::new));
        usual.retain(|folder| folder.real.is_dir() && options.stress.is_none());
        let has_cases = options.fixtures.is_some() || options.stress.is_some() || !usual.is_empty();
        let mut subjects = Subjects::sort_out(&options, has_cases)?;
        let solution = solution(&options, &subjects)?;

        let is_ours = subjects.names.iter().any(|name| problems::find(name).is_some());
        let mut package = subjects.package.as_ref().map(|package| package.folder.clone());
        let is_any_problem = !is_ours && package.is_none();
        let mut fixtures = None;
        if let Some(named) = &options.fixtures {
            let folder = options.opened(named)?;
            subjects.notes.extend(folder.note_on_names());
            let inner = folder.sole_folder().filter(|_| !has_our_problems(&folder));
            fixtures = Some(inner.unwrap_or(folder));
        } else if solution.is_users() && is_any_problem {
            ensure!(
                usual.len() < 2,
                "there are both test and tests here; choose one with --fixtures"
            );
            fixtures = usual.pop();
        }
        if is_any_problem {
            package = fixtures.take_if(|folder| Package::locate(folder).is_some());
        }
        let package = package.map(Package::open).transpose()?;
        if let Some(package) = &package {
            subjects.notes.extend(package.notes()?);
        }
        if is_any_problem && options.time_limit.is_none() {
            subjects.notes.extend(fixtures.as_ref().and_then(foreign::warning));
        }
        let plan = Self { options, subjects, package, solution, fixtures };
        plan.check_problem()?;
        plan.check_options()?;
        Ok(plan)
    }

    pub fn job(&self) -> Job<'_> {
        match &self.options.stress {
            Some(stress) => Job::Stress(stress),
            None if self.is_class() => Job::Class,
            None => Job::Single,
        }
    }

    fn check_problem(&self) -> Result<()> {
        let names = &self.subjects.names;
        if self.solution.is_users() {
            let has_cases =
                self.options.stress.is_some() || self.fixtures.is_some() || self.package.is_some();
            ensure!(
                has_cases || !names.is_empty(),
                "name the problem that the program solves, or give its cases with --fixtures or in a folder called tests"
            );
        } else if let Some(name) = names.iter().find(|name| problems::find(name).is_none()) {
            let ours = problems::names();
            bail!("invalid value '{name}': it is none of {ours}, so give a source file or --cmd");
        }
        Ok(())
    }

    fn check_options(&self) -> Result<()> {
        let toolchain = &self.options.toolchain;
        let is_typed = matches!(self.solution, Solution::Typed(_));
        let has_rows = !self.subjects.sources.is_empty() || self.package.is_some() && !is_typed;
        ensure!(
            has_rows || !self.is_class(),
            "--csv, --feedback and --students go with source files"
        );
        let is_built = has_rows || !matches!(self.solution, Solution::Solver);
        ensure!(
            is_built || toolchain.compiler.is_none(),
            "--compiler goes with a source file or --submission"
        );
        if self.is_class() {
            return Ok(());
        }
        let can_sanitize = match &self.solution {
            Solution::Solver => false,
            Solution::Bundle(_) | Solution::Typed(_) => true,
            Solution::Source(Source { path, .. }) => match language_of(&path.real) {
                Some(language) => language.can_sanitize(),
                None => bail!("{path} is in no known language ({}); use --cmd", known_endings()),
            },
        };
        ensure!(
            can_sanitize || !toolchain.sanitize,
            "--sanitize is for C and C++ and for Rust, as a source file or with --submission"
        );
        Ok(())
    }

    /// Whether the results make a table.
    pub fn is_class(&self) -> bool {
        let ClassOptions { csv, feedback, by_student, .. } = &self.options.class;
        let sources = &self.subjects.sources;
        let has_many = sources.len() > 1 || sources.iter().any(|source| source.real.is_dir());
        let is_own_check = self.package.is_some() && !self.solution.is_users();
        csv.is_some() || feedback.is_some() || *by_student || has_many || is_own_check
    }

    /// The ways in which each case is run.
    pub fn ways(&self, task: &Task) -> Vec<Io> {
        if task.interactor.is_some() {
            return vec![Io::Pipe];
        }
        if let Some(io) = self.options.io {
            return vec![io];
        }
        match task.kind {
            Kind::Ours(_) if !self.solution.is_users() => vec![Io::Stdin, Io::File],
            Kind::Named | Kind::Unnamed => vec![Io::Either],
            _ if task.rules.wants_files => vec![Io::Either],
            _ => vec![Io::Stdin],
        }
    }

    /// The lines that come before the totals.
    pub fn closing_notes(&self, mut notes: Vec<Note>) -> String {
        notes.extend(self.subjects.notes.clone());
        report::note_lines(notes, self.options.is_verbose)
    }
}

fn solution(options: &Options, subjects: &Subjects) -> Result<Solution> {
    let mut given = Vec::new();
    given.extend(options.typed_command.clone().map(Solution::Typed));
    given.extend(options.bundle.map(Solution::Bundle));
    given.extend(subjects.sources.first().cloned().map(Source::named).map(Solution::Source));
    ensure!(given.len() < 2, "give a source file, --cmd or --submission, but only one of them");
    // The solvers themselves would need Cargo.
    let ours = if common::is_installed() {
        Solution::Bundle(BundleLanguage::Rust)
    } else {
        Solution::Solver
    };
    Ok(given.pop().unwrap_or(ours))
}
