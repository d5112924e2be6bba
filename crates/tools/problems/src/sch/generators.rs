//! Inputs made from a seed. The model is one record, of all the ids.

use super::limits::{ID, PLACES, VISITS};
use crate::model::{Model, Record, draw, lay_out, pool, uniform, with_crlf};
use crate::problem::{Benchmark, Extreme, Role};
use fastrand::Rng;
use itertools::Itertools;
use std::iter::repeat_n;

/// The most visits that `break_ties` adds.
const TIE_BREAKERS: i64 = 6;
const LARGE: i64 = 10_000_000;

pub const EXTREMES: &[Extreme] = &[
    ("uniform", |rng| full(uniform(rng, VISITS.most - TIE_BREAKERS, ID.range()))),
    ("every-id-falling", |_| {
        full(ID.range().rev().cycle().take((VISITS.most - TIE_BREAKERS) as usize).collect())
    }),
    ("nearly-one-id", |_| full(vec![1, 2, ID.most])),
    // In a counter of 16 bits, the leader's count wraps round to less than any other.
    ("count-past-32767", |rng| with_counts(rng, [32_769, 4, 3, 2])),
    ("count-past-65535", |rng| with_counts(rng, [65_537, 4, 3, 2])),
];

pub const BENCHMARKS: &[Benchmark] = &[
    ("statement size", Role::Small, |rng| any_ids(rng, VISITS.most)),
    ("tenth of large", Role::Other, |rng| any_ids(rng, LARGE / 10)),
    ("large", Role::Large, |rng| any_ids(rng, LARGE)),
    // There are only two lines, so each id gets its own.
    ("large, CRLF", Role::Other, |rng| with_crlf(&any_ids(rng, LARGE), b" \n")),
    ("one id", Role::Other, |_| {
        text(&[[vec![1, 2], vec![7777; LARGE as usize - 2]].concat().into()])
    }),
    ("mixed widths", Role::Other, |rng| {
        let id = |_| {
            let digits = rng.u32(1..=4);
            rng.i64(10_i64.pow(digits - 1)..=10_i64.pow(digits))
        };
        text(&[(0..LARGE).map(id).collect_vec().into()])
    }),
];

pub fn text(model: &[Record]) -> Vec<u8> {
    lay_out(model[0].values.len(), model, |_| String::new())
}

pub fn random(rng: &mut Rng, scale: i64, beyond: bool) -> Model {
    let count = PLACES as i64 + rng.i64(0..=scale);
    let extra = rng.i64(0..=8 * scale);
    let servers = pool(rng, count, if beyond { 0..=10_000_000 } else { ID.range() });
    let mut ids = [draw(rng, extra, &servers), servers].concat();
    if !beyond {
        break_ties(&mut ids);
    }
    rng.shuffle(&mut ids);
    vec![ids.into()]
}

fn any_ids(rng: &mut Rng, count: i64) -> Vec<u8> {
    text(&[uniform(rng, count, ID.range()).into()])
}

fn with_counts(rng: &mut Rng, counts: [usize; 4]) -> Model {
    let servers = pool(rng, 4, ID.range()).into_iter().zip(counts);
    let mut ids = servers.flat_map(|(id, count)| repeat_n(id, count)).collect_vec();
    rng.shuffle(&mut ids);
    vec![ids.into()]
}

/// Fills the log with visits to the busiest server, which break no promise.
fn full(mut ids: Vec<i64>) -> Model {
    let busiest = break_ties(&mut ids);
    ids.resize(VISITS.most as usize, busiest);
    vec![ids.into()]
}

/// Adds visits until the four busiest servers all differ, and returns the busiest.
fn break_ties(ids: &mut Vec<i64>) -> i64 {
    let counts = ids.iter().copied().counts().into_iter().map(|(id, count)| (count, id));
    let busiest = counts.sorted().rev().take(PLACES + 1).collect_vec();
    let mut below = 0;
    for &(count, id) in busiest.iter().rev() {
        below = count.max(below + 1);
        ids.extend(repeat_n(id, below - count));
    }
    busiest[0].1
}
