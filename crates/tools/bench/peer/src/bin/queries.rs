use proconio::input;
use std::io::Write;

fn main() -> std::io::Result<()> {
    let mut source = peer::source();
    let mut output = peer::output();
    input!(from &mut source, n: usize, q: usize);
    let mut a = vec![0_u64; n + 1];
    for _ in 0..q {
        input!(from &mut source, kind: u32, i: usize);
        let value = match kind {
            1 => {
                input!(from &mut source, x: u64);
                a[i] += x;
                a[i]
            }
            2 => a[i],
            _ => {
                input!(from &mut source, j: usize);
                a[i] + a[j]
            }
        };
        writeln!(output, "{value}")?;
    }
    output.flush()
}
