//! `T`, then `T` pairs from 0 to 10^18. It prints each sum on a line.
//!
//! The answer leaves in parts, so it never fills memory. The price is that bad input may come to
//! light after some of it has been sent.

use std::process::ExitCode;
use topk_core::stdio::{self, Output};
use topk_core::{Answer, Error, Field, Rows, Scanner};

const TERM: Field<u64> = Field::new("term").within(0, 10_u64.pow(18));

fn solve(input: &mut Scanner, output: &mut Output) -> Result<Answer, Error> {
    let count = input.read(..)?;
    let mut answer = Answer::separated_by(b'\n');
    input.rows_of(TERM, count, |pairs: Rows<2, u64>| {
        answer.extend(pairs.iter().map(|pair| pair[0] + pair[1]));
        answer.end_line();
        output.send(&mut answer);
    })?;
    Ok(answer)
}

fn main() -> ExitCode {
    stdio::stream(solve)
}
