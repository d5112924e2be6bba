//! Random testing against the naive solver.

use super::call::Call;
use crate::report;
use crate::show::{self, labelled};
use crate::task::Task;
use crate::trial::{Contestant, Trial, Verdict};
use anyhow::{Context, Result, ensure};
use checkout::say;
use clap::ArgMatches;
use fastrand::Rng;
use problems::Problem;
use problems::model::{Model, Record};
use problems::shrink::shrink;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

const SAVED_IN: &str = "stress-failures";
/// This looks for wrong answers, so the limits are loose.
const TIME_LIMIT: Duration = Duration::from_secs(5);
const MEMORY_LIMIT: u32 = 1024;
const SHRINKING_TIME: Duration = Duration::from_secs(90);
const LARGEST_SCALE: u32 = 300;
const RUNS_PER_EXTREME: u32 = 25;

pub fn run(call: &Call, matches: &ArgMatches) -> Result<bool> {
    ensure!(
        call.problems.len() == 1 && !call.is_class(),
        "name one problem, and at most one source file"
    );
    let mut task = Task::named(&call.problems[0]);
    (task.rules.time_limit, task.rules.memory_limit) = (TIME_LIMIT, MEMORY_LIMIT);
    let problem = task.problem.context("only the project's problems have a naive solver")?;
    let program = match call.solution.build(&task, &call.toolchain)? {
        Ok(program) => program,
        Err(error) => {
            say!("{}", report::compile_error(&task.name, &error));
            return Ok(false);
        }
    };
    let contestant = Contestant { task: &task, program: &program, overrides: call.overrides };
    let failure_on = |model: &[Record]| -> Result<Option<Trial>> {
        let input = (problem.text)(model);
        let is_fair = !call.solution.is_users() || problem.violations(&input).is_empty();
        let (true, Ok(expected)) = (is_fair, (problem.naive)(&input)) else { return Ok(None) };
        let trial = contestant.try_on(input, expected, call.ways(&task)[0])?;
        Ok((trial.verdict != Verdict::Accepted).then_some(trial))
    };

    let runs: u32 = *matches.get_one("runs").expect("it has a default");
    let seed = matches.get_one("seed").copied().unwrap_or_else(|| fastrand::u64(..1_000_000));
    let (mut rng, progress) = (Rng::with_seed(seed), show::progress(runs as usize));
    for run in 1..=runs {
        let model = generate(problem, &mut rng, run, !call.solution.is_users());
        if let Some(mut trial) = failure_on(&model)? {
            progress.set_message("found a failure; shrinking it");
            let deadline = Instant::now() + SHRINKING_TIME;
            // It stops with `None` when time runs out.
            let stop =
                shrink(model, problem.shrinking, |simpler| match Instant::now() < deadline {
                    true => Ok(failure_on(simpler)
                        .map_err(Some)?
                        .map(|smaller| trial = smaller)
                        .is_some()),
                    false => Err(None),
                });
            progress.finish_and_clear();
            let how_far = match stop {
                Ok(()) => "to",
                Err(None) => "until time ran out, to",
                Err(Some(error)) => return Err(error),
            };
            say!("{} on run {run} of seed {seed}, shrunk {how_far}:", trial.verdict.coloured());
            say!("{}", report::explanation(&trial));
            save(call, &trial)?;
            return Ok(false);
        }
        progress.inc(1);
    }
    progress.finish_and_clear();
    say!("{}: no mismatch in {runs} runs of seed {seed}", task.name);
    Ok(true)
}

/// Small cases come first and keep coming, since they hold the most ties. Each extreme comes once.
fn generate(problem: &Problem, rng: &mut Rng, run: u32, may_go_beyond: bool) -> Model {
    if run.is_multiple_of(RUNS_PER_EXTREME)
        && let Some((_, extreme)) = problem.extremes.get((run / RUNS_PER_EXTREME - 1) as usize)
    {
        return extreme(rng);
    }
    let largest = (run / 25).saturating_pow(2).saturating_add(1).min(LARGEST_SCALE);
    let scale = if run.is_multiple_of(2) { largest } else { largest.min(4) };
    (problem.random)(rng, scale, may_go_beyond && run.is_multiple_of(3))
}

fn save(call: &Call, trial: &Trial) -> Result<()> {
    let task = trial.contestant.task;
    let folder = Path::new(SAVED_IN).join(&task.name);
    let path = |name: &str, ending: &str| folder.join(name).with_extension(ending);
    let is_free = |name: &String| {
        ["in", "out"].iter().all(|ending| path(name, ending).symlink_metadata().is_err())
    };
    let name =
        (1..).map(|number| format!("case-{number}")).find(is_free).expect("some number is free");
    fs::create_dir_all(&folder)
        .and_then(|()| fs::write(path(&name, "in"), &trial.input))
        .and_then(|()| fs::write(path(&name, "out"), &trial.expected))
        .with_context(|| format!("cannot save the case in {}", folder.display()))?;
    say!("{}", labelled("saved", format!("{} and .out", path(&name, "in").display())));
    let again = Call { fixtures: Some(SAVED_IN.into()), ..call.clone() };
    say!("{}", labelled("repeat", again.repeating(task, &name, trial.io)));
    Ok(())
}
