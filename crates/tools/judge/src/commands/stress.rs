//! Random testing, and making the first failure small.

use super::assess::explain;
use super::series::Series;
use crate::grade::{Run, Submission};
use crate::model::Note;
use crate::model::TestData;
use crate::model::Verdict;
use crate::model::show::{self, labelled};
use crate::plan::{Plan, StressOptions};
use crate::report::Failure;
use crate::run::interrupt;
use crate::task::Kind;
use anyhow::{Context, Result, bail, ensure};
use checkout::{BuildError, say};
use itertools::Itertools;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};
use testdata::model::Model;
use testdata::shrink::{is_hollow, shrink};
use testdata::shrink_text;

const SAVED_IN: &str = "stress-failures";
const SHRINKING_TIME: Duration = Duration::from_secs(90);
/// After a failure, a user's generator gets so many more seeds, or so much more time.
const MORE_SEEDS: u32 = 200;
const MORE_TIME: Duration = Duration::from_secs(5);

struct Stress<'a> {
    plan: &'a Plan,
    submission: Submission<'a>,
    series: Series,
    first_input: Option<Vec<u8>>,
    /// Whether any later input has differed from it.
    has_varied: Option<bool>,
}

pub fn run(plan: &Plan, options: &StressOptions) -> Result<bool> {
    let task = plan.tasks()?.into_iter().exactly_one().ok().filter(|_| !plan.is_class());
    let Some(task) = task else { bail!("name one problem, and at most one source file") };
    let series = Series::new(plan, options, &task)?;
    let program = match plan.solution.build(&task, &plan.options.toolchain) {
        Ok(program) => program,
        Err(BuildError::Failed(error)) => return Err(error),
        Err(BuildError::Rejected(errors)) => {
            let full = Failure::of_build(&errors).full;
            say!("{:<3} {}\n{full}", Verdict::CompileError.coloured(), task.name);
            return Ok(false);
        }
    };
    let submission = Submission::new(&task, &program);
    let seed = series.seed;
    let mut stress = Stress { plan, submission, series, first_input: None, has_varied: None };
    let runs = options.runs;
    let progress = show::progress(runs as usize);
    for run in 1..=runs {
        let (input, model) = stress.input(run)?;
        if let Some(failure) =
            stress.failure_on(input).with_context(|| format!("on run {run} of seed {seed}"))?
        {
            progress.set_message("found a failure; shrinking it");
            let (failure, how) = stress.smallest(failure, model, run)?;
            progress.finish_and_clear();
            let full = explain(String::new(), &failure).full;
            say!("{} on run {run} of seed {seed}, {how}:\n{full}", failure.verdict.coloured());
            save(plan, &failure)?;
            return stress.close().map(|()| false);
        }
        progress.inc(1);
    }
    progress.finish_and_clear();
    stress.close()?;
    say!("{}: no mismatch in {runs} runs of seed {seed}", task.name);
    Ok(true)
}

impl<'a> Stress<'a> {
    fn input(&mut self, run: u32) -> Result<(Vec<u8>, Option<Model>)> {
        let (input, model) = self.series.input(run)?;
        match &self.first_input {
            Some(first) => self.has_varied = self.has_varied.max(Some(*first != input)),
            None => self.first_input = Some(input.clone()),
        }
        Ok((input, model))
    }

    fn failure_on(&self, input: Vec<u8>) -> Result<Option<Run<'a>>> {
        let task = self.submission.task;
        let tidy = |answer: Vec<u8>| {
            if task.has_jury() { answer } else { testdata::compare::tidied(&answer) }
        };
        let answer = self.series.answer(&input)?.map(|answer| tidy(answer).into());
        let run = self
            .submission
            .run(TestData { input, answer, flags: &task.flags }, self.plan.ways(task)[0])?;
        Ok((run.verdict != Verdict::Accepted).then_some(run))
    }

    /// The smallest failure that it can find, and how it was found. Only an interruption loses the one in hand.
    fn smallest(
        &mut self,
        mut best: Run<'a>,
        model: Option<Model>,
        run: u32,
    ) -> Result<(Run<'a>, &'static str)> {
        let deadline = Instant::now() + MORE_TIME;
        let more = if model.is_none() { MORE_SEEDS } else { 0 };
        for later in (1..=more).take_while(|_| Instant::now() < deadline) {
            let shorter = self
                .input(run.saturating_add(later))
                .ok()
                .filter(|(input, _)| input.len() < best.test.input.len());
            best = shorter.and_then(|(input, _)| self.failure_on(input).ok()?).unwrap_or(best);
            interrupt::check()?;
        }
        if !self.series.can_validate() {
            return Ok((
                best,
                "and the shortest of those that followed; --validator would shrink it",
            ));
        }

        let deadline = Instant::now() + SHRINKING_TIME;
        let lines = shrink_text::parse(&best.test.input);
        let mut still_fails = |input: Vec<u8>| {
            ensure!(Instant::now() < deadline && interrupt::check().is_ok(), "stopped");
            let is_valid = self.series.objection(&input).is_ok_and(|objection| objection.is_none());
            let smaller = is_valid.then(|| self.failure_on(input).ok()?).flatten();
            Ok(smaller.map(|smaller| best = smaller).is_some())
        };
        let finished = match (model, self.submission.task.problem()) {
            (Some(model), Some(problem)) => shrink(model, problem.shrinking, |simpler| {
                if is_hollow(simpler) { Ok(false) } else { still_fails((problem.text)(simpler)) }
            }),
            _ => {
                shrink(lines, shrink_text::STEPS, |simpler| still_fails(shrink_text::text(simpler)))
            }
        };
        interrupt::check()?;
        Ok((best, if finished.is_ok() { "shrunk to" } else { "shrunk until time ran out, to" }))
    }

    /// Says if the user's generator does not follow its seed.
    fn close(&mut self) -> Result<()> {
        let how = if self.series.generator.is_none() {
            None
        } else if self.has_varied == Some(false) {
            Some("every seed gave the same input")
        } else if self.first_input != Some(self.series.input(1)?.0) {
            Some("one seed gave two inputs, so --seed repeats nothing")
        } else {
            None
        };
        let warning = how.map(|how| {
            Note::Warning(format!(
                "the generator ignores its seed, which is its first argument: {how}"
            ))
        });
        for line in self.plan.closing_notes(warning.into_iter().collect()).lines() {
            say!("{line}");
        }
        Ok(())
    }
}

fn save(plan: &Plan, run: &Run) -> Result<()> {
    let task = run.task();
    let folder = Path::new(SAVED_IN).join(&task.name);
    let path = |name: &str, ending: &str| folder.join(name).with_extension(ending);
    let is_free = |name: &String| {
        ["in", "out"].iter().all(|ending| path(name, ending).symlink_metadata().is_err())
    };
    let name =
        (1..).map(|number| format!("case-{number}")).find(is_free).expect("some number is free");
    let TestData { input, answer, .. } = &run.test;
    fs::create_dir_all(&folder)
        .and_then(|()| fs::write(path(&name, "in"), input))
        .and_then(|()| {
            answer.as_ref().map_or(Ok(()), |answer| fs::write(path(&name, "out"), answer))
        })
        .with_context(|| format!("cannot save the case in {}", show::path(&folder)))?;
    let pair = if answer.is_some() { " and .out" } else { "" };
    say!("{}", labelled("saved", show::path(&path(&name, "in")) + pair));
    let fixtures = if matches!(task.kind, Kind::Ours(_)) { SAVED_IN.as_ref() } else { &*folder };
    say!("{}", labelled("repeat", plan.repeating(task, Some(fixtures), &name, run.io)));
    Ok(())
}
