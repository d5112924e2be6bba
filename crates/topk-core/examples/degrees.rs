//! `N M`, then `M` edges `u v w`. It prints each vertex's sum of `w`; a loop counts twice.

use std::process::ExitCode;
use topk_core::{Answer, Error, OneBased, Scanner};

const HEAVIEST: i64 = 1_000_000_000;

fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    // A range checks a number's limits. These two also bound the memory and the sums.
    let (n, m) = input.read((1..=10_000_000, 0..=1_000_000_000))?;
    let mut sums = vec![0; n];
    for (u, v, w) in input.list((OneBased(n), OneBased(n), -HEAVIEST..=HEAVIEST), m)? {
        sums[u] += w;
        sums[v] += w;
    }

    let mut answer = Answer::new();
    answer.push_line(sums);
    Ok(answer)
}

fn main() -> ExitCode {
    topk_core::stdio::run(solve)
}
