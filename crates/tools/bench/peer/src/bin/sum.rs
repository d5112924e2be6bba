use proconio::input;
use std::io::Write;

fn main() -> std::io::Result<()> {
    let mut source = peer::source();
    let mut output = peer::output();
    input!(from &mut source, count: usize);
    let mut sum = 0_i64;
    for _ in 0..count {
        input!(from &mut source, term: i64);
        sum = sum.wrapping_add(term);
    }
    writeln!(output, "{sum}")?;
    output.flush()
}
