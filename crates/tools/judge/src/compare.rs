//! Comparing an output with the right answer.

use itertools::{EitherOrBoth, Itertools};
use problems::Spacing;

#[derive(Debug, PartialEq)]
pub enum Likeness {
    Same,
    /// The tokens are right, and the spacing is not.
    SameTokens,
    Different,
}

/// The first line that differs, from 0, as each side has it.
pub struct Difference<'a> {
    pub line: usize,
    pub expected: Option<&'a [u8]>,
    pub actual: Option<&'a [u8]>,
}

pub fn compare(spacing: Spacing, expected: &[u8], actual: &[u8]) -> Likeness {
    // The usual case, spared the walk over 100,000 lines.
    if without_final_newline(expected) == without_final_newline(actual) {
        return Likeness::Same;
    }
    if !tokens(expected).eq(tokens(actual)) {
        Likeness::Different
    } else if spacing == Spacing::Tokens || lines(spacing, expected).eq(lines(spacing, actual)) {
        Likeness::Same
    } else {
        Likeness::SameTokens
    }
}

/// If the tokens differ, lines that differ only in spacing are passed over.
pub fn first_difference<'a>(
    spacing: Spacing,
    expected: &'a [u8],
    actual: &'a [u8],
) -> Option<Difference<'a>> {
    let is_spacing_at_fault = tokens(expected).eq(tokens(actual));
    let differs = |pair: &EitherOrBoth<&[u8]>| match pair {
        EitherOrBoth::Both(expected, actual) if is_spacing_at_fault => expected != actual,
        EitherOrBoth::Both(expected, actual) => !tokens(expected).eq(tokens(actual)),
        _ => true,
    };
    let (line, pair) =
        lines(spacing, expected).zip_longest(lines(spacing, actual)).find_position(differs)?;
    let (expected, actual) = pair.left_and_right();
    Some(Difference { line, expected, actual })
}

pub fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// The lines, without what the judge ignores at their ends.
fn lines(spacing: Spacing, text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let ignored: &[u8] = if spacing == Spacing::Exact { b"\r" } else { b"\r \t" };
    let lines = text.split_inclusive(|&byte| byte == b'\n').map(without_final_newline);
    lines.map(|line| {
        &line[..line.iter().rposition(|byte| !ignored.contains(byte)).map_or(0, |last| last + 1)]
    })
}

fn without_final_newline(text: &[u8]) -> &[u8] {
    text.strip_suffix(b"\n").unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use super::{Likeness::*, Spacing::*, compare};

    #[test]
    fn spacing_is_judged_as_each_judge_does() {
        for (spacing, expected, actual, likeness) in [
            (Exact, "a b c\n", "a b c", Same),
            (Exact, "a b c\n", "a b c\r\n", Same),
            (Exact, "a b c\r\n", "a b c\n", Same),
            (Exact, "a b c\n", "a b c \n", SameTokens),
            (Exact, "a b c\n", "a b c\n\n", SameTokens),
            (Exact, "a b c\n", "a\nb\tc\n", SameTokens),
            (Exact, "a b c\n", "ab c\n", Different),
            (Exact, "a b c\n", "", Different),
            (Exact, "1\n2", "1\n2\n", Same),
            (Exact, "1\n2", "1 \n2", SameTokens),
            (Exact, "1\n2", "1\n2\n3", Different),
            (TrailingBlanks, "1 2 3\n", "1 2 3 \t\r\n", Same),
            (TrailingBlanks, "1 2 3\n", " 1 2 3\n", SameTokens),
            (TrailingBlanks, "42 17 8888\n", "4\r2 17 8888\n", Different),
            (Tokens, "1 2\n3\n", " 1\n\n2 3", Same),
            (Tokens, "12\n", "1\r2", Different),
        ] {
            assert_eq!(
                compare(spacing, expected.as_bytes(), actual.as_bytes()),
                likeness,
                "{actual:?}"
            );
        }
    }
}
