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
            source.split_once("*/\n").unwrap().1.replace('\n', "\r\n").len() <= 16_000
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
        // The port is built without its vector path, and then without any builtin.
        folder.shell("cc -O1 -DPLAIN_PATH s.c -o program").expect(0, &[]);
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
#[ignore = "starts 2,200 sanitized processes"]
fn slow_each_agrees_with_the_naive_solver_on_many_more_inputs() {
    compare_on_random_and_damaged_inputs(35..400);
}

fn compare_on_random_and_damaged_inputs(seeds: std::ops::Range<u64>) {
    let ports = problems::ALL.iter().filter(|problem| problem.has_port());
    for (problem, path) in
        ports.flat_map(|problem| ["", "-DPLAIN_PATH"].map(|path| (problem, path)))
    {
        let port = sanitized(problem.name, path);
        for seed in seeds.clone() {
            let mut writer = Writer::new(seed);
            // The vector path needs lists of some length.
            let scale = 1 + seed as i64 % 7 * (seed as i64 % 5) * if seed % 2 == 0 { 1 } else { 8 };
            let model = (problem.random)(&mut writer.rng, scale, seed % 3 == 0);
            (problem.text)(&model)
                .trim_ascii()
                .split(u8::is_ascii_whitespace)
                .for_each(|token| writer.token(token));
            check_against_naive(&port, problem, &writer.finish().0);
        }
    }
}

/// The folder with the port, built with sanitizers and this option.
fn sanitized(name: &str, option: &str) -> TestFolder {
    let folder = bundler();
    let sanitizers = "-fsanitize=address,undefined -fno-sanitize-recover=all -static-libasan";
    build(
        &folder,
        &[name, "--lang=c", "--unchecked"],
        "s.c",
        &format!("cc -O1 {sanitizers} {option}"),
    );
    folder
}

fn check_against_naive(folder: &TestFolder, problem: &problems::Problem, input: &[u8]) {
    let expected = match (problem.naive)(input) {
        Ok(answer) => (Some(0), String::from_utf8_lossy(&answer).into(), None),
        Err(at) => (
            Some(1),
            String::new(),
            Some(format!("{}: <stdin>:{}:{}", problem.name, at.line, at.column)),
        ),
    };
    let port = TestFolder::new(folder.path("program"));
    // The search for leaks, which no judge minds, would take most of the time.
    let ended = test_support::feed(port.command(&[]).env("ASAN_OPTIONS", "detect_leaks=0"), input);
    assert_eq!(gist(ended), expected, "on {}", input.escape_ascii());
}

#[test]
#[ignore = "starts 700 sanitized processes"]
fn slow_a_fault_is_found_at_each_place_of_a_window() {
    let sch = problems::find("sch").unwrap();
    let port = sanitized("sch", "");
    let faults = ["10000001", "000000007", "100000007", "7x", "\u{3000}", "\x0E"];
    for (fault, place) in
        faults.into_iter().flat_map(|fault| (100..215).map(move |place| (fault, place)))
    {
        let ids = "1 22\r\n333\t10000000\n5 ".repeat(30);
        let (before, after) = ids.split_at(place);
        check_against_naive(&port, sch, format!("140\n{before} {fault} {after}").as_bytes());
    }
}

#[test]
#[ignore = "builds the port twice"]
fn slow_the_vector_path_runs_where_the_cpu_has_it() {
    let folder = bundler();
    let (source, _) = build(&folder, &["sch", "--lang=c"], "s.c", "cc");
    let step = "next += count;";
    assert!(source.contains(step));
    folder.write("spy.c", source.replace(step, "exit(77);"));
    folder.write("input", format!("900\r\n{}", "1\r\n22\r\n333\r\n".repeat(300)));
    let has_avx2 = std::fs::read_to_string("/proc/cpuinfo").unwrap().contains(" avx2");
    folder.shell("cc spy.c -o spy && ./spy <input").expect(if has_avx2 { 77 } else { 0 }, &[]);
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
