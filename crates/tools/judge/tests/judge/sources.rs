//! From a source file to a verdict.

use super::*;
use test_support::has;

const JAVA_MAIN: &str = "public static void main(String[] a) { System.out.println(\"1 3 2\"); }";

fn judge_source(name: &str, text: impl AsRef<[u8]>, options: &[&str]) -> Ended {
    let tools = tools();
    tools.write(name, text);
    let ended = tools.call(&[&["judge", "sch", SAMPLE, PATIENT], options, &["--", name]].concat());
    assert_eq!(
        tools.shell("ls -A | wc -l"),
        answered("1\n"),
        "nothing is built in the user's folder"
    );
    ended
}

#[test]
#[ignore = "builds nine programs in six languages"]
fn slow_each_language_is_built_as_the_home_judge_would() {
    let c = "#include <math.h>\n#include <stdio.h>\n#if defined CONTEST && defined ONLINE_JUDGE && defined __OPTIMIZE__\n\
             int main(int n, char **v) { printf(\"%.0f 3 2\", cbrt(n)); }\n#endif";
    for (compiler, name, text) in [
        ("gcc", "-my sol.c", c),
        ("g++", "SOL.Cpp", &format!("#include <iostream>\n{c}")),
        ("rustc", "1 sol.v2.rs", "#[cfg(ONLINE_JUDGE)] fn main() { println!(\"1 3 2\") }"),
        ("python3", "heapq.py", "\u{FEFF}import heapq\r\nprint(*heapq.nsmallest(1, [1]), 3, 2)"),
        (
            "fpc",
            "my sol.pas",
            "program other; begin {$ifdef CONTEST} writeln('1 3 2') {$endif} end.",
        ),
        (
            "javac",
            "sol.java",
            &format!(
                "\u{FEFF}// public class Decoy\npackage a.b; public class Sch {{ {JAVA_MAIN} }}"
            ),
        ),
        ("javac", "Main.java", &format!("class Helper {{}} class Other {{ {JAVA_MAIN} }}")),
        (
            "javac",
            "1 x.java",
            &format!(
                "class A {{ public static void main(String[] a) {{}} }} public class Z {{ {JAVA_MAIN} }}"
            ),
        ),
    ] {
        if has(compiler) {
            judge_source(name, text, &[]).expect(0, &["AC "]);
        }
    }
    if has("javac") {
        judge_source(
            "Gbk.java",
            [b"// \xB5\xE3\xD4\xDE\n", format!("class Gbk {{ {JAVA_MAIN} }}").as_bytes()].concat(),
            &[],
        )
        .expect(0, &["AC "]);
    }
}

#[test]
#[ignore = "starts five compilers"]
fn slow_a_failed_build_is_ce_in_the_compilers_words() {
    for (compiler, name, text, words) in [
        ("gcc", "sol.c", "int main() { oops }", "sol.c:1:14: error"),
        ("python3", "sol.py", "print 1", "\"sol.py\", line 1"),
        ("javac", "sol.java", "public class X { oops }", "sol.java:1: error"),
        ("javac", "sol.java", "class X {}", "no class has a method main"),
        ("fpc", "sol.pas", "begin oops end.", "oops"),
        ("rustc", "sol.rs", "fn main() { oops }", "sol.rs:1:13"),
    ] {
        if has(compiler) {
            judge_source(name, text, &[]).expect(1, &["CE  sch", words, "0 passed, 1 failed"]);
        }
    }
    with_files(&[("sol.c", "oops")]).call(&["stress", "sch", "sol.c"]).expect(1, &["CE  sch"]);
}

#[test]
#[ignore = "waits for 20 s"]
fn slow_a_build_has_a_time_limit() {
    judge_source("sol.c", "", &["--compiler", "sh -c 'while :; do :; done'"])
        .expect(1, &["CE ", "time limit of 20s"]);
}

#[test]
fn a_missing_compiler_is_named_and_is_no_verdict() {
    let tools = with_files(&[("sol.pas", "")]);
    tools
        .shell(r#"PATH=/nowhere "$0" judge sch sol.pas"#)
        .expect_stderr(2, &["install Debian's fp-compiler"])
        .without(&["CE"]);
}

#[test]
fn a_problems_name_wins_over_a_file() {
    let tools = with_program("sch_files.c");
    tools.write("sch/readme", "");
    tools
        .call(&["judge", "sch", "sch_files.c", PATIENT])
        .expect(0, &["sch.in > sch.out", " 0 failed"])
        .without(&["note:", "beyond"]);
}

#[test]
#[ignore = "fills the heap many times over"]
fn slow_javas_memory_limit_is_on_its_heap() {
    if has("javac") {
        with_program("Churn.java")
            .call(&["judge", "bronze", "Churn.java", "--case=generated/uniform", PATIENT])
            .expect(0, &["AC "]);
        let main = |body: &str| {
            let down = "static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }";
            format!("class A {{ {down} {} }}", JAVA_MAIN.replace('{', &format!("{{ {body}")))
        };
        judge_source("A.java", main("down(300000);"), &[]).expect(0, &["AC "]);
        judge_source("A.java", main("long[] big = new long[10000000];"), &[])
            .expect(1, &["MLE", "64.0 MB of heap"])
            .without(&["Picked up"]);
    }
}

#[test]
fn the_sanitizers_show_the_faulty_line_and_spare_a_right_program() {
    let tools = with_program("sch_counts.c");
    let judge = |compiler| {
        tools.call(&["judge", "sch", "sch_counts.c", "--sanitize", SAMPLE, "--compiler", compiler])
    };
    judge("gcc -DSIZE=10000").expect(1, &["RE ", "the fault is at sch_counts.c:17: for (id = 1;"]);
    judge("gcc").expect(0, &["AC ", "limit is lifted"]);
    let heap = "#include <stdlib.h>\nint main(int n, char **v) {\n  char *p = malloc(1);\n  return p[n];\n}";
    judge_source("heap.c", heap, &["--sanitize"])
        .expect(1, &["heap-buffer-overflow", "heap.c:4: return p[n];"]);
}

#[test]
fn a_source_over_its_home_judges_limit_gets_a_warning() {
    let main = "int puts(const char *); int main() { puts(\"jack chris john\"); }";
    let judge = |lines: usize| {
        let source = "\n".repeat(lines) + main;
        with_files(&[("sol.c", &source)]).call(&["judge", "praise", "sol.c", "--case=sample"])
    };
    judge(8000).expect(0, &["warning: praise's home judge takes at most 16000 bytes", "has 16063"]);
    judge(7968).expect(0, &[]).without(&["warning"]);
}
