//! An input as lines of tokens.

use compare::tokens;
use std::ops::Range;

/// A line's tokens.
pub type Line = Vec<String>;

/// An edit of an input's lines.
pub(crate) type Edit = crate::Edit<Line>;

/// The runs of `0..length` that a step tries to drop.
pub(crate) fn spans(length: usize) -> impl Iterator<Item = Range<usize>> {
    const PER_WIDTH_IF_LONG: usize = 16;
    crate::spans(length, PER_WIDTH_IF_LONG)
}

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
