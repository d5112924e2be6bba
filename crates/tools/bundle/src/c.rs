//! The C submission: the problem's port, with the shared reader in place of its `#include`s.

use anyhow::{Result, ensure};
use problems::{Problem, solutions};

/// PTA's limit. The header with a user's name, which PTA does not ask for, is extra.
pub const LIMIT: usize = 16_000;

/// The comment that the contest wants first, if there is a user.
pub fn header(problem: &Problem, user: Option<&String>) -> String {
    let comment = |user| format!("/*\nUSER: {user}\nLANG: C\nTASK: {}\n*/\n", problem.name);
    user.map(comment).unwrap_or_default()
}

pub fn port(problem: &Problem) -> Result<String> {
    ensure!(problem.has_port(), "{} has no port to C", problem.name);
    let text = solutions::standalone(&solutions::accepted(problem, "port.c"))?;
    Ok(text.replace("    ", "\t"))
}

/// The name goes into a comment of an ASCII file, and must not be able to end either.
pub fn parse_user(name: &str) -> Result<String> {
    let is_plain =
        |character: char| character.is_ascii_alphanumeric() || "_-.@ ".contains(character);
    ensure!(
        !name.is_empty() && name.chars().all(is_plain),
        "use ASCII letters, digits, spaces and _-.@"
    );
    Ok(name.into())
}
