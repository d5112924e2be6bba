//! A count and that many words.

use topk_core::{Answer, Error, Scanner};

fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let mut answer = Answer::separated_by(b'\n');
    let mut sum = 0;
    for _ in 0..input.read::<usize>(..)? {
        let word = input.long_token("a word", 100)?;
        sum += word.len() * word[0] as usize + word[word.len() - 1] as usize;
    }
    writeln!(answer, "{sum}")?;
    Ok(answer)
}

fn main() -> std::process::ExitCode {
    topk_core::stdio::run(solve)
}
