//! Whatever was guessed, or not checked, gets a warning.

use super::*;

#[test]
fn a_program_that_mixes_files_and_streams_is_told_how_to_check() {
    let tools = adding(&[]);
    let judge = |line: &str| tools.call(&["judge", "add", "--cmd", line]).expect(0, &["AC "]);
    for (line, warning) in [
        ("cat add.in; echo 5 >add.out", "came from add.out, but standard output had text too"),
        (
            "cat >add.out; echo 5",
            "wrote add.out too; if the judge uses files, check with --io file",
        ),
        ("read a; echo 5 >add.out", "read standard input but wrote add.out"),
    ] {
        judge(line).expect(0, &["warning: ", warning]);
    }
    judge("read a <add.in; echo 5 >add.out").without(&["warning"]);
    judge("read a; echo 5").without(&["warning"]);
}

#[test]
fn a_tolerance_that_accepts_zero_for_anything_names_the_likely_one() {
    let tools = adding(&[]);
    let judge = |tolerance| tools.call(&["judge", "--cmd=echo 5", "--tolerance", tolerance]);
    judge("1e6").expect(0, &["warning: a tolerance of 1e6", "write 1e-6"]);
    judge("4").expect(0, &["write 1e-4"]);
    judge("0.5").expect(0, &[]).without(&["warning"]);
}

#[test]
fn another_judges_problem_is_not_judged_on_unrelated_cases() {
    let tools = adding(&[
        ("polygon/problem.xml", ""),
        ("polygon/tests/01", ""),
        ("polygon/tests/01.a", "7"),
        ("dmoj/init.yml", ""),
        ("week/1.in", ""),
        ("week/1.out", "7"),
    ]);
    let judge = |word| tools.call(&["judge", word, "--cmd=echo 5"]);
    judge("polygon").expect_stderr(2, &["is a Polygon problem", "--fixtures polygon/tests,"]);
    judge("./dmoj").expect_stderr(2, &["is a DMOJ problem", "--fixtures ./dmoj,"]);
    judge("--fixtures=polygon/tests").expect(1, &["warning: problem.xml of this Polygon problem"]);
    judge("week").expect(0, &["warning: week is taken for the problem's name", "--fixtures week"]);
}

#[test]
fn no_number_and_no_full_stream_ends_in_a_panic() {
    let tools = adding(&[]);
    for option in ["--time-limit=1e19", "--memory-limit=4294967295", "--tolerance=1e308"] {
        tools.call(&["judge", "--cmd=echo 5", "--sanitize", option]).expect(0, &["AC "]);
        tools.call(&["judge", "--cmd=false", "--sanitize", option]).without(&["panicked", "AC "]);
    }
    tools.call(&["judge", "--time-limit=1e99"]).expect_stderr(2, &["too long"]);
    for call in ["judge missing.c", "judge --no-such-option", "validate sch missing", "stress"] {
        tools.shell(&format!(r#""$0" {call} 2>/dev/full"#)).expect(2, &[]);
    }
    let script = root().join("scripts/xtask.sh");
    tools.shell(&format!("'{}' oops 2>/dev/full", script.display())).expect(2, &[]);
}
