//! Fast input and output for contest problems, with every byte of the input checked.
//!
//! A solver is a function from a [`Scanner`] to an [`Answer`]. Five calls serve most problems:
//!
//! | call | what it does |
//! | --- | --- |
//! | [`input.read(..)`](Scanner::read) | reads a number, a word, or a tuple of them |
//! | [`input.list(.., n)`](Scanner::list) | reads `n` of those |
//! | [`input.line("a name", 100)`](Scanner::line) | reads a line of up to 100 bytes |
//! | [`answer.push(x)`](Answer::push) | writes a number or a word |
//! | [`writeln!(answer, "{x:.6}")`](Answer::write_fmt) | writes anything else |
//!
//! This program reads `N` names with their scores, and prints the winners and the mean score:
//!
//! ```no_run
//! use topk_core::{Answer, Error, Scanner};
//!
//! fn solve(input: &mut Scanner) -> Result<Answer, Error> {
//!     let count = input.read(1..=100_000)?;
//!     let players: Vec<(String, i64)> = input.list((.., 0..=100), count)?;
//!     let scores = players.iter().map(|(_, score)| *score);
//!     let best = scores.clone().max();
//!
//!     let mut answer = Answer::separated_by(b' ');
//!     for (name, score) in &players {
//!         if Some(*score) == best {
//!             answer.push(name);
//!         }
//!     }
//!     answer.end_line();
//!     writeln!(answer, "{:.2}", scores.sum::<i64>() as f64 / count as f64)?;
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
//! # Special cases
//!
//! The last column names a program in the crate's `examples` folder.
//!
//! | to do this | call | example |
//! | --- | --- | --- |
//! | read a matrix | [`matrix`](Scanner::matrix) | |
//! | read until the input ends | [`at_end`](Scanner::at_end) | `words` |
//! | name a value in errors | [`Field`], [`number`](Scanner::number) | `sum` |
//! | read more numbers than fit in memory | [`numbers`](Scanner::numbers), [`rows_of`](Scanner::rows_of) | `sum`, `plus` |
//! | write a long list of numbers fastest | [`extend`](Answer::extend) | `plus` |
//! | look at a word without copying it | [`token`](Scanner::token), [`long_token`](Scanner::long_token) | |
//! | read a type of your own | [`parse`](Scanner::parse) | |
//! | refuse input for a reason of your own | [`error`](Scanner::error) | `grid` |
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
// Bundled only with: read-ahead, within, extend, Extend, Integer, Number
// Bundled only with: read, list, matrix, Pattern, push, push_number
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

pub use self::{
    answer::Answer, distinct::Distinct, error::Error, field::Field, frequencies::Frequencies,
    integers::Integer, kernel::Kernel, kth_smallest::kth_smallest, number::Number, quote::quote,
    rows::Rows, scanner::Scanner, scanner::pattern::Pattern, source::Source, top_k::TopK,
};

/// A problem's rule: it reads the whole input and only then gives the answer.
pub type Solver = fn(&mut Scanner) -> Result<Answer>;

type Result<T, E = Error> = core::result::Result<T, E>;
