//! `N`, then `N` signed 64-bit numbers. It prints their wrapping sum.
//!
//! This is the fastest way to read a long list, and it holds none of it.
//!
//! Try it with `echo 3 10 -4 7 | cargo run --example sum`, and then with a typing error in it.
//! `scripts/bundle.sh crates/topk-core/examples/sum.rs` makes it one file that a judge takes.

use std::process::ExitCode;
use topk_core::{Answer, Error, Field, Scanner};

// A field names a value for the error messages. It is a `u32` unless `within` gives it a type.
const COUNT: Field = Field::new("the number of terms");
const TERM: Field<i64> = Field::new("term").within(i64::MIN, i64::MAX);

fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let count = input.number(COUNT)?;
    let mut sum = 0_i64;
    // The terms come a slice at a time, already checked, so any number of them fits in memory.
    input.numbers(TERM, count, |terms| {
        sum = terms.iter().fold(sum, |sum, &term| sum.wrapping_add(term));
    })?;

    let mut answer = Answer::new();
    answer.push_line(sum);
    Ok(answer)
}

fn main() -> ExitCode {
    topk_core::stdio::run(solve)
}
