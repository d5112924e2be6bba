//! The C submission: the problem's port, with the shared reader in place of its `#include`.

use anyhow::{Result, ensure};
use problems::{Problem, solutions};

/// Short enough to read through, and half of the tightest judge's limit. A user's name is extra.
pub const LIMIT: usize = 8_000;

pub fn port(problem: &Problem, user: Option<&String>) -> Result<String> {
    let header =
        user.map(|user| format!("/*\nUSER: {user}\nLANG: C\nTASK: {}\n*/\n", problem.name));
    Ok(header.unwrap_or_default()
        + &solutions::standalone(&solutions::accepted(problem, "port.c"))?)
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
