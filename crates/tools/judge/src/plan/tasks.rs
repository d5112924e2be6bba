//! The tasks that a call sets, on its terms, and their cases.

use super::Plan;
use crate::cases::{Package, Suite, has_our_problems};
use crate::compile::Toolchain;
use crate::files::NamedPath;
use crate::grade::{Grader, Submission};
use crate::hand_ins::{Class, HandIn};
use crate::jury::{Convention, JuryProgram};
use crate::model::{Note, Verdict, show};
use crate::run::Io;
use crate::task::{Kind, Task};
use anyhow::{Result, anyhow, ensure};
use common::fixtures::{Scope, UNDERSTOOD_NAMES};
use std::path::PathBuf;
use std::time::Duration;

/// For accepted submissions, while their time limit is still to be found.
const PATIENCE: Duration = Duration::from_secs(60);
/// A stress test looks for wrong answers, so its limits are loose.
const STRESS_TIME: Duration = Duration::from_secs(5);
const STRESS_MEGABYTES: u32 = 1024;

impl Plan {
    /// The package; or the problems named; or else all that the cases may be for.
    pub fn tasks(&self) -> Result<Vec<Task>> {
        let mut tasks = self.bare_tasks()?;
        for task in &mut tasks {
            self.set_limits(task);
            self.set_checking(task)?;
        }
        Ok(tasks)
    }

    fn bare_tasks(&self) -> Result<Vec<Task>> {
        let names = &self.subjects.names;
        if let Some(package) = &self.package {
            let mut task = package.task()?;
            if self.options.time_limit.is_none() {
                task.rules.time_limit = package.time_limit()?.unwrap_or(task.rules.time_limit);
            }
            return Ok(vec![task]);
        }
        if let [name] = &names[..]
            && problems::find(name).is_none()
        {
            return Ok(vec![Task::new(name, Kind::Named)]);
        }
        let has_our_cases = self.fixtures.as_ref().is_some_and(has_our_problems);
        if names.is_empty() && self.solution.is_users() && !has_our_cases {
            // A program that opens files mostly names them after itself.
            let source = self.subjects.sources.first().filter(|_| !self.is_class());
            let stem = source.and_then(|file| file.name.file_stem()?.to_str());
            return Ok(vec![Task::new(stem.unwrap_or("problem"), Kind::Unnamed)]);
        }
        let named: Vec<_> = names.iter().filter_map(|name| problems::find(name)).collect();
        let ours = problems::chosen(&named).into_iter();
        Ok(ours.map(|problem| Task::new(problem.name, Kind::Ours(problem))).collect())
    }

    fn set_limits(&self, task: &mut Task) {
        let rules = &mut task.rules;
        if self.options.stress.is_some() {
            rules.time_limit = rules.time_limit.max(STRESS_TIME);
            rules.memory_limit = rules.memory_limit.max(STRESS_MEGABYTES);
        }
        rules.time_limit = self.options.time_limit.unwrap_or(rules.time_limit);
        rules.memory_limit = self.options.memory_limit.unwrap_or(rules.memory_limit);
        task.has_allowances = self.options.time_limit.is_none();
    }

    fn set_checking(&self, task: &mut Task) -> Result<()> {
        let options = &self.options;
        task.leniency = options.leniency;
        if task.has_jury() {
            let compares = task.leniency.tolerance.is_some() || task.leniency.ignores_case;
            ensure!(
                !compares && options.checker.is_none() && options.interactor.is_none(),
                "the package's own validator gives the verdicts, so no option can change how they are given"
            );
        } else {
            task.checker = jury_program("checker", &options.checker)?;
            task.interactor = jury_program("interactor", &options.interactor)?;
        }
        ensure!(
            task.interactor.is_none() || options.io.is_none_or(|io| io == Io::Pipe),
            "an interactive solution talks through pipes, so --io does not apply"
        );
        Ok(())
    }

    /// The cases that this call runs. They may settle a package's time limit.
    pub fn suite(&self, task: &mut Task) -> Result<Suite> {
        let mut suite = self.all_cases(task)?;
        if let Some(package) = &self.package
            && self.options.time_limit.is_none()
            && package.time_limit()?.is_none()
        {
            let note = derive_time_limit(package, &suite, task)?;
            suite.notes.push(note);
        }
        if self.solution.is_users() {
            self.leave_out_beyond(&mut suite);
        }
        if let Some(name) = &self.options.case {
            let without_data = name.strip_prefix("data/");
            suite.cases.retain(|case| case.name == *name || without_data == Some(&case.name));
            suite.notes.retain(|note| !matches!(note, Note::LeftOut { .. }));
        }
        for case in &suite.cases {
            task.comparison(case.flags(task))?;
            suite.notes.extend(case.disagreements()?);
        }
        Ok(suite)
    }

