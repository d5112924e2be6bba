use proconio::input;
use std::io::Write;

fn main() -> std::io::Result<()> {
    let mut source = peer::source();
    let mut output = peer::output();
    input!(from &mut source, count: usize);
    let mut sum = 0.0;
    for _ in 0..count {
        input!(from &mut source, x: f64);
        sum += x;
    }
    writeln!(output, "{}", (sum * 1000.0).round() as i64)?;
    output.flush()
}
