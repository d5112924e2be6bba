//! A count. It prints that many decimals with six places.

use topk_core::{Answer, Error, Rounded, Scanner};

fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let mut answer = Answer::new();
    let mut state = 1_u64;
    for _ in 0..input.read::<usize>(..)? {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1);
        answer.push_line(Rounded((state as i64 >> 11) as f64 / 4.5e12, 6));
    }
    Ok(answer)
}

fn main() -> std::process::ExitCode {
    topk_core::stdio::run(solve)
}
