use proconio::input;
use std::io::Write;

fn main() -> std::io::Result<()> {
    let mut source = peer::source();
    let mut output = peer::output();
    input!(from &mut source, n: usize, m: usize, edges: [(usize, usize, i64); m]);
    let mut sums = vec![0; n];
    for (u, v, w) in edges {
        sums[u - 1] += w;
        sums[v - 1] += w;
    }
    for (vertex, sum) in (1..).zip(sums) {
        write!(output, "{sum}{}", if vertex < n { " " } else { "\n" })?;
    }
    output.flush()
}
