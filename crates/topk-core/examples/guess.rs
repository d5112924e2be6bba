//! An interactive problem: find a secret from 1 to 1,000 in at most ten guesses. The judge replies
//! `<`, `>` or `=`, as the secret compares with the guess.

use std::process::ExitCode;
use topk_core::stdio::{self, Output};
use topk_core::{Answer, Error, Scanner};

fn solve(input: &mut Scanner, output: &mut Output) -> Result<Answer, Error> {
    let mut answer = Answer::new();
    let mut low = 1;
    let mut high = 1000;
    while low <= high {
        let guess = (low + high) / 2;
        answer.push_line(guess);
        // This flushes. Without it, each side would wait for the other.
        output.send(&mut answer);
        match input.read(..)? {
            '<' => high = guess - 1,
            '>' => low = guess + 1,
            '=' => return Ok(answer),
            other => return Err(input.error("<, > or =", format!("{other:?}"))),
        }
    }
    Err(input.error("replies that fit a secret", "that none is left"))
}

fn main() -> ExitCode {
    stdio::stream(solve)
}
