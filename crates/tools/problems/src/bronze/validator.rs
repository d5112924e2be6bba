//! Holds an input to the statement.

use super::limits::{CONTESTANTS, EVENTS, TIME};
use crate::check::{Check, Line};

pub fn validate(header: &Line, records: &[Line], check: &mut Check) {
    let events = check.count(header, EVENTS);
    check.line_count(records, events, "lines of times");
    for line in records {
        check.amount(line.number, Some(CONTESTANTS), line.words.len(), "times");
        check.numbers(line.number, &line.words, TIME);
    }
}
