//! The tools behind `scripts/`. Each exits with 0 for success, 1 for a finding, 2 for a wrong call
//! and 130 when interrupted.

mod bench;
mod bundle;
mod cases;
mod compare;
mod judge;
mod problem;
mod run;
mod show;
mod stress;
mod validate;
mod workspace;

use clap::Parser;
use std::process::ExitCode;

#[derive(Parser)]
enum Tool {
    /// Runs a solution on fixtures and full-size cases, and gives a judge's verdicts
    #[command(override_usage = "scripts/judge.sh [PROBLEM]... [OPTIONS]")]
    Judge(judge::Options),
    /// Looks for a small input on which a solution and the naive solver disagree
    #[command(override_usage = "scripts/stress.sh PROBLEM [OPTIONS]")]
    Stress(stress::Options),
    /// Holds input files strictly to the problem's statement
    #[command(override_usage = "scripts/validate.sh PROBLEM FILE...")]
    Validate(validate::Options),
    /// Writes single-file submissions to target/submit
    #[command(override_usage = "scripts/bundle.sh [PROBLEM]... [OPTIONS]")]
    Bundle(bundle::Options),
    /// Times the solvers against C and ordinary Rust
    #[command(override_usage = "scripts/bench.sh [PROBLEM]... [OPTIONS]")]
    Bench(bench::Options),
    /// Lays out the cases that the statements allow as DMOJ problems
    DmojProblems(cases::dmoj::Options),
}

fn main() -> ExitCode {
    let outcome = run::monitor::serve_if_asked().unwrap_or_else(|| match Tool::parse() {
        Tool::Judge(options) => judge::run(options),
        Tool::Stress(options) => stress::run(options),
        Tool::Validate(options) => validate::run(options),
        Tool::Bundle(options) => bundle::run(options),
        Tool::Bench(options) => bench::run(options),
        Tool::DmojProblems(options) => cases::dmoj::run(options),
    });
    match outcome {
        _ if run::interrupt::check().is_err() => ExitCode::from(130),
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            let is_closed_pipe = error
                .downcast_ref::<std::io::Error>()
                .is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe);
            if !is_closed_pipe {
                eprintln!("error: {error:#}");
            }
            ExitCode::from(2)
        }
    }
}
