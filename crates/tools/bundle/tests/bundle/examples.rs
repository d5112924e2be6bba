//! The library's examples, as bundles.

use super::*;
use test_support::said;

/// Bundles an example and checks its answers and its errors. It returns the folder with `program`.
fn check(name: &str, answers: &[(&str, &str)], errors: &[(&str, &str)]) -> TestFolder {
    let folder = bundler();
    let file = format!("crates/topk-core/examples/{name}.rs");
    let source = test_support::root().join(file);
    build(
        &folder,
        &[source.to_str().unwrap(), "--unchecked", "--limit=64000"],
        "s.rs",
        "rustc --edition=2021 -D warnings",
    );
    let program = TestFolder::new(folder.path("program"));
    for (input, answer) in answers {
        assert!(program.feed(input) == answered(answer), "{name} on {input:.80}");
    }
    for (input, error) in errors {
        assert_eq!(program.feed(input), said(1, &format!("error: <stdin>:{error}")));
    }
    folder
}

#[test]
#[ignore = "builds three bundles"]
fn slow_sum_kth_and_words() {
    let long = (0..5000_i64).map(|term| term.wrapping_mul(0x1234_5678_9ABC_DEF1) >> (term % 64));
    let terms: String = long.clone().map(|term| format!("{term} ")).collect();
    let sum = long.clone().fold(0, i64::wrapping_add);
    let least = long.min().unwrap();
    let wrapping = ("2 9223372036854775807 1", "-9223372036854775808\n");
    check("sum", &[wrapping, (&format!("5000 {terms}"), &format!("{sum}\n"))], &[]);
    let many = (&*format!("5000 1 {terms}"), &*format!("{least}\n"));
    check("kth", &[("4 2 5 -1 -1 -9", "-1\n"), many], &[]);
    check("words", &[("3 b 1984 a b\n1984 Z é", "1984 2\nb 2\nZ 1\n"), ("5", "")], &[]);
}

#[test]
fn grid() {
    let wide = format!("2 1000000\r\n{0}\r\n{0}", ".#".repeat(500_000));
    check(
        "grid",
        &[("2 3\n.#.\n##.\n", "3\n"), (&wide, "1000000\n")],
        &[
            ("1 2\n.#.", "2:4: expected a row of 2 cells, found 3"),
            ("1 3\n.#", "2:3: expected a row of 3 cells, found 2"),
            ("1 2\n.x", r#"2:3: expected a row of . and #, found "x" as cell 2"#),
        ],
    );
}

#[test]
fn degrees() {
    check(
        "degrees",
        &[("3 3\n1 2 -1000000000\n2 2 5\n1 2 -1000000000\n", "-2000000000 -1999999990 0\n")],
        &[("2 1\n1 3 0", r#"2:3: expected a number in item 1 of 1 to be at most 2, found "3""#)],
    );
}

#[test]
fn prices() {
    check(
        "prices",
        &[("2\r\ngreen tea\r\n1.5\r\n7 up, large\r\n2\r\n", "7 up, large\n1.750000\n")],
        &[
            ("1\ntea\nNaN", r#"3:1: expected a decimal, found "NaN""#),
            ("2\ntea\n1\n", "4:1: expected a name, found the end of the input"),
        ],
    );
}

#[test]
fn plus_streams_in_little_memory() {
    let folder = check(
        "plus",
        &[
            ("2\n1 2\n1000000000000000000 1000000000000000000\n", "3\n2000000000000000000\n"),
            ("0", ""),
        ],
        &[("1\n1 -2", r#"2:3: expected term 2 of 2, found "-2""#)],
    );
    let input = format!("500000\n{}", "100000000000000000 1\n".repeat(500_000));
    let ended = TestFolder::new(folder.path("program")).feed_within(8, input.as_bytes());
    assert!(ended == answered(&"100000000000000001\n".repeat(500_000)));
    folder
        .shell("echo 1 2 3 | ./program >/dev/full")
        .expect_stderr(1, &["error: <stdout>: cannot write"]);
}

#[test]
fn guess_flushes_and_needs_at_most_ten() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;
    let folder = check("guess", &[], &[]);
    let program = TestFolder::new(folder.path("program"));
    for secret in [1, 2, 499, 500, 501, 999, 1000] {
        let mut child = program.command(&[]).stdin(Stdio::piped()).spawn().unwrap();
        let guesses = BufReader::new(child.stdout.take().unwrap()).lines();
        let reply = |guess: std::io::Result<String>| {
            let reply =
                ["<", "=", ">"][(secret.cmp(&guess.unwrap().parse().unwrap()) as i8 + 1) as usize];
            writeln!(child.stdin.as_ref().unwrap(), "{reply}").unwrap();
            reply
        };
        assert!(guesses.take(10).map(reply).any(|reply| reply == "="));
        assert_eq!(test_support::finish(child), answered(""));
    }
    program.feed("?").expect_stderr(1, &["error: <stdin>:1:2: expected <, > or =, found '?'"]);
}
