//! A verdict is the program's own, whatever the machine, the locale or the neighbours are like.

use super::*;
use test_support::has;

const JAVA: &str =
    "public class Main { public static void main(String[] a) { System.out.println(5); } }";

#[test]
fn a_solution_is_built_apart_from_its_neighbours() {
    let tools = adding(&[
        ("class/ann.c", &format!("#include \"stdio.h\"\n{ADD_C}")),
        ("class/stdio.h", "#error a classmate's"),
        ("class/bob.py", "import heapq\nprint(5)"),
        ("class/heapq.py", "print(5)"),
    ]);
    if has("fpc") {
        tools.write("class/cy.pas", "uses math; begin writeln(max(5, 0)) end.");
        tools.write("class/math.pas", "uses math; begin writeln(min(5, 9)) end.");
    }
    if has("python3") {
        tools.shell(r#"cd class && "$0" judge . --fixtures ../tests"#).expect(0, &[" 0 failed"]);
    }
    tools.write("rust/ann.rs", "mod bob; fn main() { bob::main() }");
    tools.write("rust/bob.rs", "pub fn main() { println!(\"5\") }");
    tools.call(&["judge", "rust"]).expect(1, &["CE ", "1 passed, 1 failed"]);
    // A file that is named by itself lies among its author's own.
    tools.call(&["judge", "rust/ann.rs"]).expect(0, &["AC "]);
}

#[test]
fn new_and_old_dialects_both_compile() {
    let cpp = |code: &str| {
        format!("#include <cstdio>\n#include <set>\nint main() {{ {code} puts(\"5\"); }}")
    };
    let rust = |code: &str| format!("fn main() {{ {code} println!(\"5\") }}");
    for (compiler, name, text) in [
        ("g++", "new.cpp", cpp("if (std::set{1}.contains(1))")),
        ("g++", "old.cpp", cpp("int concept = 1, requires = 1; if (concept == requires)")),
        ("rustc", "new.rs", rust("if let Some(a) = Some(1) && a == 0 { return }")),
        ("rustc", "old.rs", rust("let gen = 1; assert_eq!(gen, 1);")),
    ] {
        if has(compiler) {
            adding(&[(name, &text)]).call(&["judge", name]).expect(0, &["AC "]);
        }
    }
}

#[test]
#[ignore = "starts Java many times"]
fn slow_java_starts_the_class_that_has_main_in_any_locale() {
    if has("javac") {
        let source = "class Alpha { static void run(String[] x) {} int main; }\n\
            class Λύση { public static void main(String... x) { System.out.printf(\"%.1f Ελένη\", 1.5); } }";
        let tools =
            with_files(&[("sol.java", source), ("tests/1.in", ""), ("tests/1.out", "1.5 Ελένη")]);
        for locale in ["C", "el_GR.UTF-8"] {
            tools.shell(&format!(r#"LC_ALL={locale} "$0" judge sol.java"#)).expect(0, &["AC "]);
        }
    }
    let line = r#"LC_ALL=C "$0" judge --cmd '[ "$LC_ALL" = C.UTF-8 ] && echo 5'"#;
    adding(&[]).shell(line).expect(0, &["AC "]);
}

#[test]
fn a_compiler_or_a_limit_of_the_shell_that_is_at_fault_is_no_verdict() {
    let tools = adding(&[("sol.c", ADD_C), ("Main.java", JAVA)]);
    let is_no_verdict = |line: &str, cause: &str| {
        tools.shell(line).expect_stderr(2, &[cause]).without(&["CE ", "RE ", "WA ", "OLE"]);
    };
    is_no_verdict(
        r#""$0" judge sol.c --compiler 'gcc -no-such-option'"#,
        "even on an empty program",
    );
    is_no_verdict(r#"ulimit -v 200000; "$0" judge --cmd false"#, "ulimit -v");
    is_no_verdict(r#"TMPDIR=/nowhere "$0" judge sol.c"#, "TMPDIR");
    if has("javac") {
        is_no_verdict(r#"ulimit -v 1000000; "$0" judge Main.java"#, "Java");
        is_no_verdict(r#""$0" judge Main.java --memory-limit 1"#, "Java cannot start");
    }
}

#[test]
fn a_full_disk_is_no_verdict() {
    let tools = adding(&[("sol.c", ADD_C), ("small/mounted", ""), ("big/1.in", "")]);
    tools.write("big/1.out", "1\n".repeat(1 << 20));
    let on_disk = |size: &str, arguments: &str| {
        let line = format!(
            r#"mount -t tmpfs -o size={size} none small && TMPDIR=$PWD/small "$0" judge {arguments}"#
        );
        tools.shell(&format!(r#"unshare -rm sh -c '{line}' "$0""#))
    };
    if test_support::can(on_disk("1m", "--help").code == Some(0), "a mount of its own") {
        let printing = r#"--fixtures big --cmd "cat big/1.out; true""#;
        on_disk("1m", printing).expect_stderr(2, &["disk", "is full"]).without(&["WA "]);
        on_disk("12k", "sol.c").expect_stderr(2, &["disk", "is full"]).without(&["CE "]);
        on_disk("9m", printing).expect(0, &["AC "]);
    }
}

#[test]
fn permissions_neither_blame_a_program_nor_leave_its_folder() {
    let locks = "mkdir -p d/e && touch d/e/x && chmod 0 d/e d && chmod 555 . && echo 5";
    let tools = adding(&[
        ("class/ann.c", ADD_C),
        ("class/bob.c", ADD_C),
        ("tests/2.in", ""),
        ("tests/2.out", "5"),
    ]);
    // Root would not notice a file's permissions.
    let plain = if nix::unistd::Uid::effective().is_root() {
        "setpriv --bounding-set=-all --inh-caps=-all"
    } else {
        ""
    };
    let line =
        format!(r#"mkdir tmp && TMPDIR=$PWD/tmp {plain} "$0" judge --cmd '{locks}' && rmdir tmp"#);
    tools.shell(&line).expect(0, &["2 passed"]);
    let line = format!(r#"chmod 0 class/bob.c && {plain} "$0" judge class --case 1"#);
    tools
        .shell(&line)
        .expect(1, &["??", "Permission denied", "1 passed, 0 failed, 1 not judged"])
        .without(&["CE "]);
}

#[test]
fn any_problem_may_use_files_of_its_name() {
    let source = ADD_C.replace(
        "int a",
        "freopen(\"add.in\", \"r\", stdin); freopen(\"add.out\", \"w\", stdout); int a",
    );
    let tools = adding(&[("add.c", &source), ("sol.c", &source)]);
    tools
        .call(&["judge", "add", "sol.c", "--fixtures=tests"])
        .expect(0, &["add.in > add.out"])
        .without(&["contest"]);
    let logging = "read a b; echo log >add.out; echo $((a + b))";
    tools.call(&["judge", "add", "--cmd", logging]).expect(0, &["stdin > stdout"]);
    tools.call(&["judge", "add.c"]).expect(0, &["add.in > add.out"]);
    tools.call(&["judge", "sol.c"]).expect(1, &["--files INPUT OUTPUT"]);
}

#[test]
fn praise_has_8_mb_of_stack_and_says_so_only_when_that_is_the_cause() {
    let judge = |body: &str| {
        let source =
            format!("#include <stdio.h>\nint main() {{ {body} puts(\"jack chris john\"); }}");
        with_files(&[("sol.c", &source)]).call(&[
            "judge",
            "praise",
            "sol.c",
            "--case=sample",
            PATIENT,
        ])
    };
    judge("volatile char seen[7000000]; seen[0] = 1;").expect(0, &["AC "]);
    judge("volatile int seen[10000001]; seen[0] = 1;").expect(1, &["RE ", "out of stack", "8 MB"]);
    judge("*(volatile int *)0 = 1;").expect(1, &["SIGSEGV"]).without(&["stack"]);
}
