//! The problems' Rust files.

use super::*;
use test_support::said;

const RUSTC: &str = "rustc -O -D warnings";
/// Quicker, and with checks for overflow.
const UNOPTIMISED: &str = "rustc -D warnings";

#[test]
fn each_is_right_readable_and_within_its_limit() {
    for problem in problems::ALL {
        let folder = bundler();
        let (source, _) = build(&folder, &[problem.name, "--unchecked"], "s.rs", RUSTC);
        let solver = test_support::root().join(format!("crates/{}/src/lib.rs", problem.name));
        let solver = std::fs::read_to_string(solver).unwrap();
        let mut comments = solver.lines().filter_map(|line| Some(line.split_once("// ")?.1));
        assert!(comments.all(|comment| source.contains(comment)));
        assert!(source.lines().all(|line| line.replace('\t', "    ").chars().count() <= 120));
        let with_crlf = source.replace('\n', "\r\n").len();

        assert!(with_crlf <= if problem.name == "praise" { 16_000 } else { 50_000 });
        assert!(!source.contains("_mm512") && !source.contains("fn numbers_to_end"));
        check_long_inputs(&folder, problem.name);
        if ["sch", "bronze"].contains(&problem.name) {
            assert!(source.contains("mod short {\n") && !source.contains("Ahead"));
            assert_eq!(source.contains("mod long {\n"), problem.name == "bronze");
            assert!(!source.contains("Distinct"));
        }
        if problem.name == "sch" {
            test_support::entry::check_submission(&folder.path("program"));
        }
    }
}

#[test]
#[ignore = "builds each file five times"]
fn slow_each_passes_the_bundlers_checks_and_its_kernel_runs() {
    for problem in problems::ALL {
        let folder = bundler();
        folder.call(&[problem.name, "-o", "s.rs"]).expect(0, &["samples right"]);
        if problem.name != "praise" {
            check_that_the_kernel_runs(&folder, problem, &folder.read("s.rs").unwrap());
        }
    }
}

/// Makes the file exit with 77 once the kernel that this CPU should use has taken many numbers.
fn check_that_the_kernel_runs(folder: &TestFolder, problem: &problems::Problem, source: &str) {
    let has_avx2 = std::fs::read_to_string("/proc/cpuinfo").unwrap().contains(" avx2");
    let call = if has_avx2 { "cpu.fill(batch)" } else { "fill_windows(portable::Portable, batch)" };
    assert!(source.contains(call));
    let spy = format!(
        "{{ let before = batch.filled; let is_too_long = {call};
         if batch.filled > before + 1000 {{ ::std::process::exit(77) }} is_too_long }}"
    );
    folder.write("spy.rs", source.replacen(call, &spy, 1));
    folder.write("input", problem.generated_cases().next().unwrap().input);
    folder.shell("rustc spy.rs && ./spy <input").expect(77, &[]);
}

#[test]
#[ignore = "builds four files"]
fn slow_comments_speed_and_spacing_are_given_up_to_fit_and_checks_never() {
    for (limit, left_out) in [
        (50_000, "to fit: the library's comments;"),
        (32_000, "comments and spacing; the vector kernel for a u32 past eight digits;"),
        (24_500, "private names; the vector kernel for a u32 past eight digits;"),
        (19_500, "private names; the vector kernel;"),
    ] {
        let folder = bundler();
        let option = format!("--limit={limit}");
        let (source, report) =
            build(&folder, &["praise", "--unchecked", &option], "s.rs", UNOPTIMISED);
        assert!(source.len() <= limit && report.contains(left_out), "{report}");
        check_long_inputs(&folder, "praise");
        let complaint =
            r#"praise: <stdin>:3:1: expected tag 3 of 3, found "b\xff" (user "点" has K = 3)"#;
        let input = ["2\n点 3 1 2\nb".as_bytes(), b"\xFF 1 1"].concat();
        assert_eq!(TestFolder::new(folder.path("program")).feed(input), said(1, complaint));
    }
}

#[test]
#[ignore = "builds three files"]
fn slow_a_kernel_can_be_named() {
    for (kernel, has, lacks) in [
        ("none", "fn plain", "Portable"),
        ("portable", "Portable", "_mm256"),
        ("avx512", "_mm512", "fn numbers_to_end"),
    ] {
        let folder = bundler();
        let arguments = ["sch", "--unchecked", "--limit=99000", "--kernel", kernel];
        let (source, _) = build(&folder, &arguments, "s.rs", UNOPTIMISED);
        assert!(source.contains(has) && !source.contains(lacks), "{kernel}");
        check_long_inputs(&folder, "sch");
    }
}

#[test]
fn wrong_calls_write_nothing() {
    let folder = bundler();
    folder.write("mine.rs", "fn main() {}");
    for (arguments, complaint) in [
        (&["sch", "--limit=9000", "-o", "out"][..], "nothing fits in 9000 bytes"),
        (&["sch", "--lang=c", "--limit=900", "-o", "out"], "nothing fits in 900 bytes"),
        (&["--lang=c", "--user=a*/b"], "use ASCII letters"),
        (&["--user=ann"], "--user goes with --lang c"),
        (&["-o", "out"], "-o takes one"),
        (&["silver"], "invalid value"),
        (&["mine.rs", "-o", "./mine.rs"], "would replace"),
    ] {
        folder.call(arguments).expect_stderr(2, &[complaint]);
    }
    assert_eq!(folder.shell("cat *"), answered("fn main() {}"));
}
