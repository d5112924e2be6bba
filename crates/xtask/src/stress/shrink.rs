//! Making a failing input as small as it will go.

use crate::cases::model::Model;
use crate::problem::Problem;
use anyhow::Result;
use itertools::Itertools;
use std::collections::HashSet;
use std::iter::successors;
use std::ops::Range;
use std::time::Instant;

/// Above this many values, trying every pair of them takes too long.
const FEW_VALUES: usize = 30;

/// Takes simpler models that still fail until there is none, and returns the last one's failure.
pub fn shrink<Failure>(
    mut model: Model,
    mut failure: Failure,
    deadline: Instant,
    failure_on: impl Fn(&Model) -> Result<Option<Failure>>,
) -> Result<Failure> {
    let mut tried = HashSet::new();
    loop {
        let mut candidates = simpler(&model)
            .take_while(|_| Instant::now() < deadline)
            .filter(|candidate| tried.insert(candidate.records.clone()));
        let found = candidates.find_map(|candidate| {
            failure_on(&candidate).map(|failure| Some((candidate, failure?))).transpose()
        });
        drop(candidates);
        match found.transpose()? {
            Some(smaller) => (model, failure) = smaller,
            None => return Ok(failure),
        }
    }
}

/// Models with fewer or lower values, the boldest first.
fn simpler(model: &Model) -> impl Iterator<Item = Model> {
    let size = model.size();
    let values = model.records.concat();
    let different = values.iter().copied().sorted().dedup().collect_vec();

    let fewer_records = spans(model.records.len()).map(|span| {
        let mut fewer = model.clone();
        fewer.records.drain(span);
        fewer
    });
    let without_value = different
        .clone()
        .into_iter()
        .map(|gone| edit(model, |_, value| (value != gone).then_some(value)));
    let without_span =
        spans(size).map(|span| edit(model, |at, value| (!span.contains(&at)).then_some(value)));
    // Some failures rest on two users being level, so they must lose tags together.
    let pairs = (0..size).flat_map(move |second| (0..second).map(move |first| [first, second]));
    let without_pair = pairs
        .take_while(move |_| size <= FEW_VALUES)
        .map(|pair| edit(model, |at, value| (!pair.contains(&at)).then_some(value)));
    let fewer_repeats = (1..FEW_VALUES).map(|count| without_repeats(model, count));
    // An event always has its ten times.
    let can_lose_values = model.problem != Problem::Bronze;
    let fewer_values = without_value
        .chain(without_span)
        .chain(fewer_repeats)
        .chain(without_pair)
        .take_while(move |_| can_lose_values);

    let all_lower = different.into_iter().flat_map(move |old| {
        lower(old)
            .map(move |new| edit(model, |_, value| Some(if value == old { new } else { value })))
    });
    let one_lower = values.into_iter().enumerate().flat_map(move |(place, old)| {
        lower(old)
            .map(move |new| edit(model, |at, value| Some(if at == place { new } else { value })))
    });
    fewer_records.chain(fewer_values).chain(all_lower).chain(one_lower)
}

/// Halves of `0..length`, then quarters, and so on down to single places.
fn spans(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = successors(Some(length.div_ceil(2).max(1)), |&width| {
        (width > 1).then_some(width.div_ceil(2))
    });
    widths.flat_map(move |width| {
        (0..length).step_by(width).map(move |start| start..length.min(start + width))
    })
}

/// The first few values, then ones that close in on `value` from below.
fn lower(value: u32) -> impl Iterator<Item = u32> {
    let gaps = successors(Some(value / 2), |gap| Some(gap / 2)).take_while(|&gap| gap > 0);
    (1..value.min(5)).chain(gaps.map(move |gap| value - gap))
}

/// Drops up to `count` repeated values from every record.
fn without_repeats(model: &Model, count: usize) -> Model {
    let mut fewer = model.clone();
    for record in &mut fewer.records {
        let (mut seen, mut to_drop) = (HashSet::new(), 0..count);
        record.retain(|&value| seen.insert(value) || to_drop.next().is_none());
    }
    fewer
}

/// Replaces or drops each value, given its place among all the model's values.
fn edit(model: &Model, change: impl Fn(usize, u32) -> Option<u32>) -> Model {
    let mut places = 0..;
    let mut record = |old: &Vec<u32>| {
        old.iter().zip(&mut places).filter_map(|(&value, at)| change(at, value)).collect()
    };
    Model { problem: model.problem, records: model.records.iter().map(&mut record).collect() }
}
