//! Which cases a `judge` call runs.

use super::judge::JudgePlan;
use super::time_limit::derive_time_limit;
use crate::cases::{Suite, has_our_problems};
use crate::files::NamedPath;
use crate::model::{Note, show};
use crate::task::{Kind, Task};
use anyhow::{Result, anyhow, ensure};
use common::fixtures::{Scope, UNDERSTOOD_NAMES};
use itertools::Itertools;

const MOST_CASES_NAMED: usize = 10;

impl JudgePlan {
    /// Returns the cases that this call runs. For a package without a time limit, it also derives one.
    pub fn suite(&self, task: &mut Task) -> Result<Suite> {
        let mut suite = self.all_cases(task)?;
        if let Some(package) = &self.shared.package
            && self.shared.options.time_limit.is_none()
            && package.time_limit()?.is_none()
        {
            let note = derive_time_limit(package, &suite, task, &self.shared.options.toolchain)?;
            suite.notes.push(note);
        }
        if self.shared.solution.is_users() {
            self.leave_out_beyond(&mut suite);
        }
        if let Some(name) = &self.options.case {
            let without_data = name.strip_prefix("data/");
            let is_wanted = |own: &str| own == name || without_data == Some(own);
            let unwanted = suite.cases.extract_if(.., |case| !is_wanted(&case.name));
            suite.unwanted = unwanted.map(|case| case.name).collect();
            suite.lost.clear();
            suite.notes.retain(|note| !matches!(note, Note::LeftOut { .. }));
        }
        for case in &suite.cases {
            task.comparison(case.flags(task))?;
            suite.notes.extend(case.disagreements()?);
        }
        for case in &mut suite.cases {
            case.is_public |= self.options.class.shows_secret;
        }
        Ok(suite)
    }

    fn all_cases(&self, task: &Task) -> Result<Suite> {
        if let Some(folder) = &self.fixtures {
            return self.cases_in(folder, task);
        }
        if let Some(package) = &self.shared.package {
            return package.suite();
        }
        match task.problem() {
            Some(problem) => Suite::standard(problem, self.options.case.as_deref()),
            None => Ok(Suite::default()),
        }
    }

    /// Returns the cases in `folder/NAME`. If no problem has a subfolder there, it returns those in
    /// `folder` itself.
    fn cases_in(&self, folder: &NamedPath, task: &Task) -> Result<Suite> {
        ensure!(folder.real.is_dir(), "{folder} is not a folder");
        let own = folder.join(&task.name);
        let has_own = own.real.is_dir() && !matches!(task.kind, Kind::Unnamed);
        if has_own || has_our_problems(folder) {
            return Suite::of_problem(folder, has_own.then_some(&own));
        }
        ensure!(
            task.problem().is_none() || self.shared.solutions.names.len() == 1,
            "{folder} has no folder for any of {}; name the one problem that it is for",
            problems::names()
        );
        Suite::find(folder)
    }

    /// Leaves out the cases that break the statement, since a user's solution need not answer those.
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

    /// Fails if these empty suites have cases under other names than that of `--case`.
    pub fn refuse_unknown_case(&self, suites: &[Suite]) -> Result<()> {
        let Some(wanted) = &self.options.case else { return Ok(()) };
        let names = suites.iter().flat_map(|suite| &suite.unwanted).unique();
        let names = names.sorted_by_key(|name| !name.contains(wanted.as_str()));
        let names = show::listed(names.map(|name| show::text(name.as_bytes())), MOST_CASES_NAMED);
        let wanted = show::text(wanted.as_bytes());
        ensure!(names.is_empty(), "no case is called {wanted}; the cases are {names}");
        Ok(())
    }

    pub fn no_cases(&self, task: &Task, notes: Vec<Note>) -> anyhow::Error {
        let names = match self.shared.package {
            Some(_) => "X.in with X.ans, in data/sample and data/secret",
            None => UNDERSTOOD_NAMES,
        };
        let notes = self.closing_notes(notes);
        let message =
            format!("no cases for {}; the names understood are {names}\n{notes}", task.name);
        anyhow!("{}", message.trim_end())
    }
}
