//! Each problem's limits and rules, as its statement and its judge set them.

use clap::ValueEnum;
use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;
use testkit::naive;

pub const MEGABYTE: u64 = 1 << 20;
pub const PLACES: usize = 3;

pub const SCH_VISITS: RangeInclusive<u32> = 3..=100_000;
pub const SCH_IDS: RangeInclusive<u32> = 1..=10_000;
pub const PRAISE_USERS: RangeInclusive<u32> = 1..=100;
pub const PRAISE_NAME_LENGTH: RangeInclusive<usize> = 1..=8;
pub const PRAISE_LIKES: RangeInclusive<u32> = 1..=1_000;
pub const PRAISE_TAGS: RangeInclusive<u32> = 1..=10_000_000;
/// The statement gives no limit; this is what its reference program has room for.
pub const BRONZE_EVENTS: RangeInclusive<u32> = 1..=100_000;
pub const BRONZE_CONTESTANTS: usize = 10;
pub const BRONZE_TIMES: RangeInclusive<u32> = 0..=30;

/// DMOJ's default, in characters. The C files are ASCII.
pub const C_SOURCE_LIMIT: usize = 65_536;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, ValueEnum)]
pub enum Problem {
    Sch,
    Praise,
    Bronze,
}

pub struct Rules {
    pub name: &'static str,
    pub time_limit: Duration,
    pub memory_limit: u64,
    pub ignores_trailing_spaces: bool,
    /// What to tell the author of a right answer that ends in a newline.
    pub final_newline_note: Option<&'static str>,
    pub rust_source_limit: usize,
    pub rust_goes_to: &'static str,
    pub c_goes_to: &'static str,
    pub naive: naive::Solver,
}

const ANY_RUST_JUDGE: &str = "a judge that takes Rust; its home judge needs `--lang c`";

const SCH: Rules = Rules {
    name: "sch",
    time_limit: Duration::from_secs(1),
    memory_limit: 64 * MEGABYTE,
    ignores_trailing_spaces: true,
    final_newline_note: None,
    rust_source_limit: 50_000,
    rust_goes_to: ANY_RUST_JUDGE,
    c_goes_to: "the contest's archive or its DMOJ edition, as C or C++",
    naive: naive::sch,
};

const PRAISE: Rules = Rules {
    name: "praise",
    time_limit: Duration::from_millis(200),
    memory_limit: 64 * MEGABYTE,
    ignores_trailing_spaces: false,
    final_newline_note: None,
    rust_source_limit: 16_000,
    rust_goes_to: "PTA, GPLT L2-021, as Rust",
    c_goes_to: "a judge that takes C; PTA needs the smaller Rust file",
    naive: naive::praise,
};

const BRONZE: Rules = Rules {
    name: "bronze",
    time_limit: Duration::from_secs(1),
    memory_limit: 64 * MEGABYTE,
    ignores_trailing_spaces: false,
    final_newline_note: Some(
        "NPTEL may report a newline after the last id as a presentation error",
    ),
    rust_source_limit: 50_000,
    rust_goes_to: ANY_RUST_JUDGE,
    c_goes_to: "NPTEL, as C or C++",
    naive: naive::bronze,
};

impl Problem {
    pub const ALL: [Self; 3] = [Self::Sch, Self::Praise, Self::Bronze];

    pub fn rules(self) -> &'static Rules {
        match self {
            Self::Sch => &SCH,
            Self::Praise => &PRAISE,
            Self::Bronze => &BRONZE,
        }
    }

    /// The problems that a call names, each once; all three if it names none.
    pub fn chosen(named: &[Self]) -> Vec<Self> {
        Self::ALL
            .into_iter()
            .filter(|problem| named.is_empty() || named.contains(problem))
            .collect()
    }

    /// The right answer to an input that the tools made themselves.
    pub fn answer(self, input: &[u8]) -> Vec<u8> {
        (self.rules().naive)(input).expect("generated input is good")
    }

    /// A remark for someone whose answer to `input` was wrong, if the statement alone could not
    /// have told them the right one.
    pub fn unstated_rule(self, input: &[u8], wrong_line: usize) -> Option<&'static str> {
        let mut tokens = naive::Tokens::new(input);
        let numbers = std::iter::from_fn(|| tokens.number(u32::MAX).ok());
        let mut times: Vec<u32> =
            numbers.skip(1 + wrong_line * BRONZE_CONTESTANTS).take(BRONZE_CONTESTANTS).collect();
        times.sort();
        let has_tie =
            matches!(times[..], [gold, silver, bronze, ..] if gold == silver || silver == bronze);
        (self == Self::Bronze && has_tie).then_some(
            "the statement is silent on ties for gold or silver; the rule is the reference program's: \
             take the third of the sorted times, then the lowest id that has it",
        )
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.rules().name)
    }
}
