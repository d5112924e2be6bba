//! Running one solution on its cases, and giving the verdicts.

mod run;
mod solution;
mod verdict;

pub use run::{Run, Submission};
pub use solution::{BundleLanguage, Solution};

use crate::cases::TestCase;
use crate::model::Verdict;
use crate::run::Io;
use anyhow::{Context, Result};
use std::time::Duration;

/// The cases that every solution runs on, and the ways in which it gets their input.
#[derive(Clone, Copy)]
pub struct Grader<'a> {
    pub cases: &'a [TestCase],
    /// The ways of giving the input. Each case is run in each way.
    pub ways: &'a [Io],
}

#[derive(Default)]
pub struct Grade {
    /// The verdict of each run, in order.
    pub verdicts: Vec<Verdict>,
    /// The most time and memory, or `None` if no case ran.
    pub peak: Option<Peak>,
    /// Whether the solution failed a case without reading its input.
    pub has_ignored_input: bool,
}

/// The most that any run used.
#[derive(Clone, Copy, Default)]
pub struct Peak {
    pub time: Duration,
    pub memory: u64,
}

impl Grader<'_> {
    /// Runs a solution on every case. `watch` is called after each run.
    pub fn grade(
        self,
        submission: Submission,
        mut watch: impl FnMut(&TestCase, &Run) -> Result<()>,
    ) -> Result<Grade> {
        let mut grade = Grade::default();
        for (case, &io) in itertools::iproduct!(self.cases, self.ways) {
            let run = submission.run(case.load(submission.task)?, io);
            let run = run.with_context(|| format!("on {}", case.title(submission.task)))?;
            let peak = grade.peak.get_or_insert_default();
            peak.time = peak.time.max(run.outcome.usage.cpu);
            peak.memory = peak.memory.max(run.outcome.usage.memory);
            grade.has_ignored_input |=
                run.verdict != Verdict::Accepted && !run.outcome.has_read_input();
            grade.verdicts.push(run.verdict);
            watch(case, &run)?;
        }
        Ok(grade)
    }

    /// The grade of a solution that never ran.
    pub fn failing_all(self, verdict: Verdict) -> Grade {
        Grade { verdicts: vec![verdict; self.cases.len()], ..Grade::default() }
    }
}

impl Grade {
    /// The verdict of the first failure, if there is one.
    pub fn verdict(&self) -> Verdict {
        let mut failures = self.verdicts.iter().filter(|&&verdict| verdict != Verdict::Accepted);
        failures.next().copied().unwrap_or(Verdict::Accepted)
    }

    pub fn has_crashed(&self) -> bool {
        self.verdicts.contains(&Verdict::RuntimeError)
    }

    pub fn passed(&self) -> usize {
        self.verdicts.iter().filter(|&&verdict| verdict == Verdict::Accepted).count()
    }
}
