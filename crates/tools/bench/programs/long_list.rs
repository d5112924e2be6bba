//! A count and that many numbers, as one `list`.

use topk_core::{Answer, Error, Scanner};

fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let count = input.read(..)?;
    let terms: Vec<i64> = input.list(.., count)?;
    let mut answer = Answer::new();
    answer.push_line(terms.into_iter().fold(0, i64::wrapping_add));
    Ok(answer)
}

fn main() -> std::process::ExitCode {
    topk_core::stdio::run(solve)
}
