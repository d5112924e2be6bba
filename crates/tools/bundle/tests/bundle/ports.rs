//! The problems' C files.

use super::*;
use std::process::Stdio;
use test_support::writer::Writer;
use test_support::{Ended, entry, has};

const STRICT: &str = "-O2 -Wall -Wextra -pedantic";

#[test]
fn each_is_short_and_right() {
    for problem in problems::ALL.iter().filter(|problem| problem.has_port()) {
        let folder = bundler();
        let (source, _) = build(
            &folder,
            &[problem.name, "--lang=c", "--user=anna.papadopoulou"],
            "s.c",
            &format!("cc -std=c99 {STRICT}"),
        );
        assert!(source.starts_with(&format!(
            "/*\nUSER: anna.papadopoulou\nLANG: C\nTASK: {}\n*/\n",
            problem.name
        )));
        assert!(
            source.split_once("*/\n").unwrap().1.replace('\n', "\r\n").len() <= 14_000
                && source.is_ascii()
                && !source.contains("asm")
        );
        check_long_inputs(&folder, problem.name);
    }
}

#[test]
#[ignore = "builds each file six times"]
fn slow_each_builds_silently_everywhere() {
    for problem in problems::ALL.iter().filter(|problem| problem.has_port()) {
        let folder = bundler();
        folder.call(&[problem.name, "--lang=c", "-o", "s.c"]).expect(0, &[]);
        // The port is built without SSE2, and then without any builtin.
        folder.shell("cc -O1 -U__SSE2__ s.c -o program").expect(0, &[]);
        check_long_inputs(&folder, problem.name);
        folder
            .shell("sed -i 's/if defined __GNUC__/if 0/' s.c && cc -O1 s.c -o program")
            .expect(0, &[]);
        check_long_inputs(&folder, problem.name);
        for (compiler, options) in
            [("gcc", ""), ("g++", "-x c++"), ("clang", "-std=c99"), ("clang++", "-x c++")]
        {
            if has(compiler) {
                assert_eq!(
                    folder.shell(&format!("{compiler} {options} {STRICT} -c s.c")),
                    answered("")
                );
            }
        }
    }
}

/// The exit code, the answer, and the place of the error, which is all that the two must agree on.
fn gist(ended: Ended) -> (Option<i32>, String, Option<String>) {
    assert!(ended.stderr.lines().count() <= 1, "{}", ended.stderr);
    let place = ended.stderr.split_once(": expected").map(|(place, _)| place.into());
    (ended.code, ended.stdout, place)
}

#[test]
#[ignore = "builds each port with sanitizers"]
fn slow_each_agrees_with_the_naive_solver_under_sanitizers() {
    compare_on_random_and_damaged_inputs(0..35);
}

#[test]
#[ignore = "starts 1,700 sanitized processes"]
fn slow_each_agrees_with_the_naive_solver_on_many_more_inputs() {
    compare_on_random_and_damaged_inputs(35..600);
}

fn compare_on_random_and_damaged_inputs(seeds: std::ops::Range<u64>) {
    for problem in problems::ALL.iter().filter(|problem| problem.has_port()) {
        let folder = bundler();
        build(
            &folder,
            &[problem.name, "--lang=c"],
            "s.c",
            "cc -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -static-libasan",
        );
        // The search for leaks, which no judge minds, would take most of the time.
        let port_on = |port: &TestFolder, input: &[u8]| {
            test_support::feed(port.command(&[]).env("ASAN_OPTIONS", "detect_leaks=0"), input)
        };
        let port = TestFolder::new(folder.path("program"));
        for seed in seeds.clone() {
            let mut writer = Writer::new(seed);
            let model =
                (problem.random)(&mut writer.rng, 1 + seed as i64 % 7 * (seed as i64 % 5), true);
            (problem.text)(&model)
                .trim_ascii()
                .split(u8::is_ascii_whitespace)
                .for_each(|token| writer.token(token));
            let (input, _) = writer.finish();
            let expected = match (problem.naive)(&input) {
                Ok(answer) => (Some(0), String::from_utf8_lossy(&answer).into(), None),
                Err(at) => (
                    Some(1),
                    String::new(),
                    Some(format!("{}: <stdin>:{}:{}", problem.name, at.line, at.column)),
                ),
            };
            assert_eq!(gist(port_on(&port, &input)), expected, "on {}", input.escape_ascii());
        }
    }
}

#[test]
fn a_port_behaves_as_a_submission_should() {
    let folder = bundler();
    build(&folder, &["sch", "--lang=c"], "s.c", "cc -O2");
    let sch = TestFolder::new(folder.path("program"));
    assert_eq!(sch.type_in(entry::INPUT), entry::ANSWER);
    assert_eq!(sch.feed_within(64, &b"3 10000000 0 5000000"[..]), answered("0 5000000 10000000\n"));
    sch.feed_within(64, std::io::repeat(b'1'))
        .expect_stderr(1, &["sch: <stdin>:1:1: expected the number of visits"]);
    assert_eq!(sch.feed(format!("3 1 2 {:0255}\u{3000}", 3)), answered("1 2 3\n"));
    entry::closed_pipe(&sch);
    sch.write("input", entry::INPUT);
    sch.shell(r#""$0" <input >/dev/full"#).expect_stderr(1, &["sch: <stdout>: cannot write"]);

    sch.write("sch.in", entry::INPUT);
    assert_eq!(test_support::run(sch.command(&[]).stdin(Stdio::piped())), answered(""));
    sch.write("sch.in", "3\n1 x");
    sch.call(&[]).expect_stderr(1, &["sch: sch.in:2:3: "]);
    sch.shell(r#"rm sch.in && mkdir sch.in && "$0""#).expect_stderr(1, &["cannot read"]);
    assert_eq!(sch.read("sch.out").unwrap(), entry::ANSWER);
}

#[test]
#[ignore = "makes the largest inputs"]
fn slow_the_largest_inputs_fit_in_64_mb() {
    let tags: String = (0..1_000_000_u32).map(|tag| format!(" {}", tag * 4294)).collect();
    for (name, input, start) in [
        ("praise", format!("1 ann 1000000{tags}"), "ann - -\n"),
        ("bronze", format!("10000000\n{}", "1 2 9 9 9 9 9 9 9 3\n".repeat(10_000_000)), "10\n10\n"),
    ] {
        let folder = bundler();
        build(&folder, &[name, "--lang=c"], "s.c", "cc -O2");
        assert!(
            TestFolder::new(folder.path("program"))
                .feed_within(64, input.as_bytes())
                .expect(0, &[])
                .stdout
                .starts_with(start)
        );
    }
}

#[test]
fn cr_lf_counts_as_one_line_end_wherever_it_falls() {
    let folder = bundler();
    build(&folder, &["sch", "--lang=c"], "s.c", "cc -O2");
    let sch = TestFolder::new(folder.path("program"));
    let ids: String =
        (0..3000).map(|visit| format!("{}\r\n", [7, 7, 7, 42, 42, 888][visit % 6])).collect();
    assert_eq!(sch.feed(format!("3000\r\n{ids}")), answered("7 42 888\n"));
    sch.feed(format!("6001\r\n{ids} x\r\n{ids}")).expect_stderr(1, &["<stdin>:3002:2: "]);
}
