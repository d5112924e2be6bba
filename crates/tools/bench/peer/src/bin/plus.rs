use proconio::input;
use std::io::Write;

fn main() -> std::io::Result<()> {
    let mut source = peer::source();
    let mut output = peer::output();
    input!(from &mut source, count: usize);
    for _ in 0..count {
        input!(from &mut source, a: u64, b: u64);
        writeln!(output, "{}", a + b)?;
    }
    output.flush()
}
