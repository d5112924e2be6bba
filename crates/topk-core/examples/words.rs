//! `K`, then any words to the end. It prints the `K` most frequent, each with its count, and equal
//! counts in byte order.

use std::collections::HashMap;
use std::process::ExitCode;
use topk_core::{Answer, Error, Scanner, TopK};

fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let places = input.read(..)?;

    let mut counts = HashMap::<Vec<u8>, u64>::new();
    // Ask for the end. A loop that stops at the first error would take bad input for the end.
    while !input.at_end()? {
        *counts.entry(input.read(..)?).or_default() += 1;
    }

    // The highest rank wins, so `Reverse` puts the earlier of two words ahead.
    let mut commonest = TopK::new(places);
    for (word, &count) in &counts {
        commonest.offer((count, std::cmp::Reverse(word)), (word, count));
    }

    let mut answer = Answer::new();
    for word_and_count in commonest.into_items() {
        answer.push_line(word_and_count);
    }
    Ok(answer)
}

fn main() -> ExitCode {
    topk_core::stdio::run(solve)
}
