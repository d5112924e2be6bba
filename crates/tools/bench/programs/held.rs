//! The example `plus` in everyday calls, with its whole answer held.

use topk_core::{Answer, Error, Scanner};

fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let mut answer = Answer::new();
    for _ in 0..input.read::<usize>(..)? {
        let (a, b): (u64, u64) = input.read(..)?;
        answer.push_line(a + b);
    }
    Ok(answer)
}

fn main() -> std::process::ExitCode {
    topk_core::stdio::run(solve)
}
