//! A count and that many numbers, with a `read` for each.

use topk_core::{Answer, Error, Scanner};

fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let mut sum = 0_i64;
    for _ in 0..input.read::<usize>(..)? {
        sum = sum.wrapping_add(input.read(..)?);
    }
    let mut answer = Answer::new();
    answer.push_line(sum);
    Ok(answer)
}

fn main() -> std::process::ExitCode {
    topk_core::stdio::run(solve)
}
