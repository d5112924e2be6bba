//! Holding input files strictly to the statement.

use crate::model::show;
use anyhow::Result;
use common::say;
use problems::Problem;
use std::path::PathBuf;

pub fn validate(problem: &Problem, files: &[PathBuf]) -> Result<bool> {
    let mut all_valid = true;
    for file in files {
        let violations = problem.violations(&common::read(file)?);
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
