//! The steps that shrink an input of the project's own problems, which is a list of records.

use crate::model::{Model, Record};
use itertools::Itertools;
use shrink::{FEW, halvings, lower};
use std::collections::HashSet;
use std::ops::Range;

type Edit = shrink::Edit<Record>;

/// Whether a model has lost all its records, or all the values of one. No layout need expect that.
pub fn is_hollow(model: &[Record]) -> bool {
    model.is_empty() || model.iter().any(|record| record.values.is_empty())
}

/// Sets every value to 1, for failures that rest on size alone. Drops of one length are then all the same.
pub fn level_values(_: &[Record]) -> Vec<Edit> {
    edits([()], |model: &mut Model, ()| model.iter_mut().for_each(|record| record.values.fill(1)))
}

/// Drops runs of records.
pub fn drop_records(model: &[Record]) -> Vec<Edit> {
    edits(spans(model.len()), |model: &mut Model, span| drop(model.drain(span.clone())))
}

/// Drops all the copies of some values.
pub fn drop_all_copies(model: &[Record]) -> Vec<Edit> {
    let different = different_values(model);
    let ranges = spans(different.len()).map(|span| different[span.start]..=different[span.end - 1]);
    edits(ranges, |model: &mut Model, gone| retain(model, |_, value| !gone.contains(&value)))
}

/// Sorts each record, after which a drop from anywhere in a run of equal values is the same drop.
pub fn sort_values(_: &[Record]) -> Vec<Edit> {
    edits([()], |model: &mut Model, ()| model.iter_mut().for_each(|record| record.values.sort()))
}

/// Drops runs of values.
pub fn drop_values(model: &[Record]) -> Vec<Edit> {
    edits(spans(values(model).count()), |model: &mut Model, span| {
        retain(model, |at, _| !span.contains(&at))
    })
}

/// Drops some of the copies of one value, for failures that rest on how often it comes.
pub fn drop_some_copies(model: &[Record]) -> Vec<Edit> {
    let counts = values(model).counts().into_iter().sorted().take(FEW);
    let drops = counts.flat_map(|(value, count)| halvings(count).map(move |count| (value, count)));
    edits(drops, |model: &mut Model, &(gone, count)| {
        let mut to_drop = 0..count;
        retain(model, |_, value| value != gone || to_drop.next().is_none());
    })
}

/// Drops values from several records at once, for failures that rest on those being level.
pub fn drop_together(model: &[Record]) -> Vec<Edit> {
    let mut all = edits(1..FEW, |model: &mut Model, &count| {
        for record in model {
            let mut seen = HashSet::new();
            let mut to_drop = 0..count;
            record.values.retain(|&value| seen.insert(value) || to_drop.next().is_none());
        }
    });
    let size = Some(values(model).count()).filter(|&size| size <= FEW).unwrap_or(0);
    let pairs = (0..size).flat_map(|second| (0..second).map(move |first| [first, second]));
    all.extend(edits(pairs, |model: &mut Model, pair| retain(model, |at, _| !pair.contains(&at))));
    all
}

/// Brings all the copies of a value nearer to zero, then single values.
pub fn lower_values(model: &[Record]) -> Vec<Edit> {
    let all_copies = different_values(model).into_iter().map(|old| (None, old));
    let is_small = values(model).count() <= FEW;
    let single = values(model).enumerate().filter(|_| is_small).map(|(at, old)| (Some(at), old));
    let changes = all_copies.take(FEW).chain(single);
    let changes = changes.flat_map(|(place, old)| lower(old).map(move |new| (place, old, new)));
    edits(changes, |model: &mut Model, &(place, old, new)| {
        for (at, value) in model.iter_mut().flat_map(|record| &mut record.values).enumerate() {
            if *value == old && place.is_none_or(|place| place == at) {
                *value = new;
            }
        }
    })
}

/// Shortens names, and keeps them different.
pub fn shorten_names(model: &[Record]) -> Vec<Edit> {
    let shorter = model.iter().enumerate().take(FEW).flat_map(|(index, record)| {
        (1..record.name.len()).map(move |length| (index, record.name[..length].to_string()))
    });
    let unused = shorter.filter(|(_, name)| model.iter().all(|record| record.name != *name));
    edits(unused, |model: &mut Model, (index, name)| model[*index].name.clone_from(name))
}

fn edits<T: 'static>(choices: impl IntoIterator<Item = T>, apply: fn(&mut Model, &T)) -> Vec<Edit> {
    choices.into_iter().map(|choice| Edit::sure(move |model| apply(model, &choice))).collect()
}

fn values(model: &[Record]) -> impl Iterator<Item = i64> {
    model.iter().flat_map(|record| record.values.iter().copied())
}

fn different_values(model: &[Record]) -> Vec<i64> {
    values(model).sorted().dedup().collect()
}

/// Keeps the values that `keep` accepts, given their place among all the model's values.
fn retain(model: &mut Model, mut keep: impl FnMut(usize, i64) -> bool) {
    let mut places = 0..;
    for record in model {
        record.values.retain(|&value| places.next().is_some_and(|at| keep(at, value)));
    }
}

/// A failure may well need 65,536 values, so few spans of each width are tried.
fn spans(length: usize) -> impl Iterator<Item = Range<usize>> {
    shrink::spans(length, 4)
}
