//! The benchmark: whole processes, in alternation, compared by their medians.

mod chart;
mod contenders;
mod inputs;
mod tables;

use crate::problem::Problem;
use crate::run::{Io, LimitOptions, Program, interrupt};
use crate::show::{self, say};
use crate::workspace;
use anyhow::{Context, Result, ensure};
use contenders::Contender;
use inputs::Shape;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const NO_LIMITS: LimitOptions =
    LimitOptions { time_limit: Some(Duration::from_secs(600)), memory_limit: Some(8192) };

#[derive(clap::Args)]
pub struct Options {
    /// All three if none is named
    #[arg(value_name = "PROBLEM")]
    problems: Vec<Problem>,
    /// Timed runs of each contender on an input; small and standard inputs get more
    #[arg(long, value_name = "N", default_value_t = 15, value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,
    /// Where to draw the chart [default: target/bench.svg]
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
}

/// All contenders on one input.
struct Race {
    problem: Problem,
    shape: Shape,
    results: HashMap<Contender, Figures>,
}

struct Figures {
    median: Duration,
    memory: u64,
}

impl Race {
    fn milliseconds(&self, contender: Contender) -> f64 {
        self.results[&contender].median.as_secs_f64() * 1000.0
    }

    /// The baseline's time over the contender's.
    fn speed(&self, contender: Contender) -> f64 {
        self.milliseconds(Contender::Baseline) / self.milliseconds(contender)
    }
}

pub fn run(options: Options) -> Result<bool> {
    interrupt::catch()?;
    let problems = Problem::chosen(&options.problems);
    let folder = tempfile::tempdir()?;
    let progress =
        show::progress(problems.iter().map(|&problem| Shape::of(problem).len() as u64).sum());
    let mut races = Vec::new();
    for problem in problems {
        progress.set_message(format!("{problem}: building"));
        let build = |contender: Contender| {
            let executable = contender.build(problem, folder.path());
            Ok((
                contender,
                executable
                    .with_context(|| format!("cannot build the {} contender", contender.name()))?,
            ))
        };
        let contenders: Vec<_> = Contender::ALL.into_iter().map(build).collect::<Result<_>>()?;
        for shape in Shape::of(problem) {
            if progress.is_hidden() {
                eprintln!("{problem}: {}", shape.name());
            }
            progress.set_message(format!("{problem}: {}", shape.name()));
            races.push(race(problem, shape, &contenders, options.rounds.into(), folder.path())?);
            progress.inc(1);
        }
    }
    progress.finish_and_clear();

    say!("{}", tables::report(&races));
    let chart = options.chart.unwrap_or_else(|| workspace::target().join("bench.svg"));
    chart::draw(&races, &chart).with_context(|| format!("cannot draw {}", chart.display()))?;
    say!("Chart: {}", workspace::relative(&chart).display());
    Ok(true)
}

fn race(
    problem: Problem,
    shape: Shape,
    contenders: &[(Contender, PathBuf)],
    rounds: usize,
    folder: &Path,
) -> Result<Race> {
    let (input, file) = (shape.generate(problem), folder.join("input"));
    fs::write(&file, &input)?;
    let expected = problem.answer(&input);
    let words = |contender: Contender, path: &Path| {
        [vec![path.display().to_string()], contender.arguments(problem)].concat()
    };

    // One watched run checks the answer and measures memory. The timed runs have no watcher.
    let mut results = HashMap::new();
    for (contender, path) in contenders {
        let program = Program::new(problem, words(*contender, path))?;
        let trial = program.try_on(input.clone(), expected.clone(), Io::Stdin, NO_LIMITS)?;
        let agrees = *contender == Contender::Floor || trial.actual() == expected;
        ensure!(
            agrees,
            "{} is wrong on {problem}, {}:\n{}",
            contender.name(),
            shape.name(),
            trial.explanation()
        );
        results.insert(
            *contender,
            Figures { median: Duration::ZERO, memory: trial.outcome.usage.memory },
        );
    }

    let rounds = match shape {
        Shape::Statement => 20 * rounds,
        Shape::Tenth | Shape::Large => 3 * rounds,
        _ => rounds,
    };
    let mut times = vec![Vec::new(); contenders.len()];
    let mut order: Vec<usize> = (0..contenders.len()).collect();
    for round in 0..rounds {
        // So that no contender always follows the same one, and inherits the same caches.
        fastrand::Rng::with_seed(round as u64).shuffle(&mut order);
        for &index in &order {
            let (contender, path) = &contenders[index];
            times[index].push(time(
                &words(*contender, path),
                &file,
                (shape == Shape::Pipe).then_some(&input),
                folder,
            )?);
        }
    }
    for ((contender, _), mut times) in contenders.iter().zip(times) {
        times.sort();
        results.entry(*contender).and_modify(|figures| figures.median = times[times.len() / 2]);
    }
    Ok(Race { problem, shape, results })
}

/// From starting the process to its exit, with `piped` or else `file` on standard input.
fn time(words: &[String], file: &Path, piped: Option<&Vec<u8>>, folder: &Path) -> Result<Duration> {
    interrupt::check()?;
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).current_dir(folder).env_clear().stdout(Stdio::null());
    command.stdin(if piped.is_some() { Stdio::piped() } else { File::open(file)?.into() });
    let start = Instant::now();
    let mut child = command.spawn()?;
    if let (Some(mut pipe), Some(input)) = (child.stdin.take(), piped) {
        // A contender that has its answer may leave the last newline unread.
        let _ = pipe.write_all(input);
    }
    let status = child.wait()?;
    let elapsed = start.elapsed();
    ensure!(status.success(), "{} failed ({status})", words[0]);
    Ok(elapsed)
}
