//! Comparing an output with the right answer, token by token.
//!
//! These loops run over megabytes, so this crate is built optimised although the judge is not.

use anyhow::{Context, Result, bail};
use std::ops::Range;

const FLAGS: &str = "case_sensitive, space_change_sensitive, float_tolerance, \
    float_absolute_tolerance and float_relative_tolerance";
const CTRL_Z: u8 = 0x1A;
/// What testlib allows on top of a tolerance.
const LEAST_ROUNDING: f64 = 1e-15;
/// So that a tolerance of zero stays zero, and a tiny one is not swamped.
const LARGEST_SHARE_FOR_ROUNDING: f64 = 1e-3;

/// What a judge ignores between tokens.
#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    /// Not a byte is ignored.
    Verbatim,
    /// One final newline is ignored, and a CR at the end of a line.
    Exact,
    /// Spaces and tabs at the end of a line are ignored too.
    TrailingBlanks,
    /// All spacing is ignored.
    Tokens,
}

/// What counts as the same answer.
#[derive(Clone, Copy)]
pub struct Comparison {
    /// Which spacing between tokens is ignored.
    pub spacing: Spacing,
    /// Whether the case of ASCII letters is ignored.
    pub ignores_case: bool,
    /// How far a number may be from the answer's.
    pub absolute: Option<f64>,
    /// How far a number may be off, as a share of the answer's. It is enough to meet either tolerance.
    pub relative: Option<f64>,
}

/// The first tokens that differ or, if none do, the first spacing.
#[derive(Debug)]
pub struct Difference {
    /// Whether all the tokens are right.
    pub is_spacing: bool,
    /// Where it is in the answer. It is empty if the answer has ended.
    pub expected: Range<usize>,
    /// Where the difference lies in the output.
    pub actual: Range<usize>,
}

impl Comparison {
    /// This, changed by the flags of the ICPC format's default validator.
    pub fn with_flags(mut self, flags: &[String]) -> Result<Self> {
        let mut flags = flags.iter();
        while let Some(flag) = flags.next() {
            let mut tolerance = || {
                let value = flags.next().and_then(|value| decimal(value.as_bytes()));
                value
                    .filter(|&value| value >= 0.0)
                    .with_context(|| format!("{flag} needs a number"))
            };
            match flag.as_str() {
                "case_sensitive" => self.ignores_case = false,
                "space_change_sensitive" => self.spacing = Spacing::Verbatim,
                "float_absolute_tolerance" => self.absolute = Some(tolerance()?),
                "float_relative_tolerance" => self.relative = Some(tolerance()?),
                "float_tolerance" => self = self.within(tolerance()?),
                _ => bail!("the validator flag {flag:?} is not supported; the flags are {FLAGS}"),
            }
        }
        Ok(self)
    }

    /// This, with an absolute or relative tolerance.
    pub fn within(self, tolerance: f64) -> Self {
        Self { absolute: Some(tolerance), relative: Some(tolerance), ..self }
    }

    /// How an output is wrong, if it is. What the two share at the start is passed at memory speed.
    pub fn difference(self, expected: &[u8], actual: &[u8]) -> Option<Difference> {
        let shared = &expected[..shared_start(expected, actual)];
        let in_gap = shared.iter().rposition(is_space).unwrap_or(0);
        let start =
            shared[..in_gap].iter().rposition(|byte| !is_space(byte)).map_or(0, |at| at + 1);
        let mut expected_end = start;
        let mut actual_end = start;
        let mut spacing = None;
        loop {
            let wanted = next_token(expected, expected_end);
            let found = next_token(actual, actual_end);
            if !self.is_same_token(&expected[wanted.clone()], &actual[found.clone()]) {
                return Some(Difference { is_spacing: false, expected: wanted, actual: found });
            }
            let wanted_gap = expected_end..wanted.start;
            let found_gap = actual_end..found.start;
            let is_last = found.is_empty();
            if spacing.is_none()
                && !self.is_same_gap(
                    &expected[wanted_gap.clone()],
                    &actual[found_gap.clone()],
                    is_last,
                )
            {
                spacing =
                    Some(Difference { is_spacing: true, expected: wanted_gap, actual: found_gap });
            }
            if is_last {
                return spacing;
            }
            expected_end = wanted.end;
            actual_end = found.end;
        }
    }

