//! A report says why a file was not found, and gives no hint without evidence.

use super::*;
use test_support::has;

#[test]
fn a_row_names_a_cause_that_the_teacher_may_forgive() {
    let opening = ADD_C.replace("int a", r#"fgetc(fopen("data.txt", "r")); int a"#);
    let files = [
        ("ann/Add.h", ""),
        ("ann/main.c", &*format!("#include \"add.h\"\n{ADD_C}")),
        ("bob.c", &ADD_C.replace("; }", "; return 1; }")),
        ("cy/Data.txt", ""),
        ("cy/main.c", &opening),
    ];
    let (verdicts, ended) = mark_on_add(&files, &[]);
    assert_eq!(verdicts, ["ann CE", "bob RE", "cy RE"]);
    ended.expect(
        1,
        &["add.h, but the file is called Add.h", "the output was right", "called Data.txt"],
    );
}

#[test]
fn only_a_missing_data_file_brings_the_hint_at_files_and_no_student_reads_it() {
    if !has("python3") {
        return;
    }
    let files = [("cy.py", "import no_such_module"), ("di.py", "pass"), ("exit.py", ADD_PY)];
    mark_on_add(&files, &[]).1.without(&["--files", "warning"]);

    let tools = with_package(&[("class/di.py", "open('in.txt')"), ("class/exit.py", ADD_PY)]);
    let (_, ended) = verdicts_on_add(&tools, &["--feedback=back"]);
    ended.expect(1, &["--files INPUT OUTPUT"]).without(&["warning"]);
    tools.shell("cat back/di.py.txt").expect(0, &["never read its input"]).without(&["--files"]);
}

#[test]
fn a_lone_file_is_told_that_a_judge_lacks_the_file_beside_it() {
    let source = ADD_C.replace("int a", r#"fgetc(fopen("table.txt", "r")); int a"#);
    let tools = adding(&[("sol.c", &source), ("table.txt", "")]);
    tools
        .call(&["judge", "sol.c"])
        .expect(1, &["it opens table.txt, but a judge gets the source alone"]);
}

#[test]
fn one_of_several_named_files_is_told_why_it_misses_a_header() {
    let source = format!("#include \"../lib/fast.h\"\n{ADD_C}");
    let tools = adding(&[("work/a.c", &source), ("work/b.c", ADD_C), ("lib/fast.h", "")]);
    tools.call(&["judge", "work/a.c"]).expect(0, &[]);
    let advice = "it needs ../lib/fast.h, but each of several solutions sees only its own files";
    tools.call(&["judge", "work/a.c", "work/b.c"]).expect(1, &[advice, "judge it alone"]);
}

#[test]
fn an_unknown_case_is_answered_with_the_known_ones() {
    let tools = with_package(&[("class/a.c", ADD_C)]);
    for solution in ["class/a.c", "class"] {
        let message = "no case is called 2; the cases are secret/2, sample/1";
        tools.call(&["judge", "add", solution, "--case=2"]).expect_stderr(2, &[message]);
    }
}

#[test]
fn a_row_has_all_of_a_short_message_and_a_trace_has_no_escaped_tab() {
    let checker =
        "#include <stdio.h>\nint main() { fputs(\"too small\\nwanted 5\\n\", stderr); return 1; }";
    let tools = adding(&[("check.c", checker), ("class/ann.c", ADD_C)]);
    tools.call(&["judge", "class", "--checker=check.c"]).expect(1, &["says: too small / wanted 5"]);
    let traced = tools.call(&["judge", r"--cmd=printf '\tat Main' >&2; exit 1"]);
    traced.expect(1, &["stderr        at Main"]);
}
