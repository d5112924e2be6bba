//! `H W`, then `H` rows of exactly `W` of `.` and `#`. It prints the number of `#`.

use std::process::ExitCode;
use topk_core::{Answer, Error, Scanner, quote};

fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let (height, width): (u32, usize) = input.read((.., 1..=1_000_000))?;
    let mut walls = 0;
    for _ in 0..height {
        // A token may be as long as the caller allows.
        let row = input.long_token("a row", width)?;
        walls += row.iter().filter(|&&cell| cell == b'#').count();

        let length = row.len();
        if let Some(at) = row.iter().position(|cell| !matches!(cell, b'.' | b'#')) {
            let found = format!("{} as cell {}", quote(&row[at..=at]), at + 1);
            return Err(input.error("a row of . and #", found));
        } else if length != width {
            return Err(input.error(format!("a row of {width} cells"), length));
        }
    }

    let mut answer = Answer::separated_by(b' ');
    writeln!(answer, "{walls}")?;
    Ok(answer)
}

fn main() -> ExitCode {
    topk_core::judge::run("grid", solve)
}
