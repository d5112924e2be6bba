//! The validator.

#![cfg(target_os = "linux")]

mod common;

use common::*;

#[test]
fn every_fixture_keeps_its_statement_but_bronzes_own_sample() {
    let mut broken = Vec::new();
    for problem in ["sch", "praise", "bronze"] {
        let files = std::fs::read_dir(format!("{ROOT}/fixtures/{problem}")).unwrap();
        for file in files
            .map(|file| file.unwrap().path().display().to_string())
            .filter(|file| file.ends_with(".in"))
        {
            let ended = call(&tools(), &["validate", problem, &file]);
            broken.extend((ended.code != Some(0)).then(|| ended.stdout.replace(ROOT, "")));
        }
    }
    assert_eq!(
        broken,
        [
            "/fixtures/bronze/sample.in:2: expected time to be a plain number from 0 to 30, found \"34\"\n"
        ]
    );
}

#[test]
fn each_violation_is_named_with_its_line() {
    for (problem, text, violations) in [
        ("sch", "6\n1 1 1 2 2 3", &["2: the last line has no newline"][..]),
        ("sch", "6\r\n1 1 1 2 2  3\n", &["1: the line ends in CR LF", "2: expected single spaces"]),
        ("sch", "6\n1 1 1\n2 2 3\n", &["3: expected 1 line of ids, found 2"]),
        (
            "sch",
            "7\n1 1 1 02 2 10001\n",
            &["2: expected id", "2: expected id", "2: expected 7 ids, found 6"],
        ),
        ("sch", "7\n1 1 1 2 2 3 4\n", &["2: servers 3 and 4 tie"]),
        ("sch", "3\n1 1 2\n", &["2: expected at least 3 different servers"]),
        ("praise", "five\nann 1 1\n", &["1: expected N"]),
        (
            "praise",
            "2\nAnn 2 1\nninechars 2 0 1\n",
            &["2: expected a name", "2: expected 2 tags", "3: expected a name", "3: expected tag"],
        ),
        ("praise", "2\nann 2 1 2\nbob 2 3 4\n", &["3: this user ties with the one on line 2"]),
        (
            "praise",
            "1\nann 1 1\n\n",
            &["3: expected 1 lines of users, found 2", "3: expected a name, K"],
        ),
        (
            "bronze",
            "2\n1 2 3\n",
            &["2: expected 10 times, found 3", "3: expected 2 lines of times, found 1"],
        ),
        ("bronze", "", &["1: expected T alone on its line"]),
    ] {
        let tools = tools();
        tools.write("case", text);
        let ended = call(&tools, &["validate", problem, "case"]);
        assert_eq!(
            (ended.code, ended.stdout.lines().count()),
            (Some(1), violations.len()),
            "{}",
            ended.stdout
        );
        for (line, violation) in ended.stdout.lines().zip(violations) {
            assert!(line.starts_with(&format!("case:{violation}")), "{line} for {text:?}");
        }
    }
    expect(&call(&tools(), &["validate", "sch", "missing"]), 2, &["cannot read missing"]);
}
