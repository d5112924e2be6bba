//! An input as data, so that generating and shrinking can be shared, and pieces for generators.

use fastrand::Rng;
use itertools::Itertools;
use std::io::Write;
use std::iter::repeat_with;
use std::ops::RangeInclusive;

/// An input's records, in order.
pub type Model = Vec<Record>;

/// One line's worth of an input.
#[derive(Clone, Hash)]
pub struct Record {
    /// Empty unless the problem's records have names.
    pub name: String,
    /// The numbers, without any count of them.
    pub values: Vec<u32>,
}

impl From<Vec<u32>> for Record {
    fn from(values: Vec<u32>) -> Self {
        Self { name: String::new(), values }
    }
}

/// `count` on a line of its own, then a line for each record: what `opening` gives, and the values.
pub fn lay_out(count: usize, records: &[Record], opening: fn(&Record) -> String) -> Vec<u8> {
    let mut text = format!("{count}\n").into_bytes();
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
pub fn uniform(rng: &mut Rng, count: u32, range: RangeInclusive<u32>) -> Vec<u32> {
    repeat_with(|| rng.u32(range.clone())).take(count as usize).collect()
}

/// `count` different values from `range`: its two ends, small ones, and any.
pub fn pool(rng: &mut Rng, count: u32, range: RangeInclusive<u32>) -> Vec<u32> {
    let (least, most) = range.into_inner();
    let value = || match rng.u8(..8) {
        0 => least,
        1 => most,
        2..6 => rng.u32(least..=most.min(least + 20)),
        _ => rng.u32(least..=most),
    };
    repeat_with(value).unique().take(count as usize).collect()
}

/// `count` values from `pool`, with repeats.
pub fn draw(rng: &mut Rng, count: u32, pool: &[u32]) -> Vec<u32> {
    (0..count).map(|_| pool[rng.usize(..pool.len())]).collect()
}
