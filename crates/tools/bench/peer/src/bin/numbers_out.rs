use proconio::input;
use std::io::Write;

fn main() -> std::io::Result<()> {
    let mut source = peer::source();
    let mut output = peer::output();
    input!(from &mut source, count: usize);
    let mut state = 1_u64;
    for _ in 0..count {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1);
        writeln!(output, "{}", ((state >> 32) * 1_000_000_000) >> 32)?;
    }
    output.flush()
}
