//! Making the first failure small.

use super::Stress;
use crate::grade::Run;
use crate::model::Note;
use crate::report;
use common::interrupt;
use problems::model::Model;
use problems::shrinking::is_hollow;
use shrink::text::{self, lines};
use shrink::{Outcome, shrink};
use std::time::{Duration, Instant};

const SHRINKING_TIME: Duration = Duration::from_secs(90);
/// The most further seeds, and the most time, that are spent on finding a shorter failure without
/// shrinking.
const MORE_SEEDS: u32 = 200;
const MORE_TIME: Duration = Duration::from_secs(5);

pub struct Smallest<'a> {
    pub run: Run<'a>,
    /// How the failure was found, in words that follow the number of the run.
    pub how: String,
}

/// Why shrinking ended before it was done.
enum Halt {
    OutOfTime,
    Interrupted,
}

/// How far shrinking has come.
struct Progress<'a> {
    best: Run<'a>,
    /// How many inputs the validator has seen.
    tries: usize,
    deadline: Instant,
}

impl<'a> Stress<'a> {
    /// Shrinks a failure as far as it can. After an error or Ctrl-C, it returns the smallest so far.
    pub fn smallest(&mut self, first: Run<'a>, model: Option<Model>, run: u32) -> Smallest<'a> {
        if !self.series.can_validate() {
            let how = ", and the shortest of those that followed; --validator would shrink it";
            return Smallest { run: self.shortest_of_more_seeds(first, run), how: how.into() };
        }
        let first_input = first.test.input.clone();
        let is_users = model.is_none();
        let mut progress =
            Progress { best: first, tries: 0, deadline: Instant::now() + SHRINKING_TIME };
        let mut ending = self.shrink(&mut progress, model);
        // Where shrinking does badly, another seed may do better.
        let length = progress.best.test.input.len();
        if is_users && ending.is_ok() && 2 * length > first_input.len() {
            progress.best = self.shortest_of_more_seeds(progress.best, run);
            if progress.best.test.input.len() < length {
                ending = self.shrink(&mut progress, None);
            }
        }
        let mut how = report::shrinking(&first_input, &progress.best.test.input, progress.tries);
        match ending {
            Ok(()) => {}
            Err(Halt::OutOfTime) => how += ", when time ran out",
            Err(Halt::Interrupted) => how += ", when it was interrupted",
        }
        Smallest { run: progress.best, how }
    }

    fn shrink(&mut self, progress: &mut Progress<'a>, model: Option<Model>) -> Result<(), Halt> {
        let Some((model, problem)) = model.zip(self.submission.task.problem()) else {
            let lines = lines::parse(&progress.best.test.input);
            return shrink(lines, text::STAGES, |simpler| {
                self.test(progress, lines::text(simpler))
            });
        };
        shrink(model, &[problem.shrinking], |simpler| {
            if is_hollow(simpler) {
                return Ok(Outcome::Invalid);
            }
            self.test(progress, (problem.text)(simpler))
        })
    }

    fn test(&mut self, progress: &mut Progress<'a>, input: Vec<u8>) -> Result<Outcome, Halt> {
        interrupt::check().map_err(|_| Halt::Interrupted)?;
        if Instant::now() > progress.deadline {
            return Err(Halt::OutOfTime);
        }
        progress.tries += 1;
        if !self.is_valid(&input) {
            return Ok(Outcome::Invalid);
        }
        let Some(smaller) = self.tolerant_failure_on(input) else { return Ok(Outcome::Passes) };
        progress.best = smaller;
        Ok(Outcome::Fails)
    }

    fn shortest_of_more_seeds(&mut self, mut best: Run<'a>, run: u32) -> Run<'a> {
        let deadline = Instant::now() + MORE_TIME;
        for later in (1..=MORE_SEEDS).map(|more| run.saturating_add(more)) {
            if Instant::now() > deadline || interrupt::check().is_err() {
                break;
            }
            match self.series.input(later) {
                Ok(next) if next.input.len() < best.test.input.len() => {
                    best = self.tolerant_failure_on(next.input).unwrap_or(best);
                }
                Ok(_) => {}
                Err(error) => self.warn_once(&error),
            }
        }
        best
    }

    fn is_valid(&mut self, input: &[u8]) -> bool {
        let objection = self.series.objection(input).inspect_err(|error| self.warn_once(error));
        matches!(objection, Ok(None))
    }

    /// Like `failure_on`, but an error only skips the input, so that the smallest failure so far is not
    /// lost.
    fn tolerant_failure_on(&mut self, input: Vec<u8>) -> Option<Run<'a>> {
        self.failure_on(input).inspect_err(|error| self.warn_once(error)).ok()?
    }

    fn warn_once(&mut self, error: &anyhow::Error) {
        let cause = error.to_string();
        let cause = cause.lines().next().unwrap_or_default();
        let warning =
            Note::Warning(format!("some smaller inputs were passed over, because {cause}"));
        if interrupt::check().is_ok() && !self.has_passed_over {
            self.has_passed_over = true;
            self.notes.push(warning);
        }
    }
}
