//! Where a stress test's cases come from: the problem's own generator and naive solver, or the user's.

use crate::jury::JuryProgram;
use crate::plan::{Plan, StressOptions, jury_program};
use crate::task::Task;
use anyhow::{Result, anyhow, ensure};
use fastrand::Rng;
use problems::Problem;
use testdata::model::Model;

const LARGEST_SCALE: i64 = 300;
const RUNS_PER_EXTREME: u32 = 25;

pub struct Series {
    pub generator: Option<JuryProgram>,
    reference: Option<JuryProgram>,
    validator: Option<JuryProgram>,
    problem: Option<&'static Problem>,
    /// The project's solvers answer more than the statement allows.
    may_go_beyond: bool,
    pub seed: u64,
    rng: Rng,
}

impl Series {
    pub fn new(plan: &Plan, options: &StressOptions, task: &Task) -> Result<Self> {
        let mut missing = Vec::new();
        if options.generator.is_none() {
            missing.push("--generator FILE, which prints an input for a seed");
        }
        if options.reference.is_none() && !task.has_jury() {
            missing.push("--reference FILE, a solution that is surely right");
        }
        ensure!(
            missing.is_empty() || task.problem().is_some(),
            "a problem other than {} needs {}",
            problems::names(),
            missing.join(", and ")
        );
        let seed = options.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
        Ok(Self {
            generator: jury_program("generator", &options.generator)?,
            reference: jury_program("reference", &options.reference)?,
            validator: jury_program("validator", &options.validator)?,
            problem: task.problem(),
            may_go_beyond: !plan.solution.is_users(),
            seed,
            rng: Rng::with_seed(seed),
        })
    }

    /// The input of a run, counted from 1, and its model if the project's generator made it.
    pub fn input(&mut self, run: u32) -> Result<(Vec<u8>, Option<Model>)> {
        let Some(generator) = &self.generator else {
            let problem = self.problem.ok_or_else(|| anyhow!("there is no generator"))?;
            let model = self.model(problem, run);
            return Ok(((problem.text)(&model), Some(model)));
        };
        let seed = self.seed.wrapping_add(u64::from(run) - 1);
        let input = generator.output(&[seed.to_string().into()], b"")?;
        match self.objection(&input)? {
            Some(why) => {
                Err(generator.fault(format!("made an invalid input from the seed {seed}"), &why))
            }
            None => Ok((input, None)),
        }
    }

    /// Small cases come first and keep coming, since they hold the most ties. Each extreme comes once.
    fn model(&mut self, problem: &Problem, run: u32) -> Model {
        if run.is_multiple_of(RUNS_PER_EXTREME)
            && let Some((_, extreme)) = problem.extremes.get((run / RUNS_PER_EXTREME - 1) as usize)
        {
            return extreme(&mut self.rng);
        }
        let largest = (1 + i64::from(run / 2).max(i64::from(run / 25).pow(2))).min(LARGEST_SCALE);
        let scale = if run.is_multiple_of(2) { largest } else { self.rng.i64(1..=largest.min(4)) };
        (problem.random)(&mut self.rng, scale, self.may_go_beyond && run.is_multiple_of(3))
    }

    /// Whether it can tell a valid input, and so can shrink one.
    pub fn can_validate(&self) -> bool {
        self.validator.is_some() || self.problem.is_some()
    }

    /// Why an input is not valid, if it is not.
    pub fn objection(&self, input: &[u8]) -> Result<Option<Vec<u8>>> {
        if let Some(validator) = &self.validator {
            let usage = validator.call(&[], input)?.usage;
            return Ok((!matches!(usage.status.code(), Some(0 | 42))).then_some(usage.stderr));
        }
        let problem = self.problem.filter(|_| !self.may_go_beyond);
        let violation = problem.and_then(|problem| problem.violations(input).into_iter().next());
        Ok(violation.map(|(line, message)| format!("line {line}: {message}").into()))
    }

    /// The right answer, unless a checker or an interactor does without one.
    pub fn answer(&self, input: &[u8]) -> Result<Option<Vec<u8>>> {
        match (&self.reference, self.problem) {
            (Some(reference), _) => reference.output(&[], input).map(Some),
            (_, Some(problem)) => (problem.naive)(input)
                .map(Some)
                .map_err(|at| anyhow!("the naive solver refuses line {} of an input", at.line)),
            _ => Ok(None),
        }
    }
}
