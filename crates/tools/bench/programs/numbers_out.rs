//! A count. It prints that many numbers below 10^9.

use topk_core::{Answer, Error, Scanner};

fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let mut answer = Answer::new();
    let mut state = 1_u64;
    for _ in 0..input.read::<usize>(..)? {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1);
        answer.push_line(((state >> 32) * 1_000_000_000) >> 32);
    }
    Ok(answer)
}

fn main() -> std::process::ExitCode {
    topk_core::stdio::run(solve)
}
