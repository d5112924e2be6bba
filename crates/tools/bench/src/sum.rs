//! The inputs for the library's example `sum`, which shows how fast any integers are read.

use fastrand::Rng;
use itertools::Itertools;

pub const NAME: &str = "sum";
const TERMS: usize = 2_000_000;

/// Draws one term.
pub type Term = fn(&mut Rng) -> i64;

pub const INPUTS: [(&str, Term); 4] = [
    ("to 10^7", |rng| rng.i64(0..=10_000_000)),
    ("to 10^9", |rng| rng.i64(0..=1_000_000_000)),
    ("mixed", |rng| {
        let (sign, digits) = (if rng.bool() { 1 } else { -1 }, rng.u32(1..=18));
        sign * rng.i64(0..10_i64.pow(digits))
    }),
    ("64-bit", |rng| rng.i64(..)),
];

/// An input and its answer.
pub fn case(term: Term, rng: &mut Rng) -> (Vec<u8>, Vec<u8>) {
    let terms = (0..TERMS).map(|_| term(rng)).collect_vec();
    let sum = terms.iter().copied().fold(0, i64::wrapping_add);
    (format!("{TERMS}\n{}\n", terms.iter().format(" ")).into(), format!("{sum}\n").into())
}
