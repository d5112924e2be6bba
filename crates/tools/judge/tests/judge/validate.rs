//! The validator.

use super::*;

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
        ("praise", "\u{FEFF}1\nann 1 1\n", &["1: the file starts with a byte-order mark"]),
        (
            "bronze",
            &format!("100000\r\n{}", "1 2 3 4 5 6 7 8 9 10\r\n".repeat(100_000)),
            &["1: the line ends in CR LF, not LF (100000 more like it, up to line 100001)"],
        ),
        ("praise", "1\rann 1 1\r", &["1: the lines end in CR, not LF"]),
        ("bronze", "", &["1: expected T alone on its line"]),
    ] {
        let tools = tools();
        tools.write("case", text);
        let ended = tools.call(&["validate", problem, "case"]);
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
    tools().call(&["validate", "sch", "missing"]).expect_stderr(2, &["cannot read missing"]);
}
