//! The second example: `N K`, then `N` signed 64-bit numbers. It prints the `K`-th smallest.
//!
//! The library reads and checks; `std` already selects in linear time.

use std::process::ExitCode;
use topk_core::{Answer, Error, Field, Scanner};

const COUNT: Field = Field::new("the number of values").within(1, u32::MAX);
const VALUE: Field<i64> = Field::new("value").within(i64::MIN, i64::MAX);

fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let count = input.number(COUNT)?;
    // A limit can depend on what came before. This one keeps the index below in range.
    let k = input.number(Field::new("K").within(1, count))?;

    // No memory is reserved on the word of `count`: the input may be lying.
    let mut values = Vec::new();
    input.numbers(VALUE, count, |some| values.extend_from_slice(some))?;
    let (_, &mut kth, _) = values.select_nth_unstable(k as usize - 1);

    let mut answer = Answer::separated_by(b' ');
    answer.push_number(kth);
    answer.end_line();
    Ok(answer)
}

fn main() -> ExitCode {
    topk_core::judge::run("kth", solve)
}
