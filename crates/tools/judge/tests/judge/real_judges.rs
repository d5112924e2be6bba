//! A verdict is the one that the problem's real judge would give.

use super::*;
use test_support::has;

/// `ADD_C`, with this statement first.
fn add_after(statement: &str) -> String {
    ADD_C.replace("int a", &format!("{statement} int a"))
}

fn on_files(input: &str, output: &str) -> String {
    add_after(&format!(r#"freopen("{input}", "r", stdin); freopen("{output}", "w", stdout);"#))
}

#[test]
#[ignore = "builds a program in each language"]
fn slow_python_and_java_find_their_own_modules_beside_them() {
    let tools = adding(&[
        ("own/main.py", "import heapq, helper\nprint(heapq.nlargest(1, [helper.FIVE])[0])"),
        ("own/helper.py", "FIVE = 5"),
        ("own/heapq.py", ""),
        ("own/M.java", &java("M", "Help.add(a, b)", "")),
        ("own/Help.java", "class Help { static int add(int a, int b) { return a + b; } }"),
        ("own/a.pas", "uses five; begin writeln(value) end."),
        ("own/five.pas", "unit five; interface const value = 5; implementation end."),
    ]);
    for (compiler, name) in
        [("python3", "own/main.py"), ("javac", "own/M.java"), ("fpc", "own/a.pas")]
    {
        if has(compiler) {
            tools.call(&["judge", name]).expect(0, &["AC "]);
        }
    }
}

#[test]
fn a_problems_files_may_have_any_names() {
    let tools = adding(&[("class/ann.c", &on_files("input.txt", "output.txt"))]);
    let judge = |arguments: &str| tools.shell(&format!(r#""$0" judge {arguments}"#));
    judge("class/ann.c").expect(1, &["--files INPUT OUTPUT"]);
    judge("class/ann.c --files input.txt output.txt").expect(0, &["input.txt > output.txt"]);
    judge("class --students --files input.txt output.txt").expect(0, &["1 passed"]);
    judge("class/ann.c --files SUM.INP SUM.OUT").expect(1, &["--files SUM.INP SUM.OUT --case 1"]);
    judge("class/ann.c --files a a").expect_stderr(2, &["two different names"]);
    judge("class/ann.c --files ../a b").expect_stderr(2, &["without a folder"]);
}

#[test]
fn a_reference_may_use_the_files_or_the_streams() {
    let tools = with_files(&[
        (
            "pairs.c",
            "int printf(const char *, ...); int main(int n, char **v) { printf(\"%s 2\", v[1]); }",
        ),
        ("milk.c", &on_files("milk.in", "milk.out")),
        ("streams.c", ADD_C),
    ]);
    for arguments in [
        "milk milk.c --reference milk.c",
        "streams.c --reference milk.c --files milk.in milk.out",
        "milk.c --reference streams.c",
    ] {
        let line = format!(r#""$0" stress {arguments} --generator pairs.c --runs 3"#);
        tools.shell(&line).expect(0, &["no mismatch"]);
    }
}

#[test]
fn a_package_defines_no_online_judge_and_says_so() {
    let tools =
        with_package(&[("local.c", &add_after("\n#ifndef ONLINE_JUDGE\nputs(\"0\");\n#endif\n"))]);
    tools.call(&["judge", "add", "local.c"]).expect(1, &["WA ", "mentions ONLINE_JUDGE"]);
}

#[test]
#[ignore = "starts Java many times"]
fn slow_a_package_gives_java_64_mb_of_stack() {
    let down = "static int down(int n) { return n == 0 ? 0 : down(n - 1) * n; }";
    let tools = with_package(&[(
        "Deep.java",
        &java("Deep", "a + b + down(a == 1 ? 300_000 : 6_000_000)", down),
    )]);
    if has("javac") {
        tools
            .call(&["judge", "add", "Deep.java"])
            .expect(1, &["AC  add/sample", "RE  add/secret", "StackOverflow"]);
    }
}

#[test]
fn verbose_shows_all_of_standard_error_on_a_pass_too() {
    let tools = adding(&[]);
    for (answer, code) in [(5, 0), (6, 1)] {
        let line = format!("--cmd=seq -f 'step %g' 30000 >&2; echo {answer}");
        let ended = tools.call(&["judge", &line, "--verbose"]).expect(code, &[]);
        assert_eq!(ended.stdout.lines().filter(|line| line.contains("  step ")).count(), 30_000);
    }
    tools.call(&["judge", "--cmd=echo step >&2; echo 5"]).expect(0, &[]).without(&["step"]);
}

#[test]
fn a_time_out_says_what_python_had_without_the_option() {
    let tools = with_files(&[("class/ann.py", "input()\nwhile True: pass")]);
    if has("python3") {
        let marked = tools.call(&["judge", "bronze", "class", "--case=sample", "--time-limit=0.1"]);
        marked.expect(1, &["TLE", "without --time-limit, Python has 4s"]);
    }
}

#[test]
fn a_program_that_fails_only_on_bronzes_34_is_told_of_the_statement() {
    let right = std::fs::read_to_string(solution("bronze", "accepted/scanf.c")).unwrap();
    let tools = with_files(&[("right.c", &right)]);
    tools.shell("cc -O2 -w right.c").expect(0, &[]);
    let line = "--cmd=cat >input; ! grep -q ' 34 ' input && ./a.out <input";
    tools
        .call(&["judge", "bronze", line, PATIENT])
        .expect(1, &["bronze/sample: the input breaks", " 1 failed"]);
}

#[test]
fn a_crash_in_c_hints_at_sanitize() {
    let tools = adding(&[("sol.c", &ADD_C.replace("printf", "*(volatile int *)0 = 1; printf"))]);
    tools.call(&["judge", "sol.c"]).expect(1, &["--sanitize may show"]);
}
