//! The three most visited servers.
//!
//! Ids are small enough to index a table, so one pass counts the visits and a pass over the table
//! picks the three busiest. The table is walked in rising order of id, and an earlier offer keeps
//! its place, so equal counts go to the lower id.

#![no_std]

use topk_core::{Answer, Error, Field, Frequencies, Scanner, TopK};

const PLACES: usize = 3;
const MAX_ID: u32 = 10_000_000;
const VISITS: Field = Field::new("the number of visits");
const SERVER: Field = Field::new("server id").at_most(MAX_ID);

/// Reads `N` and `N` server ids, and answers with the three most frequent ids.
pub fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let visits = input.number(VISITS)?;
    let mut visits_by_server = Frequencies::up_to(MAX_ID);
    input.numbers(SERVER, visits, |ids| visits_by_server.add(ids))?;

    let mut busiest = TopK::new(PLACES);
    for (id, count) in visits_by_server.iter() {
        busiest.offer(count, id);
    }
    let ids = busiest.into_items();
    if ids.len() < PLACES {
        return Err(input.error("at least 3 different servers", ids.len()));
    }

    let mut answer = Answer::new();
    answer.extend(ids);
    answer.end_line();
    Ok(answer)
}