    fn all_cases(&self, task: &Task) -> Result<Suite> {
        if let Some(folder) = &self.fixtures {
            return self.cases_in(folder, task);
        }
        if let Some(package) = &self.package {
            return package.suite();
        }
        match task.problem() {
            Some(problem) => Suite::standard(problem, self.options.case.as_deref()),
            None => Ok(Suite::default()),
        }
    }

    /// The cases in `folder/NAME`; or, if no problem has a subfolder there and this is the only
    /// task, those in `folder` itself.
    fn cases_in(&self, folder: &NamedPath, task: &Task) -> Result<Suite> {
        ensure!(folder.real.is_dir(), "{folder} is not a folder");
        let own = folder.join(&task.name);
        let has_own = own.real.is_dir() && !matches!(task.kind, Kind::Unnamed);
        if has_own || has_our_problems(folder) {
            return Suite::of_problem(folder, has_own.then_some(&own));
        }
        ensure!(
            task.problem().is_none() || self.subjects.names.len() == 1,
            "{folder} has no folder for any of {}; name the one problem that it is for",
            problems::names()
        );
        Suite::find(folder)
    }

    /// A user's solution need only answer what the statement allows.
    fn leave_out_beyond(&self, suite: &mut Suite) {
        let beyond = suite.cases.extract_if(.., |case| case.scope != Scope::Statement).last();
        if let Some(case) = beyond
            && self.fixtures.is_some()
            && let Some(folder) =
                case.input.name.ancestors().find(|folder| folder.ends_with("beyond"))
        {
            suite
                .notes
                .push(Note::left_out(show::path(folder), "its cases go beyond the statement"));
        }
    }

    pub fn no_cases(&self, task: &Task, notes: Vec<Note>) -> anyhow::Error {
        let names = match self.package {
            Some(_) => "X.in with X.ans, in data/sample and data/secret",
            None => UNDERSTOOD_NAMES,
        };
        let notes = self.closing_notes(notes);
        let message =
            format!("no cases for {}; the names understood are {names}\n{notes}", task.name);
        anyhow!("{}", message.trim_end())
    }
}

/// Builds the program that an option gives, if it does.
pub fn jury_program(role: &'static str, source: &Option<PathBuf>) -> Result<Option<JuryProgram>> {
    let build = |source| JuryProgram::build(role, NamedPath::new(source), Convention::Testlib);
    source.as_ref().map(build).transpose()
}

/// Works out a time limit from a package's accepted submissions, as its format says.
fn derive_time_limit(package: &Package, suite: &Suite, task: &mut Task) -> Result<Note> {
    let mut class = Class::default();
    class.add_submissions(&package.folder)?;
    let usual = std::mem::replace(&mut task.rules.time_limit, PATIENCE);
    let accepted = class
        .hand_ins
        .iter()
        .filter(|hand_in| hand_in.filing.is_accepted() && hand_in.foreign.is_none());
    let slowest = accepted.filter_map(|hand_in| time_of(hand_in, suite, task)).max();
    let Some(slowest) = slowest else {
        task.rules.time_limit = usual;
        return Ok(Note::Warning(format!(
            "the package states no time limit, and no accepted submission shows one; {usual:?} is the usual one, and --time-limit gives another"
        )));
    };
    let derived = package.settings.derived_time_limit(slowest)?;
    task.rules.time_limit = derived;
    Ok(Note::Remark(format!(
        "the package states no time limit; {derived:?} comes from its accepted submissions"
    )))
}

/// One that cannot be judged here, or is wrong, says nothing of the time that a right one needs.
fn time_of(hand_in: &HandIn, suite: &Suite, task: &Task) -> Option<Duration> {
    let program = hand_in.source.build(task.rules.macros, &Toolchain::default()).ok()?;
    let grader = Grader { cases: &suite.cases, ways: &[Io::Stdin], gives_up_on_loops: true };
    let submission = Submission::new(task, &program).without_allowance();
    let grade = grader.grade(submission, |_, _| Ok(())).ok()?;
    (grade.verdict() == Verdict::Accepted).then_some(grade.peak?.time)
}
