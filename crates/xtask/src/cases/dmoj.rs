//! The cases as problems for DMOJ's grader.

use super::Scope;
use crate::problem::Problem;
use crate::show::say;
use crate::workspace::{publish, read};
use anyhow::{Context, Result};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// Gets one folder for each problem
    folder: PathBuf,
}

/// Prints a line `PROBLEM CASES SECONDS KILOBYTES` for each problem.
pub fn run(options: Options) -> Result<bool> {
    for problem in Problem::ALL {
        let (rules, folder) = (problem.rules(), options.folder.join(problem.rules().name));
        let mut cases = super::standard(problem)?;
        cases.retain(|case| case.scope == Scope::Statement);
        let mut manifest = String::from("test_cases:\n");
        for (number, case) in (1..).zip(&cases) {
            let answer =
                case.answer.as_ref().with_context(|| format!("{} has no answer", case.name))?;
            publish(&folder.join(format!("{number}.in")), &read(&case.input)?)?;
            publish(&folder.join(format!("{number}.out")), &read(answer)?)?;
            manifest += &format!("- {{in: {number}.in, out: {number}.out, points: 1}}\n");
        }
        publish(&folder.join("init.yml"), manifest.as_bytes())?;
        say!(
            "{problem} {} {} {}",
            cases.len(),
            rules.time_limit.as_secs_f64(),
            rules.memory_limit / 1024
        );
    }
    Ok(true)
}
