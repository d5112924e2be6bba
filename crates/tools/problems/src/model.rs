//! An input as data, so that generating and shrinking can be shared, and pieces for generators.

use fastrand::Rng;
use itertools::Itertools;
use std::fmt::Display;
use std::io::Write;
use std::iter::repeat_with;
use std::ops::RangeInclusive;

/// An input's records, in order.
pub type Model = Vec<Record>;

/// One line's worth of an input.
#[derive(Clone, Hash)]
pub struct Record {
    /// The record's name. It is empty unless the problem's records have names.
    pub name: String,
    /// The numbers, without any count of them.
    pub values: Vec<i64>,
}

impl From<Vec<i64>> for Record {
    fn from(values: Vec<i64>) -> Self {
        Self { name: String::new(), values }
    }
}

/// The first line, then a line for each record: what `opening` gives, and the values.
pub fn lay_out(
    header: impl Display,
    records: &[Record],
    opening: fn(&Record) -> String,
) -> Vec<u8> {
    let mut text = format!("{header}\n").into_bytes();
    for record in records {
        writeln!(text, "{}{}", opening(record), record.values.iter().format(" "))
            .expect("it is in memory");
    }
    text
}

/// The text with CR LF for each of the bytes `ends`.
pub fn with_crlf(text: &[u8], ends: &[u8]) -> Vec<u8> {
    text.split(|byte| ends.contains(byte)).collect_vec().join(&b"\r\n"[..])
}

/// `count` values, each as likely as any other.
pub fn uniform(rng: &mut Rng, count: i64, range: RangeInclusive<i64>) -> Vec<i64> {
    repeat_with(|| rng.i64(range.clone())).take(count as usize).collect()
}

/// `count` different values from `range`, or all that it has: its two ends, low ones, and any.
pub fn pool(rng: &mut Rng, count: i64, range: RangeInclusive<i64>) -> Vec<i64> {
    let (least, most) = range.into_inner();
    let value = || match rng.u8(..8) {
        0 => least,
        1 => most,
        2..6 => rng.i64(least..=most.min(least.saturating_add(20))),
        _ => rng.i64(least..=most),
    };
    let count = (count as u64).min(most.abs_diff(least).saturating_add(1));
    repeat_with(value).unique().take(count as usize).collect()
}

/// `count` values from `pool`, with repeats.
pub fn draw(rng: &mut Rng, count: i64, pool: &[i64]) -> Vec<i64> {
    (0..count).map(|_| pool[rng.usize(..pool.len())]).collect()
}
