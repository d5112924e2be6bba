//! Holding input files strictly to the statement.

use crate::show;
use anyhow::Result;
use checkout::say;
use clap::ArgMatches;
use problems::Problem;
use std::path::PathBuf;

pub fn run(matches: &ArgMatches) -> Result<bool> {
    let problem: &&Problem = matches.get_one("PROBLEM").expect("it is required");
    let mut all_valid = true;
    for file in matches.get_many::<PathBuf>("FILE").into_iter().flatten() {
        let violations = problem.violations(&checkout::read(file)?);
        let file = show::text(file.as_os_str().as_encoded_bytes());
        for (line, message) in &violations {
            say!("{file}:{line}: {message}");
        }
        if violations.is_empty() {
            say!("{file}: valid");
        }
        all_valid &= violations.is_empty();
    }
    Ok(all_valid)
}
