//! The benchmark's inputs, each made from the same seed.

use crate::cases::model::{Model, Record};
use crate::cases::random::{events, tags, values};
use crate::problem::Problem::{self, Bronze, Praise, Sch};
use crate::problem::{PRAISE_NAME_LENGTH, PRAISE_TAGS, SCH_IDS};
use fastrand::Rng;

const SEED: u64 = 1;

/// The content of an input.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Statement,
    Tenth,
    Large,
    Crlf,
    Pipe,
    OneId,
    MixedWidths,
    Rising,
    TinyK,
    LongTimes,
}

impl Shape {
    pub fn of(problem: Problem) -> Vec<Self> {
        let own: &[Self] = match problem {
            Sch => &[Self::OneId, Self::MixedWidths],
            Praise => &[Self::Rising, Self::TinyK],
            Bronze => &[Self::LongTimes],
        };
        [&[Self::Statement, Self::Tenth, Self::Large, Self::Crlf, Self::Pipe], own].concat()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Statement => "statement size",
            Self::Tenth => "tenth of large",
            Self::Large => "large",
            Self::Crlf => "large, CRLF",
            Self::Pipe => "large, pipe",
            Self::OneId => "one id",
            Self::MixedWidths => "mixed widths",
            Self::Rising => "rising order",
            Self::TinyK => "tiny K",
            Self::LongTimes => "times to 10^9",
        }
    }

    pub fn generate(self, problem: Problem) -> Vec<u8> {
        let records = self.records(problem, &mut Rng::with_seed(SEED));
        let text = Model { problem, records }.text_with_names_of(*PRAISE_NAME_LENGTH.end());
        if self != Self::Crlf {
            return text;
        }
        // sch has only two lines, so there each id gets its own.
        let ends_line = |byte: &u8| *byte == b'\n' || problem == Sch && *byte == b' ';
        text.split(ends_line).collect::<Vec<_>>().join(&b"\r\n"[..])
    }

    fn records(self, problem: Problem, rng: &mut Rng) -> Vec<Record> {
        let (statement, large) = match problem {
            Sch => (100_000, 10_000_000),
            Praise => (100, 10_000),
            Bronze => (100_000, 2_000_000),
        };
        let count = match self {
            Self::Statement => statement,
            Self::Tenth => large / 10,
            _ => large,
        };
        match (problem, self) {
            (_, Self::OneId) => vec![[vec![1, 2], vec![7777; count as usize - 2]].concat()],
            (_, Self::MixedWidths) => {
                let id = |_| {
                    let digits = rng.u32(1..=4);
                    rng.u32(10_u32.pow(digits - 1)..=10_u32.pow(digits))
                };
                vec![(0..count).map(id).collect()]
            }
            (_, Self::Rising) => {
                // With a repeat for a last tag, no user can be ruled out before the end.
                let user = |user| {
                    let mut tags = tags(rng, 999, 500 + user * 500 / count, PRAISE_TAGS);
                    tags.push(tags[0]);
                    tags
                };
                (0..count).map(user).collect()
            }
            (_, Self::TinyK) => {
                (0..50 * count).map(|user| values(rng, 1 + user % 3, PRAISE_TAGS)).collect()
            }
            (_, Self::LongTimes) => events(rng, count / 2, 1..=1_000_000_000),
            (Sch, _) => vec![values(rng, count, SCH_IDS)],
            (Praise, _) => {
                let user = |_| {
                    let different = rng.u32(500..=1000);
                    tags(rng, 1000, different, PRAISE_TAGS)
                };
                (0..count).map(user).collect()
            }
            (Bronze, _) => events(rng, count, 1..=30),
        }
    }
}