    fn is_same_token(self, expected: &[u8], actual: &[u8]) -> bool {
        expected == actual
            || self.ignores_case && expected.eq_ignore_ascii_case(actual)
            || self.is_near(expected, actual)
    }

    fn is_near(self, expected: &[u8], actual: &[u8]) -> bool {
        if self.absolute.is_none() && self.relative.is_none() {
            return false;
        }
        let Some(expected) = decimal(expected) else { return false };
        let Some(actual) = decimal(actual) else { return false };
        let most = self.absolute.unwrap_or(0.0).max(self.relative.unwrap_or(0.0) * expected.abs());
        // Binary fractions make a difference of just the tolerance come out a little larger.
        let rounding = LEAST_ROUNDING.max(f64::EPSILON * expected.abs().max(actual.abs()));
        (actual - expected).abs() <= most + rounding.min(most * LARGEST_SHARE_FOR_ROUNDING)
    }

    fn is_same_gap(self, expected: &[u8], actual: &[u8], is_last: bool) -> bool {
        if expected == actual {
            return true;
        }
        let ignored: &[u8] = match self.spacing {
            Spacing::Tokens => return true,
            Spacing::Verbatim => return false,
            Spacing::Exact => b"\r",
            Spacing::TrailingBlanks => b"\r \t",
        };
        let plain = |gap: &[u8]| {
            let ending = (is_last && !gap.ends_with(b"\n")).then_some(&b'\n');
            let mut plain = Vec::new();
            for &byte in gap.iter().chain(ending) {
                while byte == b'\n' && plain.last().is_some_and(|last| ignored.contains(last)) {
                    plain.pop();
                }
                plain.push(byte);
            }
            plain
        };
        plain(expected) == plain(actual)
    }
}

/// An answer without what editors add: CRs and blanks at the ends of lines, and blank lines or
/// Ctrl-Z at the end of the file.
pub fn tidied(answer: &[u8]) -> Vec<u8> {
    let last = answer.iter().rposition(|byte| !is_space(byte) && *byte != CTRL_Z);
    let answer = &answer[..last.map_or(0, |last| last + 1)];
    let line_end = if answer.contains(&b'\n') { b'\n' } else { b'\r' };
    let mut tidy = Vec::with_capacity(answer.len() + 1);
    for line in answer.split(|&byte| byte == line_end).filter(|_| !answer.is_empty()) {
        tidy.extend_from_slice(line.trim_ascii_end());
        tidy.push(b'\n');
    }
    tidy
}

/// The tokens of a text.
pub fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(is_space).filter(|token| !token.is_empty())
}

/// A token as a finite number.
pub fn decimal(token: &[u8]) -> Option<f64> {
    str::from_utf8(token).ok()?.parse().ok().filter(|number: &f64| number.is_finite())
}

/// How many bytes two texts share at the start.
pub fn shared_start(one: &[u8], other: &[u8]) -> usize {
    const BLOCK: usize = 1024;
    let blocks = one.chunks_exact(BLOCK).zip(other.chunks_exact(BLOCK));
    let start = BLOCK * blocks.take_while(|(one, other)| one == other).count();
    start + one[start..].iter().zip(&other[start..]).take_while(|(one, other)| one == other).count()
}

/// The line that an offset is in, from 1.
pub fn line_at(text: &[u8], offset: usize) -> usize {
    memchr::memchr_iter(b'\n', &text[..offset]).count() + 1
}

/// Which of its line's tokens, from 1, starts at an offset or next.
pub fn token_at(text: &[u8], offset: usize) -> usize {
    let before = &text[..offset];
    let line = &before[memchr::memrchr(b'\n', before).map_or(0, |end| end + 1)..];
    // Without a branch on each byte, since a line may have millions of tokens.
    let ends = line.windows(2).map(|pair| usize::from((pair[0] > b' ') & (pair[1] <= b' ')));
    ends.sum::<usize>() + 1
}

fn next_token(text: &[u8], from: usize) -> Range<usize> {
    let start = from + text[from..].iter().take_while(|byte| is_space(byte)).count();
    start..start + text[start..].iter().take_while(|byte| !is_space(byte)).count()
}

fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}
