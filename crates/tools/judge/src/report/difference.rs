//! Showing where an output first differs, however long its line or its token is.

use crate::grade::Run;
use crate::model::show::{self, labelled};
use compare::{line_at, shared_start, token_at};
use std::ops::Range;

/// Bytes shown on each side of the first that differs.
const OF_LINE: usize = 40;
const OF_TOKEN: usize = 20;

/// The answer and the output, each with the place of their difference.
pub struct Sides<'a> {
    expected: Side<'a>,
    actual: Side<'a>,
    is_spacing: bool,
    /// How many bytes the two tokens share at the start.
    shared: usize,
}

struct Side<'a> {
    text: &'a [u8],
    place: Range<usize>,
}

impl<'a> Sides<'a> {
    /// The two sides of a run that has failed a comparison of tokens. Any other run has none.
    pub fn of(run: &'a Run) -> Option<Self> {
        let difference = run.difference.as_ref()?;
        let expected = Side { text: run.expected(), place: difference.expected.clone() };
        let actual = Side { text: run.actual(), place: difference.actual.clone() };
        let shared = shared_start(expected.token(), actual.token());
        Some(Self { expected, actual, is_spacing: difference.is_spacing, shared })
    }

    /// Returns the number of the line that differs, and a description of the two tokens there.
    pub fn mismatch(&self) -> (usize, String) {
        // Where the output has ended, only the answer has a place to name.
        let side = if self.has_ended(&self.actual) { &self.expected } else { &self.actual };
        let start = side.place.start;
        let token = token_at(side.text, start);
        let place = if self.is_spacing && start == 0 {
            "the start".into()
        } else if self.is_spacing {
            format!("the spacing after token {token}")
        } else if self.shared > OF_TOKEN {
            format!("token {token}, byte {}", self.shared + 1)
        } else {
            format!("token {token}")
        };
        let expected = self.describe(&self.expected);
        let actual = self.describe(&self.actual);
        (line_at(side.text, start), format!("{place}: expected {expected}, found {actual}"))
    }

    /// The part of each side's line that lies around the difference.
    pub fn lines(&self) -> [String; 2] {
        [
            labelled("expected", self.expected.line(self.shared)),
            labelled("actual", self.actual.line(self.shared)),
        ]
    }

    fn has_ended(&self, side: &Side) -> bool {
        side.place.is_empty() && !self.is_spacing
    }

    fn describe(&self, side: &Side) -> String {
        if self.has_ended(side) {
            return "the end of the output".into();
        }
        quoted(side.token(), self.shared, OF_TOKEN)
    }
}

impl Side<'_> {
    fn token(&self) -> &[u8] {
        &self.text[self.place.clone()]
    }

    /// Quotes the part of the line around the byte at this offset in the token.
    fn line(&self, offset: usize) -> String {
        let text = self.text;
        if text.is_empty() {
            return "(nothing)".into();
        }
        // A text that has ended shows its last line.
        let has_ended = self.place.start == text.len();
        let at = if has_ended { text.trim_ascii_end().len() } else { self.place.start + offset };
        let near = at.saturating_sub(2 * OF_LINE)..text.len().min(at + 2 * OF_LINE);
        let is_line_end = |&index: &usize| text[index] == b'\n';
        let start = (near.start..at).rfind(is_line_end).map_or(near.start, |end| end + 1);
        let end = (at..near.end).find(is_line_end).unwrap_or(near.end);
        format!("line {}: {}", line_at(text, start), quoted(&text[start..end], at - start, OF_LINE))
    }
}

/// Quotes up to `width` bytes on each side of `at`. The cuts fall between tokens if possible, and never
/// inside a character.
fn quoted(text: &[u8], at: usize, width: usize) -> String {
    let is_space = |&offset: &usize| text[offset] == b' ';
    let starts_character =
        |&offset: &usize| offset == 0 || text.get(offset).is_none_or(|byte| byte & 0xC0 != 0x80);
    let from = at.saturating_sub(width);
    let to = text.len().min(at + width);
    let first_space = (from..at).find(|offset| from > 0 && is_space(offset));
    let start = first_space.or((from..=at).find(starts_character)).unwrap_or(from);
    let last_space = (at + 1..to).rfind(|offset| to < text.len() && is_space(offset));
    let end = last_space.or((at..=to).rfind(starts_character)).unwrap_or(to);
    let before = if start > 0 { "..." } else { "" };
    let after = if end < text.len() { " ..." } else { "" };
    format!("\"{before}{}{after}\"", show::text(&text[start..end]))
}
