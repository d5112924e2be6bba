//! An input as lines of tokens.

use compare::tokens;

/// A line's tokens.
pub type Line = Vec<String>;

/// An input's lines.
pub fn parse(input: &[u8]) -> Vec<Line> {
    let lines = input.split_inclusive(|&byte| byte == b'\n');
    lines
        .map(|line| tokens(line).map(|token| String::from_utf8_lossy(token).into()).collect())
        .collect()
}

/// The lines, with single spaces.
pub fn text(lines: &[Line]) -> Vec<u8> {
    lines.iter().map(|line| line.join(" ") + "\n").collect::<String>().into()
}
