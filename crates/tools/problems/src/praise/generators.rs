//! Inputs made from a seed. The model has a record for each user.

use super::limits::{LIKES, NAME_LENGTH, TAG, USERS};
use crate::model::{Model, Record, draw, lay_out, pool, uniform, with_crlf};
use crate::problem::{Benchmark, Extreme, Role};
use fastrand::Rng;
use itertools::Itertools;
use std::iter::repeat_with;
use std::ops::RangeInclusive;

const LARGE: i64 = 10_000;

pub const EXTREMES: &[Extreme] = &[
    ("random", |rng| {
        let mut different = (LIKES.most / 2..=LIKES.most).collect_vec();
        rng.shuffle(&mut different);
        users(rng, USERS.most, |rng, user| {
            tags(rng, LIKES.most, different[user as usize], TAG.range())
        })
    }),
    ("rising", |rng| rising(rng, TAG.range())),
    ("largest-tags", |rng| rising(rng, TAG.most - LIKES.most + 1..=TAG.most)),
    // Multiples of a power of two meet in the slots of a careless hash table.
    ("colliding-tags-tied", |rng| {
        let tag = |like| (like % (LIKES.most - USERS.most) + 1) << 13;
        users(rng, USERS.most, |_, user| (0..LIKES.most - user).map(tag).collect())
    }),
];

pub const BENCHMARKS: &[Benchmark] = &[
    ("statement size", Role::Small, |rng| any_users(rng, USERS.most)),
    ("tenth of large", Role::Other, |rng| any_users(rng, LARGE / 10)),
    ("large", Role::Large, |rng| any_users(rng, LARGE)),
    ("large, CRLF", Role::Other, |rng| with_crlf(&any_users(rng, LARGE), b"\n")),
    // With a repeat for a last tag, no user can be ruled out before the end.
    ("rising order", Role::Hard, |rng| {
        text(&users(rng, LARGE, |rng, user| {
            let mut tags = tags(rng, 999, 500 + user * 500 / LARGE, TAG.range());
            tags.push(tags[0]);
            tags
        }))
    }),
    ("tiny K", Role::Other, |rng| {
        text(&users(rng, 50 * LARGE, |rng, user| uniform(rng, 1 + user % 3, TAG.range())))
    }),
];

pub fn text(model: &[Record]) -> Vec<u8> {
    lay_out(model.len(), model, |user| format!("{} {} ", user.name, user.values.len()))
}

pub fn random(rng: &mut Rng, scale: i64, beyond: bool) -> Model {
    let count = 2 + rng.i64(0..=scale);
    let users = rng.i64(1..=(3 + scale).min(USERS.most));
    let tags = pool(rng, count, if beyond { 0..=u32::MAX.into() } else { TAG.range() });
    let user = |_| {
        let letters = rng.i64(NAME_LENGTH.range());
        let likes = rng.i64(i64::from(!beyond)..=(4 + 2 * scale).min(LIKES.most));
        Record { name: name(rng, letters), values: draw(rng, likes, &tags) }
    };
    let users = (0..users).map(user);
    if beyond {
        return users.collect();
    }
    let rank = |user: &Record| (user.values.iter().unique().count(), user.values.len());
    users.unique_by(rank).unique_by(|user| user.name.clone()).collect()
}

fn any_users(rng: &mut Rng, count: i64) -> Vec<u8> {
    text(&users(rng, count, |rng, _| {
        let different = rng.i64(LIKES.most / 2..=LIKES.most);
        tags(rng, LIKES.most, different, TAG.range())
    }))
}

/// Each user has one more different tag than the one before, and the last has no repeat.
fn rising(rng: &mut Rng, range: RangeInclusive<i64>) -> Model {
    users(rng, USERS.most, |rng, user| {
        tags(rng, LIKES.most, LIKES.most - USERS.most + user + 1, range.clone())
    })
}

/// Users with the longest names.
fn users(rng: &mut Rng, count: i64, tags_of: impl Fn(&mut Rng, i64) -> Vec<i64>) -> Model {
    (0..count)
        .map(|user| Record { name: name(rng, NAME_LENGTH.most), values: tags_of(rng, user) })
        .collect()
}

fn name(rng: &mut Rng, letters: i64) -> String {
    (0..letters).map(|_| rng.lowercase()).collect()
}

/// `likes` shuffled tags, of which exactly `different` differ.
fn tags(rng: &mut Rng, likes: i64, different: i64, range: RangeInclusive<i64>) -> Vec<i64> {
    let mut tags =
        repeat_with(|| rng.i64(range.clone())).unique().take(different as usize).collect_vec();
    tags.extend(draw(rng, likes - different, &tags));
    rng.shuffle(&mut tags);
    tags
}
