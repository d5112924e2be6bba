//! The command lines.

use crate::compile::known_endings;
use crate::run::Io;
use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, Command, arg, value_parser};
use common::cargo::Features;
use common::usage;
use encoding_rs::Encoding;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The command lines of `judge`, `stress` and `validate`.
pub fn commands() -> [Command; 3] {
    [judge(), stress(), validate()]
}

fn judge() -> Command {
    let problems = problems::names();
    let endings = known_endings();
    let positionals = positionals(format!(
        "The problem, then the solution. A problem is one of {problems}, a package, or any name \
         if you have its cases. A solution is a source file ({endings}), or a folder or zip of \
         many [default: the project's own solvers]"
    ));
    Command::new("judge")
        .about("Runs a solution on test cases, and gives a judge's verdicts")
        .override_usage(usage("judge", "[PROBLEM|PACKAGE]... [SOURCE|FOLDER]... [OPTIONS]"))
        .arg(positionals)
        .args(building_options())
        .args(Features::arguments())
        .args(running_options())
        .args(checking_options())
        .args(case_options())
        .args(class_options())
        .args(submission_options())
}

fn stress() -> Command {
    let problems = problems::names();
    let endings = known_endings();
    let positionals = positionals(format!(
        "The problem, then a source file ({endings}). The problem is one of {problems}; with \
         --generator, it is any name or none"
    ));
    Command::new("stress")
        .about("Looks for a small input on which a solution and a reference disagree")
        .override_usage(usage("stress", "[PROBLEM] [SOURCE] [OPTIONS]"))
        .arg(positionals)
        .args(building_options())
        .args(Features::arguments())
        .args(running_options())
        .args(checking_options())
        .args(stress_options())
}

fn validate() -> Command {
    let problem = arg!(<PROBLEM>).value_parser(problems::parse);
    Command::new("validate")
        .about("Checks that input files keep to the problem's statement")
        .override_usage(usage("validate", "PROBLEM FILE..."))
        .arg(problem.help(format!("One of {}", problems::names())))
        .arg(path(arg!(<FILE>...)).help("The inputs"))
}

fn positionals(help: String) -> Arg {
    path(arg!([WHAT]...)).value_name("PROBLEM|SOURCE").help(help)
}

fn path(argument: Arg) -> Arg {
    argument.value_parser(value_parser!(PathBuf))
}

fn building_options() -> Vec<Arg> {
    vec![
        arg!(--cmd <COMMAND>)
            .help("Runs a command in place of a source file, such as './a.out' or 'java Main'"),
        arg!(--compiler <COMMAND>)
            .help("Replaces the usual compiler and its options, as in 'clang++ -std=c++20 -O2'")
            .conflicts_with("cmd"),
        arg!(--sanitize)
            .help("Finds overflows and bad indexes in C, C++ and Rust, and shows their line"),
    ]
}

fn running_options() -> Vec<Arg> {
    let ways = PossibleValuesParser::new([
        PossibleValue::new("stdin").help("Standard input is a file"),
        PossibleValue::new("pipe").help("Standard input is a pipe"),
        PossibleValue::new("file").help("The program reads and writes the problem's files"),
    ]);
    let io = |name: String| {
        [Io::Pipe, Io::File].into_iter().find(|io| io.name() == name).unwrap_or(Io::Stdin)
    };
    vec![
        arg!(--io <WAY>)
            .help("How the input arrives [default: each way that the problem allows]")
            .value_parser(ways.map(io)),
        Arg::new("files")
            .long("files")
            .value_names(["INPUT", "OUTPUT"])
            .help("Names the problem's files, as in input.txt output.txt [default: PROBLEM.in PROBLEM.out]")
            .value_parser(parse_file_name),
        arg!(--"time-limit" <SECONDS>)
            .help("Replaces the limit on CPU time: seconds, or milliseconds as in 500ms")
            .value_parser(parse_time),
        arg!(--"memory-limit" <MB>)
            .help("Replaces the memory limit")
            .value_parser(value_parser!(u32).range(1..)),
        arg!(--unconfined)
            .help("Lets programs and builds touch whatever you can, as in 'cargo run'"),
    ]
}

