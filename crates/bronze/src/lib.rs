//! Who came third in each event.
//!
//! The bronze time is the third of the sorted times, equal times counted separately. The medal
//! goes to the lowest id that has this time, even if that contestant also tied for gold, because
//! the statement's reference program says so. Like that program, this one prints no final newline.

#![no_std]

use topk_core::{Answer, Error, Field, Rows, Scanner};

const CONTESTANTS: usize = 10;
const BRONZE: usize = 3;
const EVENTS: Field = Field::new("the number of events").at_most(10_000_000);
const TIME: Field = Field::new("finishing time");

/// Reads `T` and `T` events of ten times, and answers with one contestant's id per event.
pub fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let events = input.number(EVENTS)?;
    let mut answer = Answer::separated_by(b'\n');
    input.rows_of(TIME, events as usize, |times: Rows<CONTESTANTS>| {
        let positions = times.kth_smallest_positions::<BRONZE>();
        answer.extend(positions.iter().map(|position| position + 1));
    })?;
    Ok(answer)
}
