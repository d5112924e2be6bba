//! sch, from phase A of the 29th Panhellenic Informatics Competition (2017).

mod generators;
mod limits;
mod naive;
mod validator;

use crate::problem::{Home, Problem, Rules};
use crate::shrinking::{
    drop_all_copies, drop_some_copies, drop_together, drop_values, lower_values, sort_values,
};
use compare::Spacing;
use std::time::Duration;

pub static PROBLEM: Problem = Problem {
    name: "sch",
    rules: Rules {
        time_limit: Duration::from_secs(1),
        memory_limit: 64,
        spacing: Spacing::TrailingBlanks,
        wants_files: true,
        macros: &["CONTEST"],
        ..Rules::USUAL
    },
    home: Home {
        source_limit: Some(65_536),
        bundle_limit: Some(50_000),
        rust_goes_to: Some("a judge that takes Rust; its home judge needs `--lang c`"),
        c_goes_to: Some("the contest's archive or its DMOJ edition, as C or C++"),
        ..Home::NONE
    },
    bounds: &[limits::VISITS, limits::ID],
    naive: naive::solve,
    validator: validator::validate,
    text: generators::text,
    random: generators::random,
    extremes: generators::EXTREMES,
    shrinking: &[
        drop_all_copies,
        sort_values,
        drop_some_copies,
        drop_values,
        drop_together,
        lower_values,
    ],
    benchmarks: generators::BENCHMARKS,
};
