//! A count and that many words.

use topk_core::{Answer, Error, Scanner};

fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let mut sum = 0;
    for _ in 0..input.read::<usize>(..)? {
        let word: String = input.read(..)?;
        let bytes = word.as_bytes();
        sum += bytes.len() * usize::from(bytes[0]) + usize::from(bytes[bytes.len() - 1]);
    }
    let mut answer = Answer::new();
    answer.push_line(sum);
    Ok(answer)
}

fn main() -> std::process::ExitCode {
    topk_core::stdio::run(solve)
}
