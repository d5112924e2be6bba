//! Fast input and output for contest problems, with every byte of the input checked.
//!
//! A solver is a function from a [`Scanner`] to an [`Answer`]. The library has two layers of calls.
//! The *everyday* ones are all that a contest needs. The [*named*](#named-calls) ones are for special
//! cases.
//!
//! # Everyday calls
//!
//! | call | what it does |
//! | --- | --- |
//! | [`input.read(..)`](Scanner::read) | reads a number, a word, or a tuple or an array of them |
//! | [`input.list(.., n)`](Scanner::list), [`matrix`](Scanner::matrix) | reads `n` of those, or rows of them |
//! | [`input.line("a name", 100)`](Scanner::line) | reads a line of up to 100 bytes |
//! | [`input.at_end()`](Scanner::at_end) | tells whether the input has ended |
//! | [`input.parse("a card")`](Scanner::parse) | reads a type of your own |
//! | [`answer.push_line(x)`](Answer::push_line) | prints a number, a word, a tuple or a list, and ends the line |
//! | [`answer.push(x)`](Answer::push) | does the same, and stays on the line |
//! | [`answer.push_line_of(items)`](Answer::push_line_of) | prints an iterator or a collection on one line |
//! | [`answer.push_lines(items)`](Answer::push_lines) | prints each item on a line of its own |
//! | [`write!(answer, "{x:02}")`](Answer::write_fmt) | prints anything else |
//!
//! This program reads `N` names with their scores, and prints the winners and the mean score:
//!
//! ```no_run
//! use topk_core::{Answer, Error, Rounded, Scanner};
//!
//! fn solve(input: &mut Scanner) -> Result<Answer, Error> {
//!     let count = input.read(1..=100_000)?;
//!     let players: Vec<(String, i64)> = input.list((.., 0..=100), count)?;
//!     let scores = players.iter().map(|(_, score)| *score);
//!     let best = scores.clone().max();
//!
//!     let mut answer = Answer::new();
//!     for (name, score) in &players {
//!         if Some(*score) == best {
//!             answer.push_line((name, score));
//!         }
//!     }
//!     answer.push_line(Rounded(scores.sum::<i64>() as f64 / count as f64, 2));
//!     Ok(answer)
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     topk_core::stdio::run(solve)
//! }
//! ```
//!
//! The [`Pattern`] `..` takes any value of the type, and a range also checks the statement's limits.
//! Bad input ends the program with one line that says where and why, and with no answer:
//!
//! ```text
//! error: <stdin>:3:5: expected a number in item 2 of 3 to be at most 100, found "250"
//! ```
//!
//! # Entry points
//!
//! | call from `main` | when |
//! | --- | --- |
//! | [`stdio::run`] | the problem uses standard input and output |
//! | [`stdio::stream`] | the problem is interactive, or its answer is too large to hold |
//! | [`judge::run`], [`judge::stream`] | the problem asks for files, such as `milk.in` |
//! | [`cli::run`] | the program is a command, with arguments and `--help` |
//!
//! Everything else needs only `core` and `alloc`.
//!
//! # Named calls
//!
//! These word their errors in the problem's own terms, hold no list in memory, and make the smallest
//! bundle. The last column names a program in the crate's `examples` folder.
//!
//! | to do this | call | example |
//! | --- | --- | --- |
//! | name a value in errors | [`Field`], [`number`](Scanner::number) | `sum` |
//! | read a name, and refuse one that is digits alone | [`word`](Scanner::word) | |
//! | read more than fits in memory, counted in a `u32` | [`numbers`](Scanner::numbers), [`rows_of`](Scanner::rows_of) | `sum`, `plus` |
//! | look at a word without copying it | [`long_token`](Scanner::long_token) | |
//! | read every line, the empty ones too | [`lines_to_end`](Scanner::lines_to_end) | |
//! | refuse input for a reason of your own | [`error`](Scanner::error) | `grid` |
//! | print an iterator's numbers, and stay on the line | [`extend`](Answer::extend) | `plus` |
//! | put something other than a space between items | [`separated_by`](Answer::separated_by) | `plus` |
//!
//! # Counting and choosing
//!
//! | primitive | question |
//! | --- | --- |
//! | [`Frequencies`] | How often does each value occur? |
//! | [`Distinct`] | How many different values are there? |
//! | [`TopK`] | Which are the best `k`? |
//! | [`kth_smallest`], [`Rows`] | Which value comes `k`-th, and where is it? |

#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod answer;
#[cfg(feature = "cli")]
pub mod cli;
mod digits;
mod distinct;
#[cfg(feature = "std")]
mod entry;
mod error;
mod field;
mod frequencies;
// Bundled only with: read-ahead, within, Number
// Bundled only with: read, list, matrix, Pattern, Readable, OneBased
// Bundled only with: push, push_line, push_line_of, push_lines, Rounded, Writable
// Bundled for a user's program also with: extend, Extend
mod integers;
#[cfg(feature = "std")]
pub mod judge;
mod kernel;
mod kth_smallest;
mod line_ends;
mod number;
#[cfg(feature = "std")]
mod output;
mod quote;
mod rows;
mod scanner;
mod source;
#[cfg(feature = "std")]
pub mod stdio;
mod top_k;

pub use self::answer::{Answer, rounded::Rounded, writable::Writable};
pub use self::scanner::{Scanner, pattern::Pattern, ranges::OneBased, readable::Readable};
pub use self::{
    distinct::Distinct, error::Error, field::Field, frequencies::Frequencies, kernel::Kernel,
    kth_smallest::kth_smallest, number::Number, quote::quote, rows::Rows, source::Source,
    top_k::TopK,
};

/// A problem's rule as a function: it reads the whole input and only then gives the answer.
pub type Solver = fn(&mut Scanner) -> Result<Answer>;

type Result<T, E = Error> = core::result::Result<T, E>;
