//! praise's answers, errors and limits, through the real binary.

#![cfg(target_os = "linux")]

use test_support::{Ended, TestFolder, answered, said};

fn praise() -> TestFolder {
    TestFolder::new(env!("CARGO_BIN_EXE_praise"))
}

#[test]
fn fixtures() {
    praise().check_fixtures("praise");
}

#[test]
fn the_count_may_be_a_word_in_any_case() {
    for (count, word) in
        (1..).zip(["one", "Two", "THREE", "four", "fIVe", "six", "seven", "eight", "nine", "ten"])
    {
        let input = format!("{word}\n{}last 2 1 2\n", "other 1 1\n".repeat(count - 1));
        let ended = praise().feed(input);
        assert_eq!(
            (ended.code, &ended.stdout[..5], &*ended.stderr),
            (Some(0), "last ", ""),
            "{word}"
        );
    }
}

#[test]
fn bad_input_is_refused_in_one_line() {
    let end = "found the end of the input";
    for (input, complaint) in [
        ("eleven", r#"1:1: expected the number of users, found "eleven""#),
        ("1\nann one 1", r#"2:5: expected the K of user 1 of 1, found "one""#),
        ("1\n42 1 1", r#"2:1: expected the name of user 1 of 1, found "42""#),
        ("1\na\x01 1 1", r#"2:1: expected the name of user 1 of 1, found "a\x01""#),
        (
            "1\nann 1000001",
            r#"2:5: expected the K of user 1 of 1 to be at most 1000000, found "1000001""#,
        ),
        (
            "2\nann 3 1 2\nbob 1 1",
            r#"3:1: expected tag 3 of 3, found "bob" (user "ann" has K = 3)"#,
        ),
        (
            "2\nann 1 1 2\nbob 1 1",
            r#"2:9: expected the name of user 2 of 2, found "2" (user "ann" has K = 1)"#,
        ),
        (
            "4 a 2 1 2 b 2 1 2 c 2 1 2\nlast 1 x",
            r#"2:8: expected tag 1 of 1, found "x" (user "last" has K = 1)"#,
        ),
        (
            "1\nann 1 4294967296",
            r#"2:7: expected tag 1 of 1 to be at most 4294967295, found "4294967296" (user "ann" has K = 1)"#,
        ),
        ("1\nann", &format!("2:4: expected the K of user 1 of 1, {end}: 1 promised, 0 came")),
        (
            "4294967295 ann 1000000 1",
            &format!(
                r#"1:25: expected tag 2 of 1000000, {end}: 1000000 promised, 1 came (user "ann" has K = 1000000)"#
            ),
        ),
        (
            "3\nann 0",
            &format!(
                r#"2:6: expected the name of user 2 of 3, {end}: 3 promised, 1 came (user "ann" has K = 0)"#
            ),
        ),
    ] {
        assert_eq!(
            praise().feed_within(8, input.as_bytes()),
            said(1, &format!("praise: <stdin>:{complaint}"))
        );
    }
}

#[test]
fn the_last_users_surplus_tags_get_a_warning() {
    let warning = "praise: <stdin>:2:9: warning: expected the end of the input, found \"8\"; the rest is ignored\n";
    assert_eq!(
        praise().feed("1\nann 1 7 8\n"),
        Ended { stderr: warning.into(), ..answered("ann - -\n") }
    );
}

#[test]
fn a_name_just_before_the_tags_does_not_leak_into_them() {
    for name in ["赞", "az", "\u{FF}"] {
        assert_eq!(
            praise().feed(format!("2 {name} 99 {} b 2 1 2", "1 ".repeat(99))),
            answered(&format!("b {name} -\n"))
        );
        assert_eq!(
            praise().feed(format!("2 {name} 9 1 {}b 2 1 2", "1             ".repeat(8))),
            answered(&format!("b {name} -\n"))
        );
    }
}

#[test]
fn the_most_tags_fit_in_64_mb() {
    let tags = |count: u32| (0..count).map(|tag| format!(" {}", tag * 4294)).collect::<String>();
    let input = format!("2 ann 1000000 0{} bob 1000000{}", tags(999_999), tags(1_000_000));
    assert_eq!(praise().feed_within(64, input.as_bytes()), answered("bob ann -\n"));
}

#[test]
fn ten_thousand_full_users_fit_in_8_mb() {
    let tags: String = (0..1000).map(|tag| format!(" {}", 9_000_000 + tag % 999)).collect();
    let input = format!("10000\n{}", format!("user 1000{tags}\n").repeat(10_000));
    assert_eq!(praise().feed_within(8, input.as_bytes()), answered("user user user\n"));
}
