//! Queries of three kinds on an array, each answered on a line.

use topk_core::{Answer, Error, Scanner};

fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let mut answer = Answer::new();
    let n: usize = input.read(..)?;
    let q: usize = input.read(..)?;
    let mut a = vec![0_u64; n + 1];
    for _ in 0..q {
        let kind: u32 = input.read(..)?;
        let i: usize = input.read(..)?;
        let value = match kind {
            1 => {
                let x: u64 = input.read(..)?;
                a[i] += x;
                a[i]
            }
            2 => a[i],
            _ => {
                let j: usize = input.read(..)?;
                a[i] + a[j]
            }
        };
        answer.push_line(value);
    }
    Ok(answer)
}

fn main() -> std::process::ExitCode {
    topk_core::stdio::run(solve)
}
