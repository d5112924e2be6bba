//! praise, which is GPLT L2-021 (点赞狂魔) on PTA.

mod generators;
mod limits;
mod naive;
mod validator;

use crate::problem::{Home, Problem, Rules};
use crate::shrinking::{
    drop_all_copies, drop_records, drop_together, drop_values, lower_values, shorten_names,
};
use compare::Spacing;
use std::time::Duration;

pub static PROBLEM: Problem = Problem {
    name: "praise",
    rules: Rules {
        time_limit: Duration::from_millis(200),
        memory_limit: 64,
        spacing: Spacing::Exact,
        stack_limit: Some(8),
        ..Rules::USUAL
    },
    home: Home {
        source_limit: Some(16_000),
        bundle_limit: Some(16_000),
        has_long_numbers: true,
        rust_goes_to: Some("PTA, GPLT L2-021, as Rust"),
        c_goes_to: Some("PTA, GPLT L2-021, as C or C++"),
        ..Home::NONE
    },
    bounds: &[limits::USERS, limits::NAME_LENGTH, limits::LIKES, limits::TAG],
    naive: naive::solve,
    validator: validator::validate,
    text: generators::text,
    random: generators::random,
    extremes: generators::EXTREMES,
    shrinking: &[
        drop_records,
        drop_all_copies,
        drop_values,
        drop_together,
        lower_values,
        shorten_names,
    ],
    benchmarks: generators::BENCHMARKS,
};
