//! A count and that many short lists, each after its length.

use topk_core::{Answer, Error, Scanner};

fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let mut sum = 0;
    for _ in 0..input.read::<usize>(..)? {
        let length = input.read(..)?;
        let values: Vec<i64> = input.list(.., length)?;
        sum += values.iter().sum::<i64>();
    }
    let mut answer = Answer::new();
    answer.push_line(sum);
    Ok(answer)
}

fn main() -> std::process::ExitCode {
    topk_core::stdio::run(solve)
}
