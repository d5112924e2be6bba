//! Making the first failure small.

use super::Stress;
use crate::grade::Run;
use crate::model::Note;
use crate::run::interrupt;
use std::time::{Duration, Instant};
use testdata::model::Model;
use testdata::shrink::{is_hollow, shrink};
use testdata::shrink_text;

const SHRINKING_TIME: Duration = Duration::from_secs(90);
/// After a failure, a user's generator gets so many more seeds, or so much more time.
const MORE_SEEDS: u32 = 200;
const MORE_TIME: Duration = Duration::from_secs(5);

pub struct Smallest<'a> {
    pub run: Run<'a>,
    /// How it was found, to follow the number of the run.
    pub how: String,
}

/// Why shrinking ended before it was done.
enum Halt {
    OutOfTime,
    Interrupted,
}

impl<'a> Stress<'a> {
    /// The smallest failure that it can find. Nothing, not even Ctrl-C, loses the one in hand.
    pub fn smallest(&mut self, mut best: Run<'a>, model: Option<Model>, run: u32) -> Smallest<'a> {
        if model.is_none() {
            best = self.shortest_of_more_seeds(best, run);
        }
        if !self.series.can_validate() {
            let how = ", and the shortest of those that followed; --validator would shrink it";
            return Smallest { run: best, how: how.into() };
        }

        let lines = shrink_text::parse(&best.test.input);
        let problem = self.submission.task.problem();
        let deadline = Instant::now() + SHRINKING_TIME;
        let mut still_fails = |input: Vec<u8>| {
            interrupt::check().map_err(|_| Halt::Interrupted)?;
            if Instant::now() > deadline {
                return Err(Halt::OutOfTime);
            }
            let Some(smaller) = self.valid_failure_on(input) else { return Ok(false) };
            best = smaller;
            Ok(true)
        };
        let ending = match model.zip(problem) {
            Some((model, problem)) => shrink(model, problem.shrinking, |simpler| {
                if is_hollow(simpler) { Ok(false) } else { still_fails((problem.text)(simpler)) }
            }),
            None => {
                shrink(lines, shrink_text::STEPS, |simpler| still_fails(shrink_text::text(simpler)))
            }
        };
        let how = match ending {
            Ok(()) => ", shrunk to",
            Err(Halt::OutOfTime) => ", shrunk until time ran out, to",
            Err(Halt::Interrupted) => ", shrunk until it was interrupted, to",
        };
        Smallest { run: best, how: how.into() }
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

    fn valid_failure_on(&mut self, input: Vec<u8>) -> Option<Run<'a>> {
        match self.series.objection(&input) {
            Ok(None) => return self.tolerant_failure_on(input),
            Ok(Some(_)) => {}
            Err(error) => self.warn_once(&error),
        }
        None
    }

    /// An input on which a helper fails is passed over, so that the failure in hand is not lost.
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
