//! The benchmark: whole processes, in alternation, each compared with the baseline in the same round.

mod chart;
mod contenders;
mod events;
mod inputs;
mod race;
mod tables;

use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use clap::{Command, arg, value_parser};
use common::{complain, say};
use contenders::Builder;
use events::{Event, Field};
use fastrand::Rng;
use problems::Role;
use race::{Delivery, Race, Track};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const SEED: u64 = 1;
const INTERRUPTED: i32 = 130;

struct Options {
    events: Vec<Event>,
    rounds: usize,
    chart: PathBuf,
}

fn main() -> ExitCode {
    if let Some(code) = judge::serve_as_monitor() {
        return code;
    }
    common::exit_code(run(options()).map(|()| true))
}

fn options() -> Options {
    let mut events = events::all();
    let names = PossibleValuesParser::new(events.iter().map(|event| event.name));
    let matches = Command::new("bench")
        .about("Times the solvers against C, and the library's usual calls against proconio")
        .override_usage("scripts/bench.sh [PROBLEM]... [OPTIONS]")
        .args([
            arg!([PROBLEM]... "What to time; all of them if none is named").value_parser(names),
            arg!(--rounds <N> "Timed runs of each contender on an input; small and standard inputs get more")
                .default_value("15")
                .value_parser(value_parser!(u16).range(1..)),
            arg!(--chart <FILE> "Where to draw the chart [default: target/bench.svg]")
                .value_parser(value_parser!(PathBuf)),
        ])
        .get_matches();
    if let Some(named) = matches.get_many::<String>("PROBLEM") {
        events.retain(|event| named.clone().any(|name| name == event.name));
    }
    let rounds = *matches.get_one::<u16>("rounds").expect("it has a default");
    let chart = matches.get_one("chart").cloned();
    let chart = chart.unwrap_or_else(|| common::root().join("target/bench.svg"));
    Options { events, rounds: rounds.into(), chart }
}

fn run(options: Options) -> Result<()> {
    let folder = tempfile::tempdir()?;
    remove_on_interruption(folder.path().to_owned())?;
    let mut of_solvers = Vec::new();
    let mut of_library = Vec::new();
    for event in &options.events {
        let races = hold(event, folder.path(), options.rounds)?;
        match event.field {
            Field::Solvers(_) => of_solvers.extend(races),
            _ => of_library.extend(races),
        }
    }
    let chart = (!of_solvers.is_empty()).then(|| chart::draw(&of_solvers)).transpose()?;
    of_solvers.extend(of_library);
    say!("{}", tables::report(&of_solvers));
    if let Some(chart) = chart {
        common::write_atomically(&options.chart, chart.as_bytes())?;
        say!("Chart: {}", common::relative(&options.chart).display());
    }
    Ok(())
}

/// Builds an event's contenders in `folder`, and races them on each of its inputs.
fn hold(event: &Event, folder: &Path, rounds: usize) -> Result<Vec<Race>> {
    let contenders = Builder { folder }.contenders(event)?;
    let mut races = Vec::new();
    for &(name, role, generate) in event.inputs {
        let title = format!("{}, {name}", event.name);
        complain!("{title}");
        let input = generate(&mut Rng::with_seed(SEED));
        let answer = match event.field {
            Field::Solvers(problem) => {
                (problem.naive)(&input).ok().context("the naive solver refuses an input")?
            }
            // The baseline shares no code with the library.
            _ => judge::measure(&contenders[0].executable, &input)?.output,
        };
        let track = Track::new(folder, &contenders, input, &answer)?;
        races.push(track.race(title.clone(), role, rounds, Delivery::File)?);
        if role == Role::Large && matches!(event.field, Field::Solvers(_)) {
            races.push(track.race(
                format!("{title}, pipe"),
                Role::Other,
                rounds,
                Delivery::Pipe,
            )?);
        }
    }
    Ok(races)
}

fn remove_on_interruption(folder: PathBuf) -> Result<()> {
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP])?;
    std::thread::spawn(move || {
        signals.forever().next();
        // There is nobody left to tell of a failure.
        let _ = std::fs::remove_dir_all(&folder);
        std::process::exit(INTERRUPTED);
    });
    Ok(())
}
