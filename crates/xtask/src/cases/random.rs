//! Random inputs: the building blocks, and the tie-heavy cases of a stress test.

use super::model::{Model, Record};
use crate::problem::*;
use fastrand::Rng;
use itertools::Itertools;
use std::iter::repeat_with;
use std::ops::RangeInclusive;

pub fn values(rng: &mut Rng, count: u32, range: RangeInclusive<u32>) -> Record {
    repeat_with(|| rng.u32(range.clone())).take(count as usize).collect()
}

/// `likes` shuffled tags, of which exactly `different` differ.
pub fn tags(rng: &mut Rng, likes: u32, different: u32, range: RangeInclusive<u32>) -> Record {
    let mut tags: Record =
        repeat_with(|| rng.u32(range.clone())).unique().take(different as usize).collect();
    tags.extend((different..likes).map(|_| tags[rng.usize(..different as usize)]).collect_vec());
    rng.shuffle(&mut tags);
    tags
}

pub fn events(rng: &mut Rng, count: u32, times: RangeInclusive<u32>) -> Vec<Record> {
    (0..count).map(|_| values(rng, BRONZE_CONTESTANTS as u32, times.clone())).collect()
}

/// Adds visits until the four busiest servers all differ, as sch promises. It adds at most six.
pub fn break_ties(ids: &mut Record) {
    let counts = ids.iter().copied().counts();
    let busiest = counts.into_iter().map(|(id, count)| (count, id)).sorted().rev().take(PLACES + 1);
    let mut below = 0;
    for (count, id) in busiest.collect_vec().into_iter().rev() {
        below = count.max(below + 1);
        ids.extend(std::iter::repeat_n(id, below - count));
    }
}

/// A case of roughly `scale` records or servers, drawn from few values so that ties are common.
/// Unless it may go `beyond` the statement, it keeps every promise.
pub fn tie_heavy(problem: Problem, rng: &mut Rng, scale: u32, beyond: bool) -> Model {
    let records = match problem {
        Problem::Sch => {
            let count = PLACES as u32 + rng.u32(..=scale);
            let servers = pool(rng, count, if beyond { 0..=10_000_000 } else { SCH_IDS });
            let mut ids = servers.clone();
            let extra = rng.u32(..=8 * scale);
            ids.extend(draw(rng, extra, &servers));
            if !beyond {
                break_ties(&mut ids);
            }
            rng.shuffle(&mut ids);
            vec![ids]
        }
        Problem::Praise => {
            let count = 2 + rng.u32(..=scale);
            let tags = pool(rng, count, if beyond { 0..=u32::MAX } else { PRAISE_TAGS });
            let users = rng.u32(1..=(3 + scale).min(*PRAISE_USERS.end()));
            let mut user = |_| {
                let likes = rng.u32(u32::from(!beyond)..=(4 + 2 * scale).min(*PRAISE_LIKES.end()));
                draw(rng, likes, &tags)
            };
            let users = (0..users).map(&mut user);
            if beyond {
                users.collect()
            } else {
                users.unique_by(|tags| (tags.iter().unique().count(), tags.len())).collect()
            }
        }
        Problem::Bronze => {
            let count = rng.u32(1..=12);
            let times =
                pool(rng, count, if beyond { 0..=u32::MAX } else { 1..=*BRONZE_TIMES.end() });
            (0..rng.u32(1..=scale)).map(|_| draw(rng, BRONZE_CONTESTANTS as u32, &times)).collect()
        }
    };
    Model { problem, records }
}

/// Different values from `range`: its two ends, small ones, and any.
fn pool(rng: &mut Rng, count: u32, range: RangeInclusive<u32>) -> Vec<u32> {
    let (least, most) = range.into_inner();
    let value = || match rng.u8(..8) {
        0 => least,
        1 => most,
        2..6 => rng.u32(least..=least + 20),
        _ => rng.u32(least..=most),
    };
    repeat_with(value).unique().take(count as usize).collect()
}

fn draw(rng: &mut Rng, count: u32, pool: &[u32]) -> Record {
    (0..count).map(|_| pool[rng.usize(..pool.len())]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stress_cases_keep_the_statements_promises() {
        let mut rng = Rng::with_seed(1);
        for (problem, run) in Problem::ALL.into_iter().cartesian_product(0..600) {
            let text = tie_heavy(problem, &mut rng, 1 + run * run / 1000, false).text();
            assert_eq!(crate::validate::violations(problem, &text), [], "{}", text.escape_ascii());
        }
    }
}
