//! bronze, from week 3 of NPTEL's Programming, Data Structures and Algorithms.

mod generators;
mod hints;
mod limits;
mod naive;
mod validator;

use crate::problem::{Home, Problem, Rules};
use crate::shrinking::{drop_records, level_values, lower_values};
use compare::Spacing;
use std::time::Duration;

pub static PROBLEM: Problem = Problem {
    name: "bronze",
    // NPTEL states no limits on time or memory.
    rules: Rules {
        time_limit: Duration::from_secs(1),
        memory_limit: 64,
        spacing: Spacing::Exact,
        ..Rules::USUAL
    },
    home: Home {
        source_limit: None,
        bundle_limit: Some(50_000),
        has_long_numbers: true,
        rust_goes_to: Some("a judge that takes Rust; its home judge needs `--lang c`"),
        c_goes_to: Some("NPTEL, as C or C++"),
        hints: hints::on_wrong_answer,
        caution: hints::on_final_newline,
    },
    bounds: &[limits::EVENTS, limits::TIME],
    naive: naive::solve,
    validator: validator::validate,
    text: generators::text,
    random: generators::random,
    extremes: generators::EXTREMES,
    shrinking: &[level_values, drop_records, lower_values],
    benchmarks: generators::BENCHMARKS,
};
