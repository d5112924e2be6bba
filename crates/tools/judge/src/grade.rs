//! The one runner of cases: it builds a solution, tries it on each, and sums up.

use crate::build::{Solution, Toolchain};
use crate::cases::Case;
use crate::note::Note;
use crate::report;
use crate::run::Io;
use crate::task::Task;
use crate::trial::{Contestant, Trial};
use crate::verdict::Verdict;
use anyhow::Result;
use std::time::Duration;

/// After so many in a row, a solution is taken to loop for ever. One might be a single hard case.
const MOST_TIMEOUTS: usize = 2;

/// What is the same for every solution of a call.
#[derive(Clone, Copy)]
pub struct Exam<'a> {
    pub task: &'a Task,
    pub cases: &'a [Case],
    /// Each case is run in each.
    pub ways: &'a [Io],
    pub toolchain: &'a Toolchain,
    pub has_allowances: bool,
    pub gives_up_on_loops: bool,
}

#[derive(Default)]
pub struct Grade {
    /// One for each run, in order.
    pub verdicts: Vec<Verdict>,
    /// The first.
    pub failure: Option<Failure>,
    /// The most time and memory, if any case ran.
    pub peak: Option<(Duration, u64)>,
    /// How each failed input breaks the statement. It is empty if a valid one failed too.
    pub excuses: Vec<String>,
    pub notes: Vec<Note>,
}

pub struct Failure {
    pub verdict: Verdict,
    /// The case, if it came to one.
    pub title: String,
    /// For a table.
    pub brief: String,
    /// As indented lines.
    pub full: String,
}

impl Exam<'_> {
    /// `watch` sees each run, and with the first failure its account.
    pub fn grade(
        self,
        solution: &Solution,
        mut watch: impl FnMut(&Case, &Trial, Option<&Failure>) -> Result<()>,
    ) -> Result<Grade> {
        let program = match solution.build(self.task, self.toolchain)? {
            Ok(program) => program,
            Err(errors) => return Ok(self.failing_all(report::compile_error(&errors))),
        };
        let contestant = Contestant::new(self.task, &program, self.has_allowances);
        let mut grade = Grade { notes: report::terms(contestant), ..Grade::default() };
        let mut excuses = Some(Vec::new());
        for (case, &io) in itertools::iproduct!(self.cases, self.ways) {
            if self.gives_up_on_loops
                && grade.verdicts.ends_with(&[Verdict::TimeLimit; MOST_TIMEOUTS])
            {
                break;
            }
            let trial = contestant.try_on(case.question(self.task)?, io)?;
            let (usage, (time, memory)) = (&trial.outcome.usage, grade.peak.unwrap_or_default());
            grade.peak = Some((time.max(usage.cpu), memory.max(usage.memory)));
            grade.verdicts.push(trial.verdict);
            let is_first_failure = trial.verdict != Verdict::Accepted && grade.failure.is_none();
            if is_first_failure {
                grade.failure = Some(report::failure(case.title(self.task), &trial));
            }
            if trial.verdict == Verdict::Accepted {
                grade.notes.extend(report::cautions(&trial));
            } else if let Some(all) = &mut excuses {
                match report::broken_statement(&trial) {
                    Some(how) => all.push(format!("{}: {how}", case.title(self.task))),
                    None => excuses = None,
                }
            }
            watch(case, &trial, grade.failure.as_ref().filter(|_| is_first_failure))?;
        }
        Ok(Grade { excuses: excuses.unwrap_or_default(), ..grade })
    }

    /// The grade of a solution that never ran.
    pub fn failing_all(self, failure: Failure) -> Grade {
        let verdicts = vec![failure.verdict; self.cases.len()];
        Grade { verdicts, failure: Some(failure), ..Grade::default() }
    }
}

impl Grade {
    /// That of the first failure.
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, |failure| failure.verdict)
    }

    pub fn passed(&self) -> usize {
        self.verdicts.iter().filter(|&&verdict| verdict == Verdict::Accepted).count()
    }
}
