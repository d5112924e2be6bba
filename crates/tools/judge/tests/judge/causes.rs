//! A report names the cause.

use super::*;
use test_support::has;

#[test]
fn the_first_differing_token_is_shown_in_its_place_however_long_the_line() {
    let numbers = |odd: &str| {
        (1..=200)
            .map(|n| if n == 90 { odd.into() } else { (n * 1000).to_string() })
            .collect::<Vec<_>>()
            .join(" ")
    };
    let long = |odd: &str| format!("{0}{odd}{0}", "é".repeat(500));
    for (expected, actual, pieces) in [
        (
            format!("0\n{}", numbers("7")),
            format!("0\n{}", numbers("8")),
            &[r#"line 2, token 90: expected "7", found "8""#, "89000 7 91000", "89000 8 91000"][..],
        ),
        (long("a"), long("b"), &["token 1, byte 1001", "éaé", "ébé"]),
        (
            "1 2\n3".into(),
            "1 2".into(),
            &[r#"line 2, token 1: expected "3", found the end of the output"#],
        ),
        (
            "1".into(),
            "1\n\n2".into(),
            &[r#"line 3, token 1: expected the end of the output, found "2""#],
        ),
    ] {
        let tools = with_files(&[("tests/1.in", &actual), ("tests/1.out", &expected)]);
        tools.call(&["judge", "--cmd=cat"]).expect(1, pieces).without(&["\\x", "note  "]);
    }
    judge_command(&tools(), "echo '1 3  2'", &[])
        .expect(1, &[r#"the spacing after token 2: expected " ", found "  ""#]);
}

#[test]
fn warnings_come_with_a_failure_and_not_with_a_pass() {
    let judge = |number: u8| {
        let source =
            format!("#include <stdio.h>\nint f() {{}}\nint main() {{ puts(\"{number}\"); }}");
        adding(&[("sol.c", &source)]).call(&["judge", "sol.c"])
    };
    judge(6).expect(1, &["sol.c:2:", "-Wreturn-type"]).without(&["topk-"]);
    judge(5).expect(0, &[]).without(&["-Wreturn-type"]);
}

#[test]
#[ignore = "builds a program in each language"]
fn slow_a_table_gives_the_exceptions_own_line() {
    for (compiler, name, text, note) in [
        (
            "python3",
            "a.py",
            "print('debugging')\nimport no_such",
            "ModuleNotFoundError: No module named 'no_such'",
        ),
        ("python3", "b.py", "print 1", "  SyntaxError: Missing parentheses"),
        ("python3", "c.py", "print(-6)", r#"expected "6", found "-6""#),
        (
            "javac",
            "D.java",
            "class D { public static void main(String[] a) { a[3] = null; } }",
            "  java.lang.ArrayIndexOutOfBoundsException: Index 3",
        ),
        (
            "g++",
            "e.cpp",
            "#include <vector>\nint main() { std::vector<int>().at(1); }",
            "std::out_of_range: vector::_M_range_check",
        ),
        ("rustc", "f.rs", "fn main() { None::<u8>.expect(\"a time\"); }", "panicked: a time"),
        ("gcc", "error.c", "int f(); int main() { f(); }", "undefined reference to `f'"),
    ] {
        if has(compiler) {
            let ended =
                with_files(&[(name, text)]).call(&["judge", "bronze", ".", "--case=sample"]);
            ended.expect(1, &[note]).without(&["breaks the statement", "prompt"]);
        }
    }
}

#[test]
fn an_invalid_input_is_no_excuse_for_a_program_that_fails_a_valid_one() {
    let tools = with_files(&[
        ("a.in", "3\n1 2 20000\n"),
        ("a.out", "1 2 20000"),
        ("b.in", "6\n1 1 1 2 2 3\n"),
        ("b.out", "1 2 3"),
    ]);
    let judge = |line| tools.call(&["judge", "sch", "--fixtures=.", "--cmd", line]);
    judge("echo 1 2 3").expect(1, &["sch/a: the input breaks the statement"]);
    judge("false").expect(1, &[]).without(&["breaks the statement"]);
}

#[test]
fn without_an_answer_the_output_is_shown() {
    let tools = with_files(&[("tests/1.in", "first\nsecond"), ("tests/2.in", "third")]);
    tools
        .call(&["judge", "--cmd=tr a-z A-Z"])
        .expect(1, &["?? ", "FIRST", "SECOND", "THIRD", "0 failed, 2 not judged"]);
}

#[test]
fn a_call_that_could_mean_two_things_never_passes_the_wrong_one() {
    let tools = adding(&[
        ("bronze/ann.c", "int main() {}"),
        ("ann/a.c", "int main() {}"),
        ("bob/b.c", ADD_C),
    ]);
    tools
        .call(&["judge", "bronze", "bronze", "--case=sample"])
        .expect(1, &["bronze/ann.c", "0 passed"]);
    tools.call(&["judge", "sch", "bronze"]).expect_stderr(2, &["bronze is also a folder"]);
    tools
        .call(&["judge", "ann", "bob", "--fixtures=tests"])
        .expect_stderr(2, &["ann could be the problem's name"]);
    tools.call(&["judge", "./ann", "bob"]).expect(1, &["1 passed, 1 failed"]);
    tools
        .call(&["stress", "add", "bob/b.c"])
        .expect_stderr(2, &["needs --generator", "--reference"])
        .without(&["--fixtures"]);
    tools.write("test/1.in", "");
    tools.call(&["judge", "bob/b.c"]).expect_stderr(2, &["both test and tests"]);
}
