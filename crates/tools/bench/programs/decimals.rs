//! A count and that many decimals.

use topk_core::{Answer, Error, Scanner};

fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let mut answer = Answer::separated_by(b'\n');
    let mut sum = 0.0;
    for _ in 0..input.read::<usize>(..)? {
        let x: f64 = input.read(..)?;
        sum += x;
    }
    writeln!(answer, "{}", (sum * 1000.0).round() as i64)?;
    Ok(answer)
}

fn main() -> std::process::ExitCode {
    topk_core::stdio::run(solve)
}