fn checking_options() -> Vec<Arg> {
    vec![
        arg!(--tolerance <ERROR>)
            .help("Accepts a number within this absolute or relative error, as in 1e-6")
            .value_parser(parse_tolerance)
            .conflicts_with_all(["checker", "interactor"]),
        arg!(--"ignore-case")
            .help("Accepts letters in either case")
            .conflicts_with_all(["checker", "interactor"]),
        arg!(--"ignore-spacing")
            .help("Accepts the right tokens with any spacing, so PE counts as AC"),
        path(arg!(--checker <FILE>))
            .help("A program that gives the verdicts, called as testlib's: INPUT OUTPUT ANSWER"),
        path(arg!(--interactor <FILE>))
            .help("A program that talks to the solution, called as testlib's: INPUT TOUT ANSWER"),
    ]
}

fn case_options() -> Vec<Arg> {
    vec![
        path(arg!(--fixtures <DIR>)).help(
            "Runs only the cases in this folder or zip [default: test or tests, for a problem \
             that is not ours]",
        ),
        arg!(--case <NAME>)
            .help("Runs only the case of this name, such as sample-1")
            .allow_hyphen_values(true),
        arg!(--verbose)
            .short('v')
            .help("Shows every failure in full and all of standard error, and names everything that is left out"),
        arg!(--"zip-encoding" <LABEL>)
            .help("Reads the names in a zip that are not UTF-8, as in gbk, big5 or shift_jis")
            .value_parser(parse_encoding),
    ]
}

fn class_options() -> Vec<Arg> {
    vec![
        path(arg!(--csv <FILE>)).help("Writes the table of solutions for a spreadsheet"),
        arg!(--students).help(
            "Gives each student one row: a student is a file, folder or zip directly inside, or \
             is named by Moodle, Canvas, Blackboard or Brightspace",
        ),
        path(arg!(--main <FILE>))
            .help(
                "Names the file to run of each student's, in any letter case and any subfolder; \
                 STUDENT=FILE names one student's, and may be given many times",
            )
            .action(ArgAction::Append)
            .requires("students"),
        path(arg!(--feedback <DIR>)).help("Writes a text file for each row, to send to its author"),
        arg!(--"show-secret")
            .help("Shows a failure in full in the feedback, even on a secret case")
            .requires("feedback"),
        arg!(-j --jobs <N>)
            .help("How many solutions to judge side by side [default: one for each CPU]")
            .value_parser(value_parser!(u16).range(1..)),
    ]
}

fn submission_options() -> Vec<Arg> {
    vec![
        arg!(--submission <LANGUAGE>)
            .help("Judges the project's single-file submissions")
            .value_parser(["rust", "c"])
            .conflicts_with("cmd"),
        arg!(--runner <COMMAND>)
            .help("Starts the built program through an emulator, as in 'wine' or 'qemu-aarch64'")
            .conflicts_with("cmd"),
    ]
}

fn stress_options() -> Vec<Arg> {
    vec![
        path(arg!(--generator <FILE>))
            .help("A program that prints an input for the seed in its first argument"),
        path(arg!(--reference <FILE>)).help(
            "A solution that is surely right, however slow \
             [default: hunts for crashes and time-outs alone]",
        ),
        path(arg!(--validator <FILE>)).help(
            "A program that exits with 0 or 42 on a valid input; a failure can then be shrunk",
        ),
        arg!(--runs <N>)
            .help("How many cases to try")
            .default_value("500")
            .value_parser(value_parser!(u32).range(1..)),
        arg!(--seed <S>)
            .help("Repeats an earlier series of cases [default: a new one]")
            .value_parser(value_parser!(u64)),
    ]
}

fn parse_encoding(label: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .context("it names no encoding; some that do are gbk, big5, shift_jis, euc-kr and ibm866")
}

fn parse_file_name(name: &str) -> Result<String> {
    let is_bare =
        Path::new(name).file_name() == Some(name.as_ref()) && !name.contains(char::is_control);
    ensure!(is_bare, "give a file's name without a folder, such as input.txt");
    Ok(name.into())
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
