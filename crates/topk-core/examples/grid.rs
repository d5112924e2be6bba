//! `H W`, then `H` rows of exactly `W` of `.` and `#`. It prints the number of `#`.

use std::process::ExitCode;
use topk_core::{Answer, Error, Scanner, quote};

fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let (height, width): (u32, usize) = input.read((.., 1..=1_000_000))?;
    let mut walls = 0;
    for _ in 0..height {
        let row: Vec<u8> = input.read(..)?;
        let length = row.len();
        let row_walls = count(&row, b'#');
        if row_walls + count(&row, b'.') != length {
            let at = row.iter().take_while(|cell| matches!(cell, b'.' | b'#')).count();
            let found = format!("{} as cell {}", quote(&row[at..=at]), at + 1);
            return Err(input.error("a row of . and #", found));
        }
        if length != width {
            return Err(input.error(format!("a row of {width} cells"), length));
        }
        walls += row_walls;
    }

    let mut answer = Answer::new();
    answer.push_line(walls);
    Ok(answer)
}

/// A branch on each cell would be mispredicted half of the time. Sums that fit a byte have no
/// branch, and the compiler does many cells at once.
fn count(row: &[u8], wanted: u8) -> usize {
    let in_chunk = |chunk: &[u8]| chunk.iter().map(|&cell| u8::from(cell == wanted)).sum::<u8>();
    row.chunks(192).map(|chunk| usize::from(in_chunk(chunk))).sum()
}

fn main() -> ExitCode {
    topk_core::stdio::run(solve)
}
