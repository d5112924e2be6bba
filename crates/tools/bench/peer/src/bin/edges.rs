use proconio::{input, marker::Usize1};
use std::io::Write;

fn main() -> std::io::Result<()> {
    let mut source = peer::source();
    let mut output = peer::output();
    input!(from &mut source, n: usize, m: usize);
    let mut sums = vec![0; n];
    for _ in 0..m {
        input!(from &mut source, u: Usize1, v: Usize1, w: i64);
        sums[u] += w;
        sums[v] += w;
    }
    writeln!(output, "{}", sums.into_iter().max().unwrap_or(0))?;
    output.flush()
}
