//! Where a stress test's cases come from: the problem's own generator and naive solver, or the user's.

use crate::jury::JuryProgram;
use crate::model::show::{self, NARROW};
use crate::plan::{Plan, StressOptions};
use crate::report;
use crate::run::{IoFiles, Outcome};
use crate::task::Task;
use anyhow::{Context, Result, anyhow, ensure};
use fastrand::Rng;
use problems::Problem;
use problems::model::Model;

const LARGEST_SCALE: i64 = 300;
const RUNS_PER_EXTREME: u32 = 25;

pub struct Series {
    generator: Option<JuryProgram>,
    reference: Option<JuryProgram>,
    validator: Option<JuryProgram>,
    problem: Option<&'static Problem>,
    /// Whether inputs may break the statement. Only the project's own solvers must answer those.
    may_go_beyond: bool,
    pub seed: u64,
    rng: Rng,
    /// What the user's generator made of the first seed.
    first_input: Option<Vec<u8>>,
    /// How many later inputs there have been, and how many of them were the same as the first.
    later_inputs: u32,
    repeats_of_first: u32,
}

pub struct Generated {
    pub input: Vec<u8>,
    /// The input's records, if the project's generator made it.
    pub model: Option<Model>,
}

impl Series {
    pub fn new(plan: &Plan, options: &StressOptions, task: &Task) -> Result<Self> {
        ensure!(
            options.generator.is_some() || task.problem().is_some(),
            "a problem other than {} needs --generator FILE, which prints an input \
             for a seed; to find wrong answers, it also needs --reference FILE, a \
             solution that is surely right",
            problems::names()
        );
        let seed = options.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
        Ok(Self {
            generator: plan.jury_program("generator", &options.generator)?,
            reference: plan.jury_program("reference", &options.reference)?,
            validator: plan.jury_program("validator", &options.validator)?,
            problem: task.problem(),
            may_go_beyond: !plan.solution.is_users(),
            seed,
            rng: Rng::with_seed(seed),
            first_input: None,
            later_inputs: 0,
            repeats_of_first: 0,
        })
    }

    /// The input of a run, counted from 1.
    pub fn input(&mut self, run: u32) -> Result<Generated> {
        let Some(generator) = &self.generator else {
            let problem = self.problem.ok_or_else(|| anyhow!("there is no generator"))?;
            let model = self.model(problem, run);
            return Ok(Generated { input: (problem.text)(&model), model: Some(model) });
        };
        let seed = self.seed.wrapping_add(u64::from(run) - 1);
        let input = generator.output(&[seed.to_string().into()], b"");
        let input = input.with_context(|| format!("on the seed {seed}"))?;
        if let Some(why) = self.objection(&input)? {
            let shown = show::block("input", &input, report::input_lines(&input), NARROW);
            let what = format!("made an invalid input from the seed {seed}\n{shown}");
            return Err(generator.fault(what, &why));
        }
        match &self.first_input {
            Some(first) => {
                self.later_inputs += 1;
                self.repeats_of_first += u32::from(*first == input);
            }
            None => self.first_input = Some(input.clone()),
        }
        Ok(Generated { input, model: None })
    }

    /// A warning, if the user's generator does not follow its seed.
    pub fn ignored_seed(&mut self) -> Result<Option<String>> {
        let Some(first) = self.first_input.clone() else { return Ok(None) };
        let how = if self.later_inputs > 0 && self.repeats_of_first == self.later_inputs {
            "every seed gave the same input"
        } else if self.input(1)?.input != first {
            "one seed gave two inputs, so --seed repeats nothing"
        } else {
            return Ok(None);
        };
        Ok(Some(format!("the generator ignores its seed, which is its first argument: {how}")))
    }

    /// Generates the records of one input. Small inputs come first and keep coming, since they hold the
    /// most ties. Each extreme input comes once.
    fn model(&mut self, problem: &Problem, run: u32) -> Model {
        if run.is_multiple_of(RUNS_PER_EXTREME)
            && let Some((_, extreme)) = problem.extremes.get((run / RUNS_PER_EXTREME - 1) as usize)
        {
            return extreme(&mut self.rng);
        }
        let steady = i64::from(run / 2);
        let steep = i64::from(run / RUNS_PER_EXTREME).pow(2);
        let largest = (1 + steady.max(steep)).min(LARGEST_SCALE);
        let scale = if run.is_multiple_of(2) { largest } else { self.rng.i64(1..=largest.min(4)) };
        (problem.random)(&mut self.rng, scale, self.may_go_beyond && run.is_multiple_of(3))
    }

    /// Whether there is a reference or a naive solver to give the right answers.
    pub fn has_answers(&self) -> bool {
        self.reference.is_some() || self.problem.is_some()
    }

    /// Whether inputs can be validated, which shrinking needs.
    pub fn can_validate(&self) -> bool {
        self.validator.is_some() || self.problem.is_some()
    }

    /// Why an input is not valid, if it is not.
    pub fn objection(&self, input: &[u8]) -> Result<Option<Vec<u8>>> {
        if let Some(validator) = &self.validator {
            let Outcome { usage, stdout, .. } = validator.call(&[], input)?;
            let is_valid = matches!(usage.status.code(), Some(0 | 42));
            return Ok((!is_valid).then(|| [stdout, usage.stderr].concat()));
        }
        let problem = self.problem.filter(|_| !self.may_go_beyond);
        let violation = problem.and_then(|problem| problem.violations(input).into_iter().next());
        Ok(violation.map(|(line, message)| format!("line {line}: {message}").into()))
    }

    /// The right answer, if it has any.
    pub fn answer(&self, files: &IoFiles, input: &[u8]) -> Result<Option<Vec<u8>>> {
        match (&self.reference, self.problem) {
            (Some(reference), _) => reference.solve(files, input).map(Some),
            (_, Some(problem)) => (problem.naive)(input)
                .map(Some)
                .map_err(|at| anyhow!("the naive solver refuses line {} of an input", at.line)),
            _ => Ok(None),
        }
    }
}
