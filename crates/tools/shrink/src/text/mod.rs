//! Shrinking an input of which nothing is known but its lines and tokens.
//!
//! | module | job |
//! | --- | --- |
//! | `lines` | turns an input into lines of tokens, and back |
//! | `place` | says where a token is, and whether it is a number |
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
mod place;
mod renaming;
mod values;

use self::lines::Line;
use crate::Step;

/// First whole cases go, since each that stays multiplies the work. Then comes whatever makes the input
/// shorter, and then whatever makes it plainer.
pub const STAGES: &[&[Step<Line>]] = &[
    &[cases::drop_cases],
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
