//! Random testing against the naive solver.

mod shrink;

use crate::cases::{model::Model, random};
use crate::compare::{Trial, Verdict};
use crate::problem::Problem;
use crate::run::{Io, LimitOptions, Program, interrupt};
use crate::show::{self, labelled, say};
use crate::{judge, validate, workspace};
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

const SAVED_IN: &str = "stress-failures";
/// This looks for wrong answers. A busy machine must not get a right solution blamed.
const TIME_LIMIT: Duration = Duration::from_secs(5);
const MEMORY_LIMIT: u32 = 1024;
const SHRINKING_TIME: Duration = Duration::from_secs(90);
const LARGEST_SCALE: u32 = 300;

#[derive(clap::Args)]
pub struct Options {
    problem: Problem,
    /// Tests your own program, such as './a.out' or 'python3 sol.py'
    #[arg(long, value_name = "COMMAND")]
    cmd: Option<String>,
    /// How many cases to try
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Repeats an earlier series of cases [default: a new one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How the input arrives
    #[arg(long, default_value = "stdin")]
    io: Io,
    #[command(flatten)]
    limits: LimitOptions,
}

pub fn run(options: Options) -> Result<bool> {
    interrupt::catch()?;
    let problem = options.problem;
    let program = match &options.cmd {
        Some(line) => Program::typed(problem, line)?,
        None => Program::executable(
            problem,
            &[],
            &workspace::build_release()?.join(problem.rules().name),
        )?,
    };
    let limits = LimitOptions {
        time_limit: options.limits.time_limit.or(Some(TIME_LIMIT)),
        memory_limit: options.limits.memory_limit.or(Some(MEMORY_LIMIT)),
    };
    let failure_on = |model: &Model| -> Result<Option<Trial>> {
        let input = model.text();
        let is_fair = options.cmd.is_none() || validate::violations(problem, &input).is_empty();
        let (true, Ok(expected)) = (is_fair, (problem.rules().naive)(&input)) else {
            return Ok(None);
        };
        let trial = program.try_on(input, expected, options.io, limits)?;
        Ok((trial.verdict() != Verdict::Accepted).then_some(trial))
    };

    let seed = options.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let mut rng = fastrand::Rng::with_seed(seed);
    let progress = show::progress(options.runs.into());
    for run in 1..=options.runs {
        // Small at first, and small ones keep coming: they hold the most ties.
        let largest = (1 + (run / 25).saturating_pow(2)).min(LARGEST_SCALE);
        let scale = if run % 2 == 0 { largest } else { largest.min(4) };
        let model =
            random::tie_heavy(problem, &mut rng, scale, options.cmd.is_none() && run % 3 == 0);
        if let Some(trial) = failure_on(&model)? {
            progress.set_message("found a failure; shrinking it");
            let deadline = Instant::now() + SHRINKING_TIME;
            let trial = shrink::shrink(model, trial, deadline, failure_on)?;
            progress.finish_and_clear();
            let how_far = if Instant::now() < deadline { "to" } else { "until time ran out, to" };
            say!("{} on run {run} of seed {seed}, shrunk {how_far}:", trial.verdict());
            report(&trial, &options)?;
            return Ok(false);
        }
        progress.inc(1);
    }
    progress.finish_and_clear();
    say!("{problem}: no mismatch in {} runs of seed {seed}", options.runs);
    Ok(true)
}

fn report(trial: &Trial, options: &Options) -> Result<()> {
    say!("{}", trial.explanation());
    let folder = Path::new(SAVED_IN).join(options.problem.rules().name);
    let path = |name: &str, extension: &str| folder.join(name).with_extension(extension);
    let is_free = |name: &String| {
        ["in", "out"].iter().all(|extension| path(name, extension).symlink_metadata().is_err())
    };
    let name =
        (1..).map(|number| format!("case-{number}")).find(is_free).expect("some number is free");
    fs::create_dir_all(&folder)
        .and_then(|()| fs::write(path(&name, "in"), &trial.input))
        .and_then(|()| fs::write(path(&name, "out"), &trial.expected))
        .with_context(|| format!("cannot save the case in {}", folder.display()))?;
    say!("{}", labelled("saved", format!("{} and .out", path(&name, "in").display())));

    let again = judge::Options {
        cmd: options.cmd.clone(),
        fixtures: Some(SAVED_IN.into()),
        limits: options.limits,
        ..Default::default()
    };
    say!("{}", labelled("repeat", again.repeating(options.problem, &name, options.io)?));
    Ok(())
}
