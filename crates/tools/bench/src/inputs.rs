//! The inputs on which the library's own programs race. Each starts with its count.

use fastrand::Rng;
use itertools::Itertools;
use std::ops::RangeInclusive;

const TERMS: usize = 2_000_000;
const RECORDS: usize = 1_000_000;
const VERTICES: usize = 200_000;
const BILLION: i64 = 1_000_000_000;

pub fn terms_to_ten_million(rng: &mut Rng) -> Vec<u8> {
    one_line(TERMS, || rng.i64(0..=10_000_000))
}

pub fn terms_to_a_billion(rng: &mut Rng) -> Vec<u8> {
    one_line(TERMS, || rng.i64(0..=BILLION))
}

pub fn mixed_terms(rng: &mut Rng) -> Vec<u8> {
    one_line(TERMS, || {
        let sign = if rng.bool() { 1 } else { -1 };
        let digits = rng.u32(1..=18);
        sign * rng.i64(0..10_i64.pow(digits))
    })
}

pub fn any_terms(rng: &mut Rng) -> Vec<u8> {
    one_line(TERMS, || rng.i64(..))
}

pub fn decimals(rng: &mut Rng) -> Vec<u8> {
    one_line(RECORDS, || format!("{:.6}", 2000.0 * rng.f64() - 1000.0))
}

/// Decimals, each in its shortest exact form.
pub fn long_decimals(rng: &mut Rng) -> Vec<u8> {
    one_line(RECORDS, || 2000.0 * rng.f64() - 1000.0)
}

pub fn count_of_terms(_: &mut Rng) -> Vec<u8> {
    format!("{TERMS}\n").into()
}

pub fn count_of_records(_: &mut Rng) -> Vec<u8> {
    format!("{RECORDS}\n").into()
}

pub fn short_lists(rng: &mut Rng) -> Vec<u8> {
    lines(RECORDS, || {
        let length = rng.usize(1..=4);
        format!("{length} {}", (0..length).map(|_| rng.i64(0..=BILLION)).format(" "))
    })
}

pub fn greek_words(rng: &mut Rng) -> Vec<u8> {
    lines(RECORDS, || word(rng, 7, 'α'..='ω'))
}

pub fn chinese_words(rng: &mut Rng) -> Vec<u8> {
    lines(RECORDS, || word(rng, 7, '一'..='龥'))
}

pub fn pairs(rng: &mut Rng) -> Vec<u8> {
    let most = 10_u64.pow(18);
    lines(RECORDS, || format!("{} {}", rng.u64(..=most), rng.u64(..=most)))
}

pub fn words(rng: &mut Rng) -> Vec<u8> {
    lines(RECORDS, || word(rng, 10, 'a'..='z'))
}

pub fn numbers_and_words(rng: &mut Rng) -> Vec<u8> {
    lines(RECORDS, || format!("{} {}", rng.i64(0..=BILLION), word(rng, 10, 'a'..='z')))
}

pub fn queries(rng: &mut Rng) -> Vec<u8> {
    lines(format!("{VERTICES} {RECORDS}"), || {
        let index = rng.usize(1..=VERTICES);
        match rng.u8(1..=3) {
            1 => format!("1 {index} {}", rng.i64(0..=BILLION)),
            2 => format!("2 {index}"),
            _ => format!("3 {index} {}", rng.usize(1..=VERTICES)),
        }
    })
}

pub fn edges(rng: &mut Rng) -> Vec<u8> {
    lines(format!("{VERTICES} {RECORDS}"), || {
        let [from, to] = [(); 2].map(|()| rng.usize(1..=VERTICES));
        format!("{from} {to} {}", rng.i64(-BILLION..=BILLION))
    })
}

fn word(rng: &mut Rng, most_letters: usize, alphabet: RangeInclusive<char>) -> String {
    (0..rng.usize(1..=most_letters)).map(|_| rng.char(alphabet.clone())).collect()
}

fn one_line<T: std::fmt::Display>(count: usize, value: impl FnMut() -> T) -> Vec<u8> {
    format!("{count}\n{}\n", std::iter::repeat_with(value).take(count).format(" ")).into()
}

fn lines(header: impl std::fmt::Display, line: impl FnMut() -> String) -> Vec<u8> {
    format!("{header}\n{}\n", std::iter::repeat_with(line).take(RECORDS).format("\n")).into()
}
