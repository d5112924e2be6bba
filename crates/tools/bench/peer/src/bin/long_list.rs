use proconio::input;
use std::io::Write;

fn main() -> std::io::Result<()> {
    let mut source = peer::source();
    let mut output = peer::output();
    input!(from &mut source, count: usize, terms: [i64; count]);
    writeln!(output, "{}", terms.into_iter().fold(0, i64::wrapping_add))?;
    output.flush()
}
