//! A count and that many decimals.

use topk_core::{Answer, Error, Scanner};

fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let mut sum = 0.0;
    for _ in 0..input.read::<usize>(..)? {
        sum += input.read::<f64>(..)?;
    }
    let mut answer = Answer::new();
    answer.push_line((sum * 1000.0).round() as i64);
    Ok(answer)
}

fn main() -> std::process::ExitCode {
    topk_core::stdio::run(solve)
}
