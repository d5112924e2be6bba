//! bronze's answers, errors and limits, through the real binary.

#![cfg(target_os = "linux")]

use test_support::{TestFolder, answered, said};

const TENTH_WINS: &str = "1 2 9 9 9 9 9 9 9 3\n";

fn bronze() -> TestFolder {
    TestFolder::new(env!("CARGO_BIN_EXE_bronze"))
}

#[test]
fn fixtures() {
    bronze().check_fixtures("bronze");
}

#[test]
fn only_a_terminal_gets_a_final_newline() {
    let input = format!("2\n{TENTH_WINS}{TENTH_WINS}");
    assert_eq!(bronze().feed(&input), answered("10\n10"));
    assert!(bronze().type_in(&input).ends_with("ways\n10\n10\n"));
    assert!(bronze().type_in("0\n").ends_with("ways\n"));
}

#[test]
fn bad_input_is_refused_in_one_line() {
    for (input, complaint) in [
        (
            "10000001",
            r#"1:1: expected the number of events to be at most 10000000, found "10000001""#,
        ),
        ("1\n9.58", r#"2:1: expected finishing time 1 of 10, found "9.58""#),
        (
            "1\n4294967296",
            r#"2:1: expected finishing time 1 of 10 to be at most 4294967295, found "4294967296""#,
        ),
        (
            "10000000\n1 2",
            "2:4: expected finishing time 3 of 100000000, found the end of the input: 100000000 promised, 2 came",
        ),
    ] {
        assert_eq!(
            bronze().feed_within(8, input.as_bytes()),
            said(1, &format!("bronze: <stdin>:{complaint}"))
        );
    }
}

#[test]
fn a_late_error_leaves_no_partial_answer() {
    let complaint =
        r#"bronze: <stdin>:100002:1: expected finishing time 1000001 of 1000010, found "x""#;
    assert_eq!(
        bronze().feed(format!("100001\n{}x", TENTH_WINS.repeat(100_000))),
        said(1, complaint)
    );
}

#[test]
fn the_longest_answer_fits_in_64_mb() {
    let ended =
        bronze().feed_within(64, format!("10000000\n{}", TENTH_WINS.repeat(10_000_000)).as_bytes());
    assert_eq!((ended.code, &*ended.stderr), (Some(0), ""));
    assert!(ended.stdout + "\n" == "10\n".repeat(10_000_000));
}
