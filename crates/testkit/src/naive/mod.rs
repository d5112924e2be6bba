//! The three rules, written for nothing but clarity. They share no code with the real solvers.

mod tokens;

pub use tokens::{Refusal, Tokens};

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// Takes the whole input and gives the exact bytes of the answer.
pub type Solver = fn(&[u8]) -> Result<Vec<u8>, Refusal>;

/// The three most visited servers.
pub fn sch(input: &[u8]) -> Result<Vec<u8>, Refusal> {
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

/// The three users who liked the most different tags.
pub fn praise(input: &[u8]) -> Result<Vec<u8>, Refusal> {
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

/// Who came third in each event.
pub fn bronze(input: &[u8]) -> Result<Vec<u8>, Refusal> {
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
