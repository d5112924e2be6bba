//! What a person has made or waited for is not lost.

use super::*;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

/// Calls the judge, and presses Ctrl-C once the file `waiting` appears.
fn interrupted(tools: &TestFolder, arguments: &[&str]) -> Ended {
    let child =
        tools.command(arguments).arg("--unconfined").env("MARKS", tools.path("")).spawn().unwrap();
    wait_until(|| tools.path("waiting").exists());
    kill(Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();
    test_support::finish(child)
}

#[test]
fn a_teachers_additions_to_a_table_are_kept_in_a_copy() {
    let tools = adding(&[("class/ann.c", ADD_C)]);
    let mark = || tools.call(&["judge", "class", "--students", "--csv=class/marks.csv"]);
    mark().expect(0, &[]);
    mark().expect(0, &[]).without(&["warning"]);
    let own = tools.read("class/marks.csv").unwrap().replace('\n', ",9\r\n");
    tools.write("class/marks.csv", &own);
    mark().expect(0, &["warning: ", "is kept as class/marks.old-1.csv"]);
    mark().expect(0, &["1 passed, 0 failed"]).without(&["warning"]);
    assert_eq!(tools.read("class/marks.old-1.csv").unwrap(), own);
}

#[test]
fn a_table_that_cannot_be_written_whole_leaves_the_old_one() {
    let tools = adding(&[("class/ann.c", ADD_C)]);
    (0..90).for_each(|number| tools.write(format!("class/student-{number}.txt"), ""));
    let line = r#""$0" judge class --students --csv out/m.csv"#;
    tools.shell(line).expect(1, &[]);
    let old = tools.shell("ls -A out; cat out/m.csv");
    tools.shell(&format!("ulimit -f 4; {line}")).expect_stderr(2, &["cannot write out/m."]);
    assert_eq!(tools.shell("ls -A out; cat out/m.csv"), old);
}

#[test]
fn the_finished_rows_are_shown_after_ctrl_c() {
    let waits =
        "int system(const char *); int main() { system(\"touch $MARKS/waiting; sleep 600\"); }";
    let tools = adding(&[("class/ann.c", ADD_C), ("class/bob.c", waits)]);
    interrupted(&tools, &["judge", "class", "--jobs=1", "--csv=m.csv", PATIENT])
        .expect(130, &["class/ann.c  AC", "stopped after 1 of 2"]);
    assert_eq!(tools.read("m.csv"), None);
}

#[test]
fn a_failure_is_saved_after_ctrl_c_and_when_nobody_reads_the_report() {
    let tools = tools();
    let second_run_waits = "--cmd=mkdir $MARKS/ran || { touch $MARKS/waiting; sleep 600; }";
    interrupted(&tools, &["stress", "bronze", second_run_waits, "--seed=7", PATIENT])
        .expect(130, &["on run 1 of seed 7", "case-1.in and .out"]);
    tools.shell(r#""$0" stress bronze --cmd 'echo 0' | true"#).expect(0, &[]);
    for case in ["case-1", "case-2"] {
        let input = format!("stress-failures/bronze/{case}.in");
        tools.call(&["validate", "bronze", &input]).expect(0, &["valid"]);
    }
}

#[test]
fn the_input_that_crashed_a_reference_is_shown_and_saved() {
    let tools = with_files(&[
        (
            "gen.c",
            "int printf(const char *, ...); int main(int n, char **v) { printf(\"%s 2\\n\", v[1]); }",
        ),
        ("crashes.c", &ADD_C.replace("printf", "if (a == 3) return 1; printf")),
    ]);
    let solution = "--cmd=read a b; echo $((a + b))";
    tools
        .call(&[
            "stress",
            "add",
            solution,
            "--generator=gen.c",
            "--reference=crashes.c",
            "--seed=1",
        ])
        .expect(2, &["input     3 2", "stress-failures/add/case-1.in"])
        .expect_stderr(2, &["on run 3 of seed 1: the reference crashes.c failed"]);
    assert_eq!(tools.read("stress-failures/add/case-1.in").unwrap(), "3 2\n");
}
