//! The rule, written for nothing but clarity.

use crate::tokens::{Refusal, Tokens};

pub fn solve(input: &[u8]) -> Result<Vec<u8>, Refusal> {
    let mut tokens = Tokens::new(input);
    let mut ids = Vec::new();
    for _ in 0..tokens.number(10_000_000)? {
        let times = (0..10).map(|_| tokens.number(u32::MAX)).collect::<Result<Vec<_>, _>>()?;
        let mut sorted = times.clone();
        sorted.sort();
        let before = times.iter().take_while(|&&time| time != sorted[2]).count();
        ids.push((before + 1).to_string());
    }
    Ok(ids.join("\n").into_bytes())
}
