//! Problem packages for other judge systems. All that they hold comes from the problems' folders.

mod dmoj;
mod icpc;
mod package;
mod statement;
mod tex;

use anyhow::Result;
use clap::{ArgMatches, Command, arg, value_parser};
use common::{interrupt, say};
use problems::{Case, Problem};
use std::path::{Path, PathBuf};

/// The command line.
pub fn command() -> Command {
    Command::new("export")
        .about("Writes each problem as a package for another judge system, and a zip of it")
        .override_usage(common::usage("export", "[PROBLEM]... --format FORMAT -o DIR"))
        .args([
            arg!([PROBLEM]...)
                .value_parser(problems::parse)
                .help(format!("Any of {}; all if none is named", problems::names())),
            arg!(--format <FORMAT> "icpc is the legacy package format, for DOMjudge and Kattis")
                .value_parser(["icpc", "dmoj"])
                .required(true),
            arg!(-o --output <DIR> "The folder in which to write PROBLEM/ and PROBLEM.zip")
                .value_parser(value_parser!(PathBuf))
                .required(true),
        ])
}

/// Returns true, since it looks for no fault.
pub fn run(matches: &ArgMatches) -> Result<bool> {
    let named: Vec<&Problem> = matches.get_many("PROBLEM").into_iter().flatten().copied().collect();
    let output: &PathBuf = matches.get_one("output").expect("it is required");
    let is_icpc = matches.get_one::<String>("format").is_some_and(|format| format == "icpc");
    let format = if is_icpc { Format::Icpc } else { Format::Dmoj };
    let chosen = problems::chosen(&named);
    interrupt::catch()?;
    common::check_writable_folder(output)?;
    for problem in &chosen {
        package::check_free(&output.join(problem.name))?;
    }
    for problem in chosen {
        export(problem, format, &output.join(problem.name))?;
    }
    Ok(true)
}

#[derive(Clone, Copy)]
enum Format {
    Icpc,
    Dmoj,
}

fn export(problem: &Problem, format: Format, folder: &Path) -> Result<()> {
    let cases = cases(problem)?;
    let statement = problem.statement()? + &statement::streams(problem);
    let files = match format {
        Format::Icpc => icpc::files(problem, &statement, &cases)?,
        Format::Dmoj => dmoj::files(problem, &statement, &cases),
    };
    interrupt::check()?;
    package::write(folder, &files)?;
    let seconds = problem.rules.time_limit.as_secs_f64();
    let megabytes = match format {
        Format::Icpc => icpc::memory(problem),
        Format::Dmoj => problem.rules.memory_limit,
    };
    say!("{} and .zip: {} cases, {seconds} s, {megabytes} MB", folder.display(), cases.len());
    Ok(())
}

/// The samples first. Both formats want a newline at the end of each answer.
fn cases(problem: &Problem) -> Result<Vec<Case>> {
    let mut cases = problem.stored_cases()?;
    cases.sort_by_key(|case| !case.is_sample());
    cases.extend(problem.generated_cases());
    for case in cases.iter_mut().filter(|case| !case.answer.ends_with(b"\n")) {
        case.answer.push(b'\n');
    }
    Ok(cases)
}
