//! What the statement leaves unsaid.

use super::limits::CONTESTANTS;
use crate::problem::Mismatch;
use crate::tokens::Tokens;
use itertools::Itertools;

const TIE_RULE: &str = "the statement is silent on ties for gold or silver; the rule is the reference program's: \
                        take the third of the sorted times, then the lowest id that has it";

/// Shows the event at fault, and gives the rule for ties if another rule would explain the answer.
pub fn on_wrong_answer(mismatch: &Mismatch) -> Vec<String> {
    let mut tokens = Tokens::new(mismatch.input);
    let width = CONTESTANTS as usize;
    let numbers = std::iter::from_fn(|| tokens.number(u32::MAX).ok());
    let times = numbers.skip(1 + mismatch.line * width).take(width).collect_vec();
    if times.len() < width {
        return Vec::new();
    }
    let mut notes = Vec::new();
    if mismatch.line > 0 {
        notes.push(format!("event {} has the times {}", mismatch.line + 1, times.iter().join(" ")));
    }

    let sorted = times.iter().sorted().collect_vec();
    let third_distinct = sorted.iter().copied().dedup().nth(2);
    let id = str::from_utf8(mismatch.actual).ok().and_then(|id| id.trim().parse::<usize>().ok());
    let chosen = id.and_then(|id| times.get(id.checked_sub(1)?));
    let has_tie = sorted[0] == sorted[1] || sorted[1] == sorted[2];
    if has_tie && chosen.is_some() && [Some(sorted[2]), third_distinct].contains(&chosen) {
        notes.push(TIE_RULE.into());
    }
    notes
}

pub fn on_final_newline(output: &[u8]) -> Option<&'static str> {
    output
        .ends_with(b"\n")
        .then_some("NPTEL may report a newline after the last id as a presentation error")
}
