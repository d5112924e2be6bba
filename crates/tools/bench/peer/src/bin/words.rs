use proconio::input;
use std::io::Write;

fn main() -> std::io::Result<()> {
    let mut source = peer::source();
    let mut output = peer::output();
    input!(from &mut source, count: usize);
    let mut sum = 0;
    for _ in 0..count {
        input!(from &mut source, word: String);
        let bytes = word.as_bytes();
        sum += bytes.len() * usize::from(bytes[0]) + usize::from(bytes[bytes.len() - 1]);
    }
    writeln!(output, "{sum}")?;
    output.flush()
}
