//! `N K`, then `N` signed 64-bit numbers. It prints the `K`-th smallest.
//!
//! The library reads and checks; `std` already selects in linear time.

use std::process::ExitCode;
use topk_core::{Answer, Error, Scanner};

fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let count = input.read(1..=usize::MAX)?;
    // A limit can depend on what came before. This one keeps the index below in range.
    let k = input.read(1..=count)?;
    let mut values: Vec<i64> = input.list(.., count)?;
    let (_, &mut kth, _) = values.select_nth_unstable(k - 1);

    let mut answer = Answer::new();
    answer.push_line(kth);
    Ok(answer)
}

fn main() -> ExitCode {
    topk_core::stdio::run(solve)
}
