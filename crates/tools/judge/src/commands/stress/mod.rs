//! Stress testing: running a solution on random inputs until it fails.

mod saving;
mod series;
mod shrinking;

use super::assess::explain;
use crate::diagnose;
use crate::grade::{Run, Submission};
use crate::model::show::{self, NARROW};
use crate::model::{Note, TestData, Verdict};
use crate::plan::{Plan, StressOptions, StressPlan};
use crate::report::{self, Failure};
use anyhow::Result;
use common::interrupt;
use common::{BuildError, say};
use series::{Generated, Series};
use std::time::{Duration, Instant};

/// The most repeats of the final input, and the most time for them. They show whether a failure is
/// flaky.
const REPEATS: u32 = 20;
const REPEATING_TIME: Duration = Duration::from_secs(3);

struct Stress<'a> {
    plan: &'a Plan,
    submission: Submission<'a>,
    series: Series,
    notes: Vec<Note>,
    /// Whether the generator, the reference or the validator has failed during shrinking.
    has_passed_over: bool,
}

pub fn run(
    StressPlan { shared: plan, task }: &StressPlan,
    options: &StressOptions,
) -> Result<bool> {
    let series = Series::new(plan, options, task)?;
    let program = match plan.solution.build(task, &plan.options.toolchain) {
        Ok(program) => program,
        Err(BuildError::Failed(error)) => return Err(error),
        Err(BuildError::Rejected(errors)) => {
            let full = Failure::of_build(&errors, plan.options.toolchain.confinement.is_enforced())
                .for_user();
            say!("{:<3} {}\n{full}", Verdict::CompileError.coloured(), task.name);
            return Ok(false);
        }
    };
    let submission = Submission::new(task, &program);
    let notes = Vec::from_iter(diagnose::oversized_source(submission).map(Note::Warning));
    let mut stress = Stress { plan, submission, series, notes, has_passed_over: false };
    if !stress.checks_output() {
        stress.notes.push(Note::Remark(format!(
            "with no --reference, no output is checked: it hunts for RE and TLE alone, at {:?}",
            submission.limits.cpu
        )));
    }
    stress.search(options.runs)
}

impl<'a> Stress<'a> {
    /// Returns whether every run passed.
    fn search(mut self, runs: u32) -> Result<bool> {
        let seed = self.series.seed;
        let progress = show::progress(runs as usize);
        for run in 1..=runs {
            let Generated { input, model } = self.series.input(run)?;
            let place = format!("on run {run} of seed {seed}");
            match self.failure_on(input.clone()) {
                Ok(None) => progress.inc(1),
                Ok(Some(failure)) => {
                    progress.set_message("found a failure; shrinking it");
                    let smallest = self.smallest(failure, model, run);
                    self.try_again(&smallest.run);
                    progress.finish_and_clear();
                    self.report(&smallest.run, &format!("{place}{}", smallest.how))?;
                    return Ok(false);
                }
                Err(error) => {
                    progress.finish_and_clear();
                    interrupt::check()?;
                    self.report_unjudged(&input, &place)?;
                    return Err(error.context(place));
                }
            }
        }
        progress.finish_and_clear();
        self.print_notes()?;
        let sought = if self.checks_output() { "mismatch" } else { "crash or time-out" };
        say!("{}: no {sought} in {runs} runs of seed {seed}", self.submission.task.name);
        Ok(true)
    }

    fn checks_output(&self) -> bool {
        self.series.has_answers() || self.submission.task.has_jury()
    }

    /// Warns if the input of a failure does not fail every time.
    fn try_again(&mut self, failure: &Run) {
        let deadline = Instant::now() + REPEATING_TIME;
        for _ in 0..REPEATS {
            if Instant::now() > deadline || interrupt::check().is_err() {
                return;
            }
            if let Ok(None) = self.failure_on(failure.test.input.clone()) {
                let warning = "the same input does not always fail; look for chance, a clock or a \
                     variable that is never set, in the solution and in the reference";
                self.notes.push(Note::Warning(warning.into()));
                return;
            }
        }
    }

    /// Runs the solution on an input, and returns the run if it fails.
    fn failure_on(&mut self, input: Vec<u8>) -> Result<Option<Run<'a>>> {
        let task = self.submission.task;
        let mut answer = self.series.answer(&task.files, &input)?;
        if !task.has_jury() {
            answer = answer.map(|answer| compare::tidied(&answer));
        }
        let test = TestData { input, answer: answer.map(Into::into), flags: &task.flags };
        let run = self.submission.run(test, self.plan.ways(task)[0])?;
        if !matches!(run.verdict, Verdict::Accepted | Verdict::NotJudged) {
            return Ok(Some(run));
        }
        let mut doubts = diagnose::cautions(&run);
        doubts.extend(diagnose::mixed_io(&run).map(Note::Warning));
        for doubt in doubts {
            if matches!(doubt, Note::Warning(_)) && !self.notes.contains(&doubt) {
                self.notes.push(doubt);
            }
        }
        Ok(None)
    }

    /// Saves and reports a failure. Saving comes first, since printing fails if the reader has gone.
    fn report(&mut self, failure: &Run, heading: &str) -> Result<()> {
        let task = failure.task();
        let saved = saving::save(task, &failure.test.input, failure.test.answer.as_deref());
        let full = explain(String::new(), failure).for_user();
        say!("{} {heading}:\n{full}", failure.verdict.coloured());
        let saved = saved?;
        let repeat = self.plan.repeating(task, Some(&saved.fixtures), &saved.name, failure.io);
        say!("{}\n{}", show::labelled("saved", saved.files), show::labelled("repeat", repeat));
        self.print_notes()
    }

    /// Saves and reports an input on which the reference, a checker or the machine has failed.
    fn report_unjudged(&self, input: &[u8], place: &str) -> Result<()> {
        let saved = saving::save(self.submission.task, input, None);
        let shown = show::block("input", input, report::input_lines(input), NARROW);
        say!("{} {place}:\n{shown}", Verdict::NotJudged.coloured());
        say!("{}", show::labelled("saved", saved?.files));
        Ok(())
    }

    fn print_notes(&mut self) -> Result<()> {
        let mut notes = std::mem::take(&mut self.notes);
        if interrupt::check().is_ok() {
            notes.extend(self.series.ignored_seed()?.map(Note::Warning));
        }
        notes.extend(self.plan.solutions.notes.clone());
        for line in report::note_lines(notes, false).lines() {
            say!("{line}");
        }
        Ok(())
    }
}
