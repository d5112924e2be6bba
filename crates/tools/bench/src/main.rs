//! The benchmark: whole processes, in alternation, compared by their medians.

mod chart;
mod contenders;
mod events;
mod race;
mod tables;

use anyhow::Result;
use checkout::say;
use clap::builder::PossibleValuesParser;
use clap::{ArgMatches, Command, arg, value_parser};
use fastrand::Rng;
use indicatif::ProgressBar;
use problems::Role;
use race::{Race, Track};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use std::path::PathBuf;
use std::process::ExitCode;

const SEED: u64 = 1;
const INTERRUPTED: i32 = 130;

fn main() -> ExitCode {
    if let Some(code) = judge::serve_as_monitor() {
        return code;
    }
    let names = problems::ALL.iter().map(|problem| problem.name).chain(["sum", "plus"]);
    let matches = Command::new("bench")
        .about("Times the solvers, and the library's examples `sum` and `plus`, against C and ordinary Rust")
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
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP])?;
    std::thread::spawn(move || {
        signals.forever().next();
        // There is nobody left to tell of a failure.
        let _ = std::fs::remove_dir_all(&to_remove);
        std::process::exit(INTERRUPTED);
    });
    let progress = ProgressBar::new_spinner();
    let announce = |title: &str| {
        if progress.is_hidden() {
            eprintln!("{title}")
        } else {
            progress.set_message(title.to_owned())
        }
    };

    let mut races: Vec<Race> = Vec::new();
    for event in events::all().into_iter().filter(|event| is_named(event.name)) {
        let contenders =
            progress.suspend(|| (event.contenders)(&contenders::Builder(folder.path())))?;
        for (name, role, generate) in event.inputs {
            let title = format!("{}, {name}", event.name);
            announce(&title);
            let (input, answer) = generate(&mut Rng::with_seed(SEED))?;
            let track = Track::new(folder.path(), &contenders, input, &answer)?;
            races.push(track.race(title.clone(), role, rounds, false)?);
            if role == Role::Large {
                races.push(track.race(format!("{title}, pipe"), Role::Other, rounds, true)?);
            }
        }
    }
    progress.finish_and_clear();

    say!("{}", tables::report(&races));
    if races.iter().any(|race| race.role == Role::Large) {
        let chart = matches
            .get_one("chart")
            .cloned()
            .unwrap_or_else(|| checkout::root().join("target/bench.svg"));
        checkout::publish(&chart, chart::draw(&races)?.as_bytes())?;
        say!("Chart: {}", checkout::relative(&chart).display());
    }
    Ok(())
}
