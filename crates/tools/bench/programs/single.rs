//! The example `sum`, with a call for each number.

use topk_core::{Answer, Error, Field, Scanner};

const TERM: Field<i64> = Field::new("term").within(i64::MIN, i64::MAX);

fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let mut sum = 0_i64;
    for _ in 0..input.number(Field::new("the number of terms"))? {
        sum = sum.wrapping_add(input.number(TERM)?);
    }
    let mut answer = Answer::separated_by(b' ');
    answer.push_number(sum);
    answer.end_line();
    Ok(answer)
}

fn main() -> std::process::ExitCode {
    topk_core::stdio::run(solve)
}
