//! Problem packages for other judge systems. All that they hold comes from the problems' folders.

mod dmoj;
mod icpc;
mod package;
mod tex;

use anyhow::Result;
use checkout::say;
use clap::{ArgMatches, Command, arg, value_parser};
use problems::Problem;
use std::path::PathBuf;
use std::process::ExitCode;

fn main() -> ExitCode {
    let matches = Command::new("export")
        .about("Writes each problem as a package for another judge system, and a zip of it")
        .override_usage("scripts/export.sh [PROBLEM]... --format FORMAT -o DIR")
        .args([
            arg!([PROBLEM]...)
                .value_parser(problems::parse)
                .help(format!("Any of {}; all if none is named", problems::names())),
            arg!(--format <FORMAT> "icpc is the legacy package format, for DOMjudge and Kattis")
                .value_parser(["icpc", "dmoj"])
                .required(true),
            arg!(-o --output <DIR> "Gets PROBLEM/ and PROBLEM.zip")
                .value_parser(value_parser!(PathBuf))
                .required(true),
        ])
        .get_matches();
    checkout::exit_code(run(&matches).map(|()| true))
}

fn run(matches: &ArgMatches) -> Result<()> {
    let named: Vec<&Problem> = matches.get_many("PROBLEM").into_iter().flatten().copied().collect();
    let output: &PathBuf = matches.get_one("output").expect("it is required");
    let is_icpc = matches.get_one::<String>("format").is_some_and(|format| format == "icpc");
    let chosen = problems::chosen(&named);
    chosen.iter().try_for_each(|problem| package::check_free(&output.join(problem.name)))?;
    for problem in chosen {
        let mut cases = problem.stored_cases()?;
        cases.sort_by_key(|case| !case.is_sample());
        cases.extend(problem.generated_cases());
        for case in cases.iter_mut().filter(|case| !case.answer.ends_with(b"\n")) {
            case.answer.push(b'\n');
        }
        let statement = problem.statement()? + &streams(problem);
        let files = if is_icpc {
            icpc::files(problem, &statement, &cases)?
        } else {
            dmoj::files(problem, &statement, &cases)
        };
        let folder = output.join(problem.name);
        package::write(&folder, &files)?;
        let (seconds, megabytes) =
            (problem.rules.time_limit.as_secs_f64(), problem.rules.memory_limit);
        say!("{} and .zip: {} cases, {seconds} s, {megabytes} MB", folder.display(), cases.len());
    }
    Ok(())
}

/// The statement's last paragraph.
fn streams(problem: &Problem) -> String {
    let name = problem.name;
    let files =
        format!(" Do not use the files `{name}.in` and `{name}.out`, as the original contest did.");
    format!(
        "\nRead from standard input and write to standard output.{}\n",
        if problem.rules.wants_files { &files } else { "" }
    )
}
