//! sch's answers, errors and limits, through the real binary.

#![cfg(target_os = "linux")]

use std::io::{self, Read};
use test_support::{TestFolder, answered, said};

fn sch() -> TestFolder {
    TestFolder::new(env!("CARGO_BIN_EXE_sch"))
}

#[test]
fn fixtures() {
    sch().check_fixtures("sch");
}

#[test]
fn bad_input_is_refused_in_one_line() {
    for (input, complaint) in [
        ("", "1:1: expected the number of visits, found the end of the input"),
        ("Visits\n3\n1 2 3", r#"1:1: expected the number of visits, found "Visits""#),
        ("three\n1 2 3", r#"1:1: expected the number of visits, found "three""#),
        (
            "4294967296",
            r#"1:1: expected the number of visits to be at most 4294967295, found "4294967296""#,
        ),
        ("3\r1,2 3", r#"1:3: expected server id 1 of 3, found "1,2""#),
        ("3\n1 10.000 3", r#"2:3: expected server id 2 of 3, found "10.000""#),
        ("3\n1 2 -4", r#"2:5: expected server id 3 of 3, found "-4""#),
        ("3\n1 2 \x1B[0m", r#"2:5: expected server id 3 of 3, found "\x1b[0m""#),
        (
            "3\n10000001",
            r#"2:1: expected server id 1 of 3 to be at most 10000000, found "10000001""#,
        ),
        (
            "5\n1 2 3\n",
            "3:1: expected server id 4 of 5, found the end of the input: 5 promised, 3 came",
        ),
        ("3\n7 7 8\n", "2:6: expected at least 3 different servers, found 2"),
        ("0", "1:2: expected at least 3 different servers, found 0"),
    ] {
        assert_eq!(sch().feed(input), said(1, &format!("sch: <stdin>:{complaint}")));
    }
}

#[test]
fn a_token_may_have_255_bytes() {
    assert_eq!(sch().feed(format!("3 1 2 {:0255}", 3)), answered("1 2 3\n"));
    assert_eq!(sch().feed(format!("3 1 2 {:0256}", 3)).code, Some(1));
    assert!(
        sch().feed("x".repeat(255)).stderr.ends_with(&format!("found \"{}\"\n", "x".repeat(255)))
    );
}

#[test]
fn no_memory_is_reserved_on_the_word_of_a_count() {
    let complaint = "1:13: expected server id 2 of 4294967295, found the end of the input: 4294967295 promised, 1 came";
    assert_eq!(
        sch().feed_within(8, &b"4294967295 1"[..]),
        said(1, &format!("sch: <stdin>:{complaint}"))
    );
}

#[test]
fn every_accepted_id_fits_in_64_mb() {
    let ids: String = (0..=10_000).map(|step| format!("{} ", step * 1000)).collect();
    assert_eq!(
        sch().feed_within(64, format!("10002 {ids} 10000000").as_bytes()),
        answered("10000000 0 1000\n")
    );
}

#[test]
fn ten_million_visits_fit_in_8_mb() {
    let ids = (1..=10_000).map(|id| format!("{id} ")).collect::<String>().repeat(1000);
    assert_eq!(sch().feed_within(8, b"10000001 77 ".chain(ids.as_bytes())), answered("77 1 2\n"));
}

#[test]
#[ignore = "pipes 8 GB"]
fn the_most_visits_are_counted_without_wrapping() {
    let (sch, sevens) = (sch(), "7 ".repeat(1 << 20));
    let mut child = sch.command(&[]).stdin(std::process::Stdio::piped()).spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    let mut head = b"4294967295 5 9 9 ".chain(&sevens.as_bytes()[2 * 4..]);
    io::copy(&mut head, &mut pipe).unwrap();
    (1..1 << 12).for_each(|_| io::Write::write_all(&mut pipe, sevens.as_bytes()).unwrap());
    drop(pipe);
    assert_eq!(test_support::finish(child), answered("7 9 5\n"));
}
