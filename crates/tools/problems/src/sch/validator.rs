//! Holds an input to the statement.

use super::limits::{ID, PLACES, VISITS};
use crate::check::{Check, Line};
use std::cmp::Reverse;
use std::collections::BTreeMap;

pub fn validate(header: &Line, records: &[Line], check: &mut Check) {
    let promised = check.count(header, VISITS);
    check.line_count(records, Some(1), "line of ids");
    let mut visits = BTreeMap::<i64, usize>::new();
    for id in records.iter().flat_map(|line| check.numbers(line.number, &line.words, ID)) {
        *visits.entry(id).or_default() += 1;
    }
    check.amount(2, promised, records.iter().map(|line| line.words.len()).sum(), "ids");

    let mut busiest: Vec<(i64, usize)> = visits.into_iter().collect();
    busiest.sort_by_key(|&(_, count)| Reverse(count));
    if busiest.len() < PLACES {
        check.flag(
            2,
            format!("expected at least {PLACES} different servers, found {}", busiest.len()),
        );
    }
    for pair in busiest.windows(2).take(PLACES) {
        let (first, count) = pair[0];
        let (second, next_count) = pair[1];
        if count != next_count {
            continue;
        }
        check.flag(
            2,
            format!(
                "servers {first} and {second} tie among the top four, with {count} visits each"
            ),
        );
    }
}
