use proconio::{input, source::Source};
use std::io::Write;

fn main() -> std::io::Result<()> {
    let mut source = peer::source();
    let mut output = peer::output();
    input!(from &mut source, count: usize);
    let mut sum = 0;
    for _ in 0..count {
        let word = source.next_token_unwrap().as_bytes();
        sum += word.len() * word[0] as usize + word[word.len() - 1] as usize;
    }
    writeln!(output, "{sum}")?;
    output.flush()
}
