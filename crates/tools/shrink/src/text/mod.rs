//! Shrinking an input of which nothing is known but its lines and tokens.
//!
//! | module | job |
//! | --- | --- |
//! | `lines` | turns an input into lines of tokens, and back |
//! | `cases` | splits an input that holds many cases, and drops some |
//! | `layout` | guesses which numbers are counts, and what each one counts |
//! | `axis` | removes items from all that one count counts |
//! | `items` | drops lines, tokens and letters, with their count |
//! | `names` | guesses which numbers name vertices or elements |
//! | `renaming` | removes those, and renumbers the ones above them |
//! | `values` | makes numbers and letters simpler |

mod axis;
mod cases;
mod items;
mod layout;
pub mod lines;
mod names;
mod renaming;
mod values;

use self::lines::Line;
use crate::Step;
use std::ops::Range;

type Edit = crate::Edit<Line>;

/// First whatever makes the input shorter, and then whatever makes it plainer.
pub const STAGES: &[&[Step<Line>]] = &[
    &[
        cases::drop_cases,
        items::drop_counted,
        names::remove_named,
        items::drop_uncounted,
        items::join_lines,
        items::drop_any_lines,
    ],
    &[values::lower_together, values::lower_numbers, values::lower_letters],
];

/// Where a token is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Place {
    row: usize,
    column: usize,
}

impl Place {
    fn number(self, lines: &[Line]) -> Option<i64> {
        number(lines.get(self.row)?.get(self.column)?)
    }

    fn set(self, lines: &mut [Line], value: i64) {
        lines[self.row][self.column] = value.to_string();
    }

    /// For a count.
    fn lower_by(self, lines: &mut [Line], fall: usize) {
        let count = self.number(lines).expect("a count is a number");
        self.set(lines, count - fall as i64);
    }

    /// All in these rows.
    fn all(lines: &[Line], rows: Range<usize>) -> impl Iterator<Item = Self> {
        rows.flat_map(|row| (0..lines[row].len()).map(move |column| Self { row, column }))
    }
}

/// A token such as `007` is a word.
fn number(token: &str) -> Option<i64> {
    token.parse().ok().filter(|_| token == "0" || !token.starts_with(['0', '+']))
}

/// A string of bits may look like a number.
fn is_word(token: &str) -> bool {
    number(token).is_none() || token.len() > 2 && token.bytes().all(|byte| b"01".contains(&byte))
}

fn spans(length: usize) -> impl Iterator<Item = Range<usize>> {
    crate::spans(length, 16)
}
