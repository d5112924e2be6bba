//! The command lines.

use crate::compile::known_endings;
use crate::run::Io;
use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command, arg, value_parser};
use common::usage;
use encoding_rs::Encoding;
use std::path::PathBuf;
use std::time::Duration;

/// The command lines of `judge`, `stress` and `validate`.
pub fn commands() -> [Command; 3] {
    let problems = problems::names();
    let path = || value_parser!(PathBuf);
    let subjects = |help: String| {
        arg!([WHAT]...).value_name("PROBLEM|SOURCE").value_parser(value_parser!(PathBuf)).help(help)
    };
    let judge = Command::new("judge")
        .about("Runs a solution on test cases, and gives a judge's verdicts")
        .override_usage(usage("judge", "[PROBLEM|PACKAGE]... [SOURCE|FOLDER]... [OPTIONS]"))
        .arg(subjects(format!(
            "The problem, then the solution. A problem is one of {problems}, a package, or any name if you have its cases. A solution is a source file ({}), or a folder or zip of many [default: the project's own solvers]",
            known_endings()
        )))
        .args(shared())
        .args([
            arg!(--fixtures <DIR> "Runs only the cases in this folder or zip [default: test or tests, for a problem that is not ours]").value_parser(path()),
            arg!(--case <NAME> "Runs only the case of this name, such as sample-1").allow_hyphen_values(true),
            arg!(-v --verbose "Shows every failure in full, and names everything that is left out"),
            arg!(--csv <FILE> "Writes the table of solutions for a spreadsheet").value_parser(path()),
            arg!(--students "Gives each student one row: a student is a file, folder or zip directly inside, or is named by Moodle or Canvas"),
            arg!(--feedback <DIR> "Writes a text file for each row, to send to its author").value_parser(path()),
            arg!(--"zip-encoding" <LABEL> "Reads the names in a zip that are not UTF-8, as in gbk, big5 or shift_jis").value_parser(parse_encoding),
            arg!(-j --jobs <N> "How many solutions to judge side by side [default: one for each CPU]").value_parser(value_parser!(u16).range(1..)),
            arg!(--submission <LANGUAGE> "Judges the project's single-file submissions").value_parser(["rust", "c"]).conflicts_with("cmd"),
            arg!(--runner <COMMAND> "Starts the built program through an emulator, as in 'wine' or 'qemu-aarch64'").conflicts_with("cmd"),
        ]);
    let stress = Command::new("stress")
        .about("Looks for a small input on which a solution and a reference disagree")
        .override_usage(usage("stress", "[PROBLEM] [SOURCE] [OPTIONS]"))
        .arg(subjects(format!("The problem, then a source file ({}). The problem is one of {problems}; with --generator, it is any name or none", known_endings())))
        .args(shared())
        .args([
            arg!(--generator <FILE> "A program that prints an input for the seed in its first argument").value_parser(path()),
            arg!(--reference <FILE> "A solution that is surely right, however slow").value_parser(path()),
            arg!(--validator <FILE> "A program that exits with 0 or 42 on a valid input; a failure can then be shrunk").value_parser(path()),
            arg!(--runs <N> "How many cases to try")
                .default_value("500")
                .value_parser(value_parser!(u32).range(1..)),
            arg!(--seed <S> "Repeats an earlier series of cases [default: a new one]")
                .value_parser(value_parser!(u64)),
        ]);
    let validate = Command::new("validate")
        .about("Checks that input files keep to the problem's statement")
        .override_usage(usage("validate", "PROBLEM FILE..."))
        .arg(arg!(<PROBLEM>).value_parser(problems::parse).help(format!("One of {problems}")))
        .arg(arg!(<FILE>... "The inputs").value_parser(value_parser!(PathBuf)));
    [judge, stress, validate]
}

fn shared() -> [Arg; 11] {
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
        arg!(--sanitize "Finds overflows and bad indexes in C, C++ and Rust, and shows their line"),
        arg!(--io <WAY> "How the input arrives [default: each way that the problem allows]").value_parser(ways.map(io)),
        arg!(--"time-limit" <SECONDS> "Replaces the limit on CPU time: seconds, or milliseconds as in 500ms").value_parser(parse_time),
        arg!(--"memory-limit" <MB> "Replaces the memory limit").value_parser(value_parser!(u32).range(1..)),
        arg!(--tolerance <ERROR> "Accepts a number within this absolute or relative error, as in 1e-6").value_parser(parse_tolerance).conflicts_with_all(["checker", "interactor"]),
        arg!(--"ignore-case" "Accepts letters in either case").conflicts_with_all(["checker", "interactor"]),
        arg!(--"ignore-spacing" "Accepts the right tokens with any spacing, so PE counts as AC"),
        arg!(--checker <FILE> "A program that gives the verdicts, called as testlib's: INPUT OUTPUT ANSWER").value_parser(value_parser!(PathBuf)),
        arg!(--interactor <FILE> "A program that talks to the solution, called as testlib's: INPUT TOUT ANSWER").value_parser(value_parser!(PathBuf)),
    ]
}

fn parse_encoding(label: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .context("it names no encoding; some that do are gbk, big5, shift_jis, euc-kr and ibm866")
}

fn parse_tolerance(text: &str) -> Result<f64> {
    let tolerance = compare::decimal(text.as_bytes()).filter(|&tolerance| tolerance >= 0.0);
    tolerance.context("a tolerance is a number from zero up, such as 1e-6")
}

fn parse_time(text: &str) -> Result<Duration> {
    let seconds = match text.strip_suffix("ms") {
        Some(milliseconds) => milliseconds.parse::<f64>()? / 1000.0,
        None => text.strip_suffix('s').unwrap_or(text).parse()?,
    };
    ensure!(seconds > 0.0, "a time limit is above zero");
    Duration::try_from_secs_f64(seconds).ok().context("that time limit is too long")
}
