//! Weighted edges, with a `read` for each. It prints the largest sum at a vertex.

use topk_core::{Answer, Error, OneBased, Scanner};

fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let (n, m): (usize, usize) = input.read(..)?;
    let mut sums = vec![0; n];
    for _ in 0..m {
        let (u, v, w): (usize, usize, i64) = input.read((OneBased(n), OneBased(n), ..))?;
        sums[u] += w;
        sums[v] += w;
    }
    let mut answer = Answer::new();
    answer.push_line(sums.into_iter().max().unwrap_or(0));
    Ok(answer)
}

fn main() -> std::process::ExitCode {
    topk_core::stdio::run(solve)
}
