use proconio::input;
use std::io::Write;

fn main() -> std::io::Result<()> {
    let mut source = peer::source();
    let mut output = peer::output();
    input!(from &mut source, count: usize);
    let mut sum = 0;
    for _ in 0..count {
        input!(from &mut source, length: usize, values: [i64; length]);
        sum += values.iter().sum::<i64>();
    }
    writeln!(output, "{sum}")?;
    output.flush()
}
