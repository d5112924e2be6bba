//! The place of a token, and what kind of token it is.

use super::lines::Line;
use std::ops::Range;

/// Where a token is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Place {
    pub row: usize,
    pub column: usize,
}

impl Place {
    pub fn number(self, lines: &[Line]) -> Option<i64> {
        number(lines.get(self.row)?.get(self.column)?)
    }

    pub fn set(self, lines: &mut [Line], value: i64) {
        lines[self.row][self.column] = value.to_string();
    }

    /// Lowers the count that stands here.
    pub fn lower_by(self, lines: &mut [Line], fall: usize) {
        let count = self.number(lines).expect("a count is a number");
        self.set(lines, count - fall as i64);
    }

    /// The places of all the tokens in these rows.
    pub fn all(lines: &[Line], rows: Range<usize>) -> impl Iterator<Item = Self> {
        rows.flat_map(|row| (0..lines[row].len()).map(move |column| Self { row, column }))
    }
}

/// A token such as `007` is a word.
pub fn number(token: &str) -> Option<i64> {
    token.parse().ok().filter(|_| token == "0" || !token.starts_with(['0', '+']))
}

/// A string of bits may look like a number.
pub fn is_word(token: &str) -> bool {
    number(token).is_none() || token.len() > 2 && token.bytes().all(|byte| b"01".contains(&byte))
}
