//! The command lines.

use crate::build::known_endings;
use crate::run::Io;
use anyhow::{Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, Command, arg, value_parser};
use std::path::PathBuf;
use std::time::Duration;

/// The command's name and its arguments.
pub fn parse() -> (String, ArgMatches) {
    let problems = problems::names();
    let subjects = |help: String| {
        arg!([WHAT]...).value_name("PROBLEM|SOURCE").value_parser(value_parser!(PathBuf)).help(help)
    };
    let judge = Command::new("judge")
        .about("Runs a solution on test cases, and gives a judge's verdicts")
        .override_usage("scripts/judge.sh [PROBLEM]... [SOURCE|FOLDER]... [OPTIONS]")
        .arg(subjects(format!(
            "Problems ({problems}; all if none is named; any name with --fixtures), and source files ({}) or folders of them",
            known_endings()
        )))
        .args(shared())
        .args([
            arg!(--fixtures <DIR> "Runs only this folder's cases").value_parser(value_parser!(PathBuf)),
            arg!(--case <NAME> "Runs only the case of this name, such as sample-1").allow_hyphen_values(true),
            arg!(-v --verbose "Shows every failure in full, and names everything that is left out"),
            arg!(--csv <FILE> "Writes the table of solutions for a spreadsheet").value_parser(value_parser!(PathBuf)),
            arg!(-j --jobs <N> "How many solutions to judge side by side [default: one for each CPU]").value_parser(value_parser!(u16).range(1..)),
            arg!(--submission <LANGUAGE> "Judges the single-file submissions").value_parser(["rust", "c"]).conflicts_with("cmd"),
            arg!(--runner <COMMAND> "Starts the executables, as in 'wine' or 'qemu-aarch64'").conflicts_with("cmd"),
        ]);
    let stress = Command::new("stress")
        .about("Looks for a small input on which a solution and the naive solver disagree")
        .override_usage("scripts/stress.sh PROBLEM [SOURCE] [OPTIONS]")
        .arg(
            subjects(format!("A problem ({problems}), and a source file ({})", known_endings()))
                .required(true),
        )
        .args(shared())
        .args([
            arg!(--runs <N> "How many cases to try")
                .default_value("500")
                .value_parser(value_parser!(u32).range(1..)),
            arg!(--seed <S> "Repeats an earlier series of cases [default: a new one]")
                .value_parser(value_parser!(u64)),
        ]);
    let validate = Command::new("validate")
        .about("Holds input files strictly to the problem's statement")
        .override_usage("scripts/validate.sh PROBLEM FILE...")
        .arg(arg!(<PROBLEM>).value_parser(problems::parse).help(format!("One of {problems}")))
        .arg(arg!(<FILE>... "The inputs").value_parser(value_parser!(PathBuf)));
    let tool =
        Command::new("judge").subcommand_required(true).subcommands([judge, stress, validate]);
    tool.get_matches().remove_subcommand().expect("one is required")
}

fn shared() -> [Arg; 6] {
    let ways = PossibleValuesParser::new([
        PossibleValue::new("stdin").help("Standard input is a file"),
        PossibleValue::new("pipe").help("Standard input is a pipe"),
        PossibleValue::new("file").help("The program reads PROBLEM.in and writes PROBLEM.out"),
    ]);
    let io = |name: String| {
        [Io::Pipe, Io::File].into_iter().find(|io| io.name() == name).unwrap_or(Io::Stdin)
    };
    [
        arg!(--cmd <COMMAND> "Runs a command in place of a source file, such as './a.out' or 'java Main'"),
        arg!(--compiler <COMMAND> "Replaces the usual compiler and its options, as in 'clang++ -std=c++20 -O2'").conflicts_with("cmd"),
        arg!(--sanitize "Builds C and C++ with the address and undefined-behaviour sanitizers"),
        arg!(--io <WAY> "How the input arrives [default: each way that the problem allows]").value_parser(ways.map(io)),
        arg!(--"time-limit" <SECONDS> "Replaces the limit on CPU time: seconds, or milliseconds as in 500ms").value_parser(parse_time),
        arg!(--"memory-limit" <MB> "Replaces the memory limit").value_parser(value_parser!(u32).range(1..)),
    ]
}

fn parse_time(text: &str) -> Result<Duration> {
    let seconds = match text.strip_suffix("ms") {
        Some(milliseconds) => milliseconds.parse::<f64>()? / 1000.0,
        None => text.strip_suffix('s').unwrap_or(text).parse()?,
    };
    ensure!(seconds > 0.0, "a time limit is above zero");
    Ok(Duration::try_from_secs_f64(seconds)?)
}
