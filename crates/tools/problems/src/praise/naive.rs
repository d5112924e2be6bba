//! The rule, written for nothing but clarity.

use crate::tokens::{Refusal, Tokens};
use std::cmp::Reverse;
use std::collections::BTreeSet;

pub fn solve(input: &[u8]) -> Result<Vec<u8>, Refusal> {
    let words = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let mut tokens = Tokens::new(input);
    let first = tokens.clone().word().unwrap_or_default().to_ascii_lowercase();
    let count = match words.iter().position(|word| word.as_bytes() == first) {
        Some(index) => tokens.word().map(|_| index as u32 + 1)?,
        None => tokens.number(u32::MAX)?,
    };
    let mut users = Vec::new();
    for record in 0..count {
        let name = tokens.word()?;
        let likes = tokens.number(1_000_000)?;
        let tags =
            (0..likes).map(|_| tokens.number(u32::MAX)).collect::<Result<BTreeSet<_>, _>>()?;
        users.push((Reverse(tags.len()), likes, record, name));
    }
    users.sort();
    let names = [0, 1, 2].map(|place| users.get(place).map_or(&b"-"[..], |user| user.3));
    Ok([names.join(&b' '), vec![b'\n']].concat())
}
