//! Showing where an output first differs, however long its line or its token is.

use crate::show::{self, labelled};
use problems::compare::{Difference, line_at, shared_start, token_at};
use std::ops::Range;

/// Bytes shown on each side of the first that differs.
const OF_LINE: usize = 40;
const OF_TOKEN: usize = 20;

/// The two texts, each with the place of the difference in it.
pub struct Sides<'a> {
    sides: [(&'a [u8], Range<usize>); 2],
    is_spacing: bool,
    /// How many bytes the two tokens share at the start.
    shared: usize,
}

impl<'a> Sides<'a> {
    pub fn new(difference: &Difference, expected: &'a [u8], actual: &'a [u8]) -> Self {
        let sides = [(expected, difference.expected.clone()), (actual, difference.actual.clone())];
        let shared = shared_start(
            &expected[difference.expected.clone()],
            &actual[difference.actual.clone()],
        );
        Self { sides, is_spacing: difference.is_spacing, shared }
    }

    /// The line, from 1, and its place and its two tokens in words.
    pub fn mismatch(&self) -> (usize, String) {
        let [expected, actual] = self.sides.clone().map(|(text, range)| match () {
            _ if range.is_empty() && !self.is_spacing => "the end of the output".into(),
            _ => quoted(&text[range], self.shared, OF_TOKEN),
        });
        // Where the output has ended, only the answer has a place to name.
        let (text, range) =
            &self.sides[usize::from(self.is_spacing || !self.sides[1].1.is_empty())];
        let (line, token) = (line_at(text, range.start), token_at(text, range.start));
        let place = match () {
            _ if self.is_spacing && range.start == 0 => "the start".into(),
            _ if self.is_spacing => format!("the spacing after token {token}"),
            _ if self.shared > OF_TOKEN => format!("token {token}, byte {}", self.shared + 1),
            _ => format!("token {token}"),
        };
        (line, format!("{place}: expected {expected}, found {actual}"))
    }

    /// The part of each side's line that lies around the difference.
    pub fn lines(&self) -> [String; 2] {
        [0, 1].map(|side| {
            let (text, range) = &self.sides[side];
            // A text that has ended shows its last line.
            let at = if range.start == text.len() {
                text.trim_ascii_end().len()
            } else {
                range.start + self.shared
            };
            let near = at.saturating_sub(2 * OF_LINE)..text.len().min(at + 2 * OF_LINE);
            let is_end = |&offset: &usize| text[offset] == b'\n';
            let start = (near.start..at).rfind(is_end).map_or(near.start, |end| end + 1);
            let line = &text[start..(at..near.end).find(is_end).unwrap_or(near.end)];
            let shown =
                format!("line {}: {}", line_at(text, start), quoted(line, at - start, OF_LINE));
            labelled(
                ["expected", "actual"][side],
                if text.is_empty() { "(nothing)" } else { &shown },
            )
        })
    }
}

/// Up to `width` bytes on each side of `at`. It is cut between tokens where there are any, and never inside a character.
fn quoted(text: &[u8], at: usize, width: usize) -> String {
    let is_space = |&offset: &usize| text[offset] == b' ';
    let starts_character =
        |&offset: &usize| offset == 0 || text.get(offset).is_none_or(|byte| byte & 0xC0 != 0x80);
    let (from, to) = (at.saturating_sub(width), text.len().min(at + width));
    let start = (from..at)
        .find(|offset| from > 0 && is_space(offset))
        .or((from..=at).find(starts_character))
        .unwrap_or(from);
    let end = (at + 1..to)
        .rfind(|offset| to < text.len() && is_space(offset))
        .or((at..=to).rfind(starts_character))
        .unwrap_or(to);
    let (before, after) =
        (if start > 0 { "..." } else { "" }, if end < text.len() { " ..." } else { "" });
    format!("\"{before}{}{after}\"", show::text(&text[start..end]))
}
