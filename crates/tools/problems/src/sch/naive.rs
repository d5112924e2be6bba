//! The rule, written for nothing but clarity.

use crate::tokens::{Refusal, Tokens};
use std::cmp::Reverse;
use std::collections::BTreeMap;

pub fn solve(input: &[u8]) -> Result<Vec<u8>, Refusal> {
    let mut tokens = Tokens::new(input);
    let mut visits = BTreeMap::<u32, u64>::new();
    for _ in 0..tokens.number(u32::MAX)? {
        *visits.entry(tokens.number(10_000_000)?).or_default() += 1;
    }
    let mut ids: Vec<u32> = visits.keys().copied().collect();
    ids.sort_by_key(|&id| (Reverse(visits[&id]), id));
    match ids[..] {
        [first, second, third, ..] => Ok(format!("{first} {second} {third}\n").into_bytes()),
        _ => Err(tokens.refuse_here()),
    }
}
