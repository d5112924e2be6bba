//! The tasks that a call sets, on its terms, and their cases.

use super::call::Call;
use crate::build::{Solution, Toolchain};
use crate::cases::{self, Package, Suite};
use crate::check::{Convention, Juror};
use crate::grade::Exam;
use crate::hand_ins::Class;
use crate::note::{Note, left_out};
use crate::run::Io;
use crate::task::{Kind, Leniency, Task};
use anyhow::{Result, anyhow, ensure};
use problems::fixtures::{Scope, UNDERSTOOD_NAMES};
use std::path::PathBuf;
use std::time::Duration;

/// For accepted submissions, while their time limit is still to be found.
const PATIENCE: Duration = Duration::from_secs(60);

impl Call<'_> {
    /// The package; or the problems named; or else all that the cases may be for.
    pub fn tasks(&self) -> Result<Vec<Task>> {
        let names = &self.subjects.names;
        let ours = problems::ALL
            .iter()
            .filter(|problem| names.is_empty() || names.iter().any(|name| name == problem.name));
        let is_any_problem = self.solution.is_users()
            && !self.fixtures.as_deref().is_some_and(cases::has_our_problems);
        let mut tasks = match (&self.package, &names[..]) {
            (Some(package), _) => vec![package.task()?],
            (_, [name]) if problems::find(name).is_none() => vec![Task::new(name, Kind::Named)],
            (_, []) if is_any_problem => {
                // A program that opens files mostly names them after itself.
                let stem = self
                    .subjects
                    .sources
                    .first()
                    .filter(|_| !self.is_class())
                    .and_then(|file| file.file_stem()?.to_str());
                vec![Task::new(stem.unwrap_or("problem"), Kind::Unnamed)]
            }
            _ => ours.map(|problem| Task::new(problem.name, Kind::Ours(problem))).collect(),
        };
        tasks.iter_mut().try_for_each(|task| self.set_terms(task))?;
        Ok(tasks)
    }

    fn set_terms(&self, task: &mut Task) -> Result<()> {
        if self.option::<u32>("runs").is_some() {
            // A stress test looks for wrong answers, so its limits are loose.
            task.rules.time_limit = task.rules.time_limit.max(Duration::from_secs(5));
            task.rules.memory_limit = task.rules.memory_limit.max(1024);
        }
        task.has_allowances = self.option::<Duration>("time-limit").is_none();
        task.rules.time_limit = self.option("time-limit").unwrap_or(task.rules.time_limit);
        task.rules.memory_limit = self.option("memory-limit").unwrap_or(task.rules.memory_limit);
        task.leniency = Leniency {
            tolerance: self.option("tolerance"),
            ignores_case: self.flag("ignore-case"),
            ignores_spacing: self.flag("ignore-spacing"),
        };
        let compares = task.leniency.tolerance.is_some() || task.leniency.ignores_case;
        let is_given = |name: &str| self.option::<PathBuf>(name).is_some();
        ensure!(
            !task.has_jury() || !(compares || is_given("checker") || is_given("interactor")),
            "the package's own validator gives the verdicts, so no option can change how they are given"
        );
        task.checker = task.checker.take().or(self.juror("checker")?);
        task.interactor = task.interactor.take().or(self.juror("interactor")?);
        ensure!(
            task.interactor.is_none() || self.option("io").is_none_or(|io: Io| io == Io::Pipe),
            "an interactive solution talks through pipes, so --io does not apply"
        );
        Ok(())
    }

    /// Builds the program that the option of this name gives.
    pub fn juror(&self, role: &'static str) -> Result<Option<Juror>> {
        self.option::<PathBuf>(role)
            .map(|source| Juror::new(role, &source, Convention::Testlib))
            .transpose()
    }

    /// The cases that this call runs. They may settle a package's time limit.
    pub fn suite(&self, task: &mut Task) -> Result<Suite> {
        let name = Some(&*task.name).filter(|_| !matches!(task.kind, Kind::Unnamed));
        let mut suite = match (&self.fixtures, &self.package, task.problem()) {
            (Some(folder), _, problem) => {
                cases::in_folder(folder, name, problem.is_none() || self.subjects.names.len() == 1)?
            }
            (_, Some(package), _) => package.suite(task)?,
            (_, _, Some(problem)) => cases::standard(problem)?,
            _ => Suite::default(),
        };
        if let Some(package) = self.package.as_ref().filter(|_| task.has_allowances) {
            suite.notes.extend(derive_time_limit(package, task)?);
        }
        if self.solution.is_users() {
            let mut beyond = suite
                .cases
                .extract_if(.., |case| case.fixture.scope != Scope::Statement)
                .collect::<Vec<_>>();
            let input =
                beyond.pop().filter(|_| self.fixtures.is_some()).unwrap_or_default().fixture.input;
            let folder = input.ancestors().find(|folder| folder.ends_with("beyond"));
            suite
                .notes
                .extend(folder.map(|folder| left_out(folder, "its cases go beyond the statement")));
        }
        if let Some(name) = self.option::<String>("case") {
            suite.cases.retain(|case| {
                case.fixture.name == name || name.strip_prefix("data/") == Some(&case.fixture.name)
            });
            suite.notes.retain(|note| !matches!(note, Note::LeftOut(..)));
        }
        for case in &suite.cases {
            task.comparison(case.flags(task))?;
            suite.notes.extend(case.disagreements()?);
        }
        Ok(suite)
    }

    pub fn no_cases(&self, task: &Task, notes: Vec<Note>) -> anyhow::Error {
        let names = if self.package.is_some() {
            "X.in with X.ans, in data/sample and data/secret"
        } else {
            UNDERSTOOD_NAMES
        };
        let message = format!(
            "no cases for {}; the names understood are {names}\n{}",
            task.name,
            self.closing_notes(notes)
        );
        anyhow!("{}", message.trim_end())
    }
}

/// For a package that states no time limit, works one out from its accepted submissions, as its format says.
fn derive_time_limit(package: &Package, task: &mut Task) -> Result<Option<Note>> {
    if package.time_limit()?.is_some() {
        return Ok(None);
    }
    let (mut class, usual, mut slowest) = (Class::default(), task.rules.time_limit, None);
    class.add_submissions(&package.folder)?;
    task.rules.time_limit = PATIENCE;
    let (cases, toolchain) = (&package.suite(task)?.cases, &Toolchain::default());
    let exam = Exam {
        task,
        cases,
        ways: &[Io::Stdin],
        toolchain,
        has_allowances: false,
        gives_up_on_loops: true,
    };
    for hand_in in class.hand_ins.into_iter().filter(|hand_in| hand_in.wanted.is_empty()) {
        // One that cannot be judged here, or is wrong, says nothing of the time that a right one needs.
        let grade = exam.grade(&Solution::Source(hand_in.source), |_, _, _| Ok(())).ok();
        slowest = slowest.max(
            grade.filter(|grade| grade.failure.is_none()).and_then(|grade| Some(grade.peak?.0)),
        );
    }
    task.rules.time_limit =
        slowest.map_or(Ok(usual), |slowest| package.derived_time_limit(slowest))?;
    let source =
        if slowest.is_some() { "comes from its accepted submissions" } else { "is the usual one" };
    Ok(Some(Note::Remark(format!(
        "the package states no time limit; {:?} {source}",
        task.rules.time_limit
    ))))
}
