//! Tolerances, checkers and interactors.

use super::*;
use test_support::has;

/// Accepts any number with the right square.
const CHECKER: &str = r#"#include <stdio.h>
#include <verdicts.h>
int main(int count, char **files) {
    int square, root;
    if (count != 4 || fscanf(fopen(files[1], "r"), "%d", &square) != 1 || !fopen(files[3], "r")) return JURY;
    if (fscanf(fopen(files[2], "r"), "%d", &root) != 1) return 2;
    if (root == 13) return *(volatile int *)0;
    if (root == 14) return JURY;
    if (root == 15) return 7;
    return root * root == square ? 0 : (fprintf(stderr, "%d is no root\n", root), 1);
}"#;

/// Keeps the secret that is its input.
const INTERACTOR: &str = r#"import sys, time
secret, *pause = map(float, open(sys.argv[1]).read().split())
time.sleep(sum(pause))
for _ in range(10):
    guess = int(input())
    print("<" if secret < guess else ">" if secret > guess else "=", flush=True)
    if guess == secret:
        print(guess, file=open(sys.argv[2], "w"))
        sys.exit()
sys.exit("too many guesses")"#;

/// Judges this output where the answer has a word, a decimal and an integer.
fn judge_output(output: &str, options: &[&str]) -> Ended {
    let tools = with_files(&[("tests/1.in", ""), ("tests/1.out", "Yes 1.414213562373095 1000000")]);
    tools.call(&[&["judge", "--cmd", &format!("echo {output}")], options].concat())
}

#[test]
fn a_tolerance_or_any_letter_case_is_suggested_where_it_would_help() {
    judge_output("Yes 1.4142135624 1000000", &[]).expect(1, &["give --tolerance 1e-9"]);
    judge_output("YES 1.414213562373095 1000000", &[]).expect(1, &["give --ignore-case"]);
    judge_output("Yes 1.414213562373095 1000001", &[]).expect(1, &[]).without(&["give --"]);
}

#[test]
fn a_tolerance_or_any_letter_case_is_allowed_on_request() {
    judge_output("YES 1.4142135624 1000000.5", &["--tolerance=1e-6", "--ignore-case"])
        .expect(0, &["AC "]);
    judge_output("Yes 1.414213562373095 1000001", &["--tolerance=1e-6"]).expect(0, &["AC "]);
}

#[test]
fn a_tolerance_takes_nan_for_no_number() {
    judge_output("Yes nan 1000000", &["--tolerance=1e9"])
        .expect(1, &["WA ", "--tolerance 1e9"])
        .without(&["give --"]);
    judge_output("Yes", &["--tolerance=nan"]).expect_stderr(2, &["a tolerance is a number"]);
}

fn with_checker() -> TestFolder {
    with_files(&[
        ("jury/check.c", CHECKER),
        ("jury/verdicts.h", "#define JURY 3"),
        ("tests/1.in", "4"),
    ])
}

fn check_output(output: &str) -> Ended {
    with_checker().call(&["judge", "--checker=jury/check.c", "--cmd", &format!("echo {output}")])
}

#[test]
fn a_checker_gives_the_verdict() {
    check_output("-2").expect(0, &["AC ", "by its checker"]);
    check_output("3").expect(1, &["WA ", "3 is no root", "--checker jury/check.c"]);
    check_output("two").expect(1, &["PE "]);
    check_output("2; exit 1").expect(1, &["RE "]);
}

#[test]
fn a_checkers_fault_is_no_verdict() {
    check_output("13")
        .expect_stderr(2, &["the checker jury/check.c crashed"])
        .without(&["WA ", "RE "]);
    check_output("14").expect_stderr(2, &["jury/check.c says that the jury is at fault"]);
    check_output("15").expect_stderr(2, &["on problem/1: ", "scores are not supported"]);
}

#[test]
fn a_checkers_crash_stops_only_its_own_row() {
    let tools = with_checker();
    for number in [2, 13] {
        tools.write(
            format!("class/{number}.c"),
            format!("int puts(const char *); int main() {{ puts(\"{number}\"); }}"),
        );
    }
    tools
        .call(&["judge", "class", "--checker=jury/check.c"])
        .expect(2, &["AC ", "?? ", "1 passed, 0 failed, 1 not judged"])
        .expect_stderr(2, &["crashed"]);
}

#[test]
fn a_broken_checker_is_named_with_its_error() {
    let tools = with_checker();
    for (compiler, name, text, fault) in [
        ("python3", "check.py", "1 / 0", "ZeroDivisionError"),
        ("gcc", "broken.c", "oops", "broken.c does not compile"),
    ] {
        tools.write(name, text);
        if has(compiler) {
            tools
                .call(&["judge", "--cmd=true", "--checker", name])
                .expect_stderr(2, &[fault])
                .without(&["WA "]);
        }
    }
}

#[test]
#[ignore = "waits for 10 s"]
fn slow_a_checker_has_a_time_limit() {
    adding(&[("spin.c", "int main() { for (;;); }")])
        .call(&["judge", "--cmd=true", "--checker=spin.c"])
        .expect_stderr(2, &["spin.c hangs"])
        .without(&["WA "]);
}

#[test]
#[ignore = "waits for a slow interactor and for the wall clock"]
fn slow_an_interaction_ends_in_the_verdict_of_whoever_failed_first() {
    if !has("python3") {
        return;
    }
    let tools = with_files(&[
        ("play.py", INTERACTOR),
        ("tests/1.in", "7"),
        ("slow/1.in", "7 3"),
        ("check.c", CHECKER),
        ("verdicts.h", "#define JURY 3"),
    ]);
    let judge = |line: &str, options: &[&str]| {
        tools.call(
            &[&["judge", "--interactor=play.py", "--time-limit=0.1", "--cmd", line], options]
                .concat(),
        )
    };
    let right = "echo 9; read reply; echo 7; read reply; [ $reply = = ]";
    judge(right, &[]).expect(0, &["AC "]);
    judge(right, &["--fixtures=slow"]).expect(0, &["AC "]);
    judge(right, &["--checker=check.c"]).expect(1, &["WA ", "7 is no root"]);
    judge("read reply; echo 7", &[]).expect(1, &["TLE", "flush"]);
    judge("echo 9; read reply; exit 3", &[])
        .expect(1, &["RE ", "exit status: 3", "solution    9\n", "interactor  <\n"]);
    judge("echo 9", &[]).expect(1, &["WA ", "ended before"]);
    judge("while echo 1 && read reply; do :; done; kill -PIPE $$", &[])
        .expect(1, &["WA ", "too many guesses"]);
    judge("echo 7; while :; do :; done", &[]).expect(1, &["TLE"]).without(&["flush"]);
    judge("echo seven; read reply", &[])
        .expect_stderr(2, &["the interactor play.py crashed", "ValueError"]);
}

#[test]
fn the_manuals_checker_forgives_prompts_and_nothing_else() {
    let page = std::fs::read_to_string(root().join("docs/teaching.md")).unwrap();
    let checker = page.split("```python\n").nth(1).unwrap().split("```").next().unwrap();
    let tools = adding(&[("lenient.py", checker)]);
    let judge = |output: &str| {
        tools.call(&["judge", "--checker=lenient.py", "--cmd", &format!("echo {output}")])
    };
    if has("python3") {
        judge("Enter a: Enter b:5").expect(0, &["AC "]);
        judge("Enter a: 4 5").expect(1, &["WA "]);
    }
}
