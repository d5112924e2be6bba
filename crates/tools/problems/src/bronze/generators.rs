//! Inputs made from a seed. The model has a record for each event.

use super::limits::{CONTESTANTS, EVENTS, TIME};
use crate::model::{Model, Record, draw, lay_out, pool, uniform, with_crlf};
use crate::problem::{Benchmark, Extreme, Role};
use fastrand::Rng;
use std::ops::RangeInclusive;

/// The statement gives no least time, so no case blames a program that takes 0 to mean "none".
const TIMES: RangeInclusive<i64> = 1..=TIME.most;
const LARGE: i64 = 2_000_000;

pub const EXTREMES: &[Extreme] = &[
    ("uniform", |rng| events(rng, EVENTS.most, TIMES)),
    ("many-ties", |rng| events(rng, EVENTS.most, TIME.most - 2..=TIME.most)),
    ("falling", |_| {
        let times: Vec<i64> = TIMES.rev().take(CONTESTANTS as usize).collect();
        vec![times.into(); EVENTS.most as usize]
    }),
];

pub const BENCHMARKS: &[Benchmark] = &[
    ("statement size", Role::Small, |rng| text(&events(rng, EVENTS.most, TIMES))),
    ("tenth of large", Role::Other, |rng| text(&events(rng, LARGE / 10, TIMES))),
    ("large", Role::Large, |rng| text(&events(rng, LARGE, TIMES))),
    ("large, CRLF", Role::Other, |rng| with_crlf(&text(&events(rng, LARGE, TIMES)), b"\n")),
    ("times to 10^9", Role::Other, |rng| text(&events(rng, LARGE / 2, 1..=1_000_000_000))),
];

pub fn text(model: &[Record]) -> Vec<u8> {
    lay_out(model.len(), model, |_| String::new())
}

pub fn random(rng: &mut Rng, scale: i64, beyond: bool) -> Model {
    let count = rng.i64(1..=12);
    let times = pool(rng, count, if beyond { 0..=u32::MAX.into() } else { TIMES });
    (0..rng.i64(1..=scale)).map(|_| draw(rng, CONTESTANTS, &times).into()).collect()
}

fn events(rng: &mut Rng, count: i64, times: RangeInclusive<i64>) -> Model {
    (0..count).map(|_| uniform(rng, CONTESTANTS, times.clone()).into()).collect()
}
