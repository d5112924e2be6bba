//! The benchmark: whole processes, in alternation, compared by their medians.

mod chart;
mod contenders;
mod race;
mod sum;
mod tables;

use anyhow::{Context, Result};
use checkout::say;
use clap::builder::PossibleValuesParser;
use clap::{ArgMatches, Command, arg, value_parser};
use fastrand::Rng;
use indicatif::ProgressBar;
use problems::Role;
use race::{Race, Track};
use std::path::PathBuf;
use std::process::ExitCode;

const SEED: u64 = 1;
const INTERRUPTED: i32 = 130;

fn main() -> ExitCode {
    let names = problems::ALL.iter().map(|problem| problem.name).chain([sum::NAME]);
    let matches = Command::new("bench")
        .about("Times the solvers, and the library's example `sum`, against C and ordinary Rust")
        .override_usage("scripts/bench.sh [PROBLEM]... [OPTIONS]")
        .args([
            arg!([PROBLEM]... "All if none is named").value_parser(PossibleValuesParser::new(names)),
            arg!(--rounds <N> "Timed runs of each contender on an input; small and standard inputs get more")
                .default_value("15")
                .value_parser(value_parser!(u16).range(1..)),
            arg!(--chart <FILE> "Where to draw the chart [default: target/bench.svg]").value_parser(value_parser!(PathBuf)),
        ])
        .get_matches();
    checkout::exit_code(run(&matches).map(|()| true))
}

fn run(matches: &ArgMatches) -> Result<()> {
    let is_named = |name: &str| {
        matches.get_many::<String>("PROBLEM").is_none_or(|mut named| named.any(|one| one == name))
    };
    let rounds = usize::from(*matches.get_one::<u16>("rounds").expect("it has a default"));
    let folder = tempfile::tempdir()?;
    let to_remove = folder.path().to_owned();
    ctrlc::set_handler(move || {
        // There is nobody left to tell of a failure.
        let _ = std::fs::remove_dir_all(&to_remove);
        std::process::exit(INTERRUPTED);
    })?;
    let progress = ProgressBar::new_spinner();
    let announce = |title: &str| {
        if progress.is_hidden() {
            eprintln!("{title}")
        } else {
            progress.set_message(title.to_owned())
        }
    };

    let mut races = Vec::new();
    for problem in problems::ALL
        .iter()
        .filter(|problem| is_named(problem.name) && !problem.benchmarks.is_empty())
    {
        let contenders = progress.suspend(|| contenders::of_problem(problem, folder.path()))?;
        for &(name, role, generate) in problem.benchmarks {
            let title = format!("{}, {name}", problem.name);
            announce(&title);
            let input = generate(&mut Rng::with_seed(SEED));
            let answer = (problem.naive)(&input)
                .ok()
                .context("the naive solver refuses a generated input")?;
            let track = Track::new(folder.path(), &contenders, input, &answer)?;
            races.push(track.race(title.clone(), role, rounds, false)?);
            if role == Role::Large {
                races.push(track.race(format!("{title}, pipe"), Role::Other, rounds, true)?);
            }
        }
    }
    let mut sums: Vec<Race> = Vec::new();
    if is_named(sum::NAME) {
        let contenders = progress.suspend(|| contenders::of_sum(folder.path()))?;
        for (name, term) in sum::INPUTS {
            let title = format!("{}, {name}", sum::NAME);
            announce(&title);
            let (input, answer) = sum::case(term, &mut Rng::with_seed(SEED));
            sums.push(Track::new(folder.path(), &contenders, input, &answer)?.race(
                title,
                Role::Small,
                rounds,
                false,
            )?);
        }
    }
    progress.finish_and_clear();

    say!("{}", tables::report(&[&races, &sums]));
    if !races.is_empty() {
        let chart = matches
            .get_one("chart")
            .cloned()
            .unwrap_or_else(|| checkout::root().join("target/bench.svg"));
        checkout::publish(&chart, chart::draw(&races)?.as_bytes())?;
        say!("Chart: {}", checkout::relative(&chart).display());
    }
    Ok(())
}
