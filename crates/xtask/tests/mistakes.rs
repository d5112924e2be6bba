//! The classic wrong solutions: the fixtures must reject each, and stress must find and shrink each.

#![cfg(target_os = "linux")]

mod common;

use common::*;

/// Each with the number of tokens in its smallest failing input.
const MISTAKES: [(&str, &str, usize); 8] = [
    ("sch", "short-array", 7),
    ("sch", "counts-for-ids", 7),
    ("praise", "integer-average", 10),
    ("praise", "larger-k", 8),
    ("praise", "no-padding", 4),
    ("bronze", "stable-third", 11),
    ("bronze", "third-distinct", 11),
    ("bronze", "highest-id", 11),
];

#[test]
fn the_fixtures_reject_each() {
    for (problem, mistake, _) in MISTAKES {
        let line = command(ORDINARY, &format!("{problem} {mistake}"));
        let ended = call(
            &tools(),
            &["judge", problem, PATIENT, "--cmd", &line, "--fixtures", &format!("{ROOT}/fixtures")],
        );
        expect(&ended, 1, &[if mistake == "short-array" { "RE  " } else { "WA  " }]);
    }
}

#[test]
fn stress_finds_and_shrinks_each() {
    for (problem, mistake, tokens) in MISTAKES {
        for seed in ["--seed=1", "--seed=2"] {
            let (tools, line) = (tools(), command(ORDINARY, &format!("{problem} {mistake}")));
            let saved = format!("stress-failures/{problem}/case-1.in");
            expect(
                &call(&tools, &["stress", problem, seed, "--cmd", &line]),
                1,
                &["expected", "actual", &saved],
            );
            let input = tools.read(&saved).unwrap();
            assert_eq!(input.split_whitespace().count(), tokens, "{mistake}: {input}");
            expect(&call(&tools, &["validate", problem, &saved]), 0, &["valid"]);
            let judge = |line: &str| {
                call(&tools, &["judge", "--fixtures=stress-failures", PATIENT, "--cmd", line]).code
            };
            assert_eq!((judge(&line), judge(&command(ORDINARY, problem))), (Some(1), Some(0)));
        }
    }
}

#[test]
fn stress_never_blames_a_right_solution() {
    for problem in ["sch", "praise", "bronze"] {
        let ended = call(
            &tools(),
            &["stress", problem, "--seed=1", "--runs=150", "--cmd", &command(ORDINARY, problem)],
        );
        expect(&ended, 0, &["no mismatch in 150 runs"]);
    }
}

#[test]
fn stress_names_the_unstated_rule_and_keeps_earlier_finds() {
    let tools = tools();
    let stress = |mistake: &str| {
        call(&tools, &["stress", "bronze", "--seed=1", "--cmd", &command(ORDINARY, mistake)])
    };
    expect(
        &stress("bronze stable-third"),
        1,
        &["the rule is the reference program's", "case-1.in"],
    );
    expect(&stress("bronze third-distinct"), 1, &["case-2.in"]);
}
