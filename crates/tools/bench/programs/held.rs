//! The example `plus`, with its whole answer held.

use topk_core::{Answer, Error, Field, Scanner};

const TERM: Field<u64> = Field::new("term").within(0, 1_000_000_000_000_000_000);

fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let count = input.number(Field::new("the number of pairs").at_most(u32::MAX / 2))?;
    let mut answer = Answer::separated_by(b'\n');
    // Every slice but the last has an even length.
    input.numbers(TERM, 2 * count, |terms| {
        terms.chunks_exact(2).for_each(|pair| answer.push_number(pair[0] + pair[1]));
    })?;
    answer.end_line();
    Ok(answer)
}

fn main() -> std::process::ExitCode {
    topk_core::stdio::run(solve)
}
