//! Fast, validating input and small primitives for "count, then pick the best few" problems.
//!
//! A solver is a function from a [`Scanner`] to an [`Answer`]. It describes what it reads with
//! [`Field`]s, from which the scanner words every error, and feeds the values to a primitive:
//!
//! | primitive | question |
//! | --- | --- |
//! | [`Frequencies`] | How often does each value occur? |
//! | [`Distinct`] | How many different values are there? |
//! | [`TopK`] | Which are the best `k`? |
//! | [`kth_smallest`], [`Rows`] | Which value comes `k`-th, and where is it? |
//!
//! # A whole problem
//!
//! `N` ballots each name one of the candidates 0 to 1,000. Print the two leaders, lower number
//! first on equal votes.
//!
//! ```
//! use topk_core::{Answer, Error, Field, Frequencies, Kernel, Scanner, TopK};
//!
//! const MAX_CANDIDATE: u32 = 1_000;
//! const BALLOTS: Field = Field::new("the number of ballots");
//! const VOTE: Field = Field::new("vote").at_most(MAX_CANDIDATE);
//!
//! fn solve(input: &mut Scanner) -> Result<Answer, Error> {
//!     let ballots = input.number(BALLOTS)?;
//!     let mut votes = Frequencies::up_to(MAX_CANDIDATE);
//!     input.numbers(VOTE, ballots, |candidates| votes.add(candidates))?;
//!
//!     let mut leaders = TopK::new(2);
//!     for (candidate, count) in votes.iter() {
//!         leaders.offer(count, candidate);
//!     }
//!     let mut answer = Answer::separated_by(b' ');
//!     answer.push_numbers(leaders.into_items());
//!     answer.end_line();
//!     Ok(answer)
//! }
//!
//! let run = |text: &str| solve(&mut Scanner::new(&mut text.as_bytes(), Kernel::detect()));
//! assert_eq!(run("6\n7 30 7 4 30 30\n")?.as_bytes(), b"30 7\n");
//! assert_eq!(
//!     run("3\n7 3O 7\n").unwrap_err().to_string(),
//!     r#"2:3: expected vote 2 of 3, found "3O""#,
//! );
//! # Ok::<(), Error>(())
//! ```
//!
//! To make it a program, call [`cli::run`] from `main`, or [`judge::run`] on a judge. Everything
//! else needs only `core` and `alloc`.
//!
//! # Any other input
//!
//! | to read | call | example |
//! | --- | --- | --- |
//! | numbers, with no names to invent | [`read`](Scanner::read), [`list`](Scanner::list) | `degrees` |
//! | named numbers of any type | [`number`](Scanner::number), [`numbers`](Scanner::numbers) | `sum`, `kth` |
//! | rows of numbers, with the answer sent in parts | [`rows_of`](Scanner::rows_of), [`judge::stream`] | `plus` |
//! | tokens until the end | [`token`](Scanner::token), [`at_end`](Scanner::at_end) | `words` |
//! | a long string, or a grid | [`long_token`](Scanner::long_token) | `grid` |
//! | lines and decimals | [`line`](Scanner::line), [`parse`](Scanner::parse) | `prices` |
//! | an interactive judge's replies | [`judge::stream`] | `guess` |
//!
//! The examples are in the crate's `examples` folder.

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
mod edge;
mod error;
mod field;
mod frequencies;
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
mod top_k;
mod wide;

pub use self::{
    answer::Answer, distinct::Distinct, error::Error, field::Field, frequencies::Frequencies,
    kernel::Kernel, kth_smallest::kth_smallest, number::Number, quote::quote, rows::Rows,
    scanner::Scanner, scanner::pattern::Pattern, source::Source, top_k::TopK, wide::Integer,
};

/// A problem's rule: it reads the whole input and only then gives the answer.
pub type Solver = fn(&mut Scanner) -> Result<Answer>;

type Result<T, E = Error> = core::result::Result<T, E>;
