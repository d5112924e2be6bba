//! What is said about a failure.

use super::*;

#[test]
fn a_failure_is_escaped_and_can_be_repeated() {
    let tools = tools();
    let ended = judge_command(&tools, r"printf '\033[2J'; printf 'oops\a' >&2", &[PATIENT]);
    let ended = ended
        .expect(
            1,
            &[r#""\u{1b}[2J""#, r"stderr    oops\u{7}", "input     10\n", "0 passed, 1 failed"],
        )
        .without(&["\x1B", "\x07"]);
    let repeat =
        shlex::split(ended.stdout.split("repeat").nth(1).unwrap().lines().next().unwrap()).unwrap();
    assert!(repeat[0].ends_with("scripts/judge.sh"));
    let arguments: Vec<&str> =
        ["judge"].into_iter().chain(repeat[1..].iter().map(String::as_str)).collect();
    let details = |ended: &Ended| ended.stdout.split_once('\n').unwrap().1.to_string();
    assert_eq!(details(&tools.call(&arguments)), details(&ended));
}

#[test]
fn the_sample_comes_first_and_only_the_first_failure_is_in_full() {
    let judge = |options: &[&str]| {
        tools()
            .call(&[&["judge", "praise", "--cmd=echo nobody"], options].concat())
            .expect(1, &[])
            .stdout
    };
    let brief = judge(&[]);
    assert!(brief.starts_with("WA  praise/sample "));
    assert_eq!((brief.matches("repeat").count(), brief.matches("line 1 differs").count()), (1, 12));
    assert_eq!(judge(&["--verbose"]).matches("repeat").count(), 13);
}

#[test]
fn a_note_on_the_home_judge_comes_once() {
    for (problem, file, note) in [
        ("sch", "accepted/scanf.c", "the contest wants the files"),
        ("bronze", "wrong_answer/short_event_count.c", "NPTEL"),
    ] {
        let stdout = tools().call(&["judge", problem, &solution(problem, file), PATIENT]).stdout;
        assert_eq!(stdout.matches(note).count(), 1, "{stdout}");
    }
}

#[test]
fn a_file_in_the_wrong_place_is_named() {
    for (line, io, hint) in [
        ("echo 1 3 2", "--io=file", "wrote no sch.out; the answer seems to be in standard output"),
        (
            "echo 1 3 2 >sch.out",
            "--io=stdin",
            "seems to be in sch.out, but the judge reads standard output",
        ),
        ("echo 1 3 2 >output.txt", PATIENT, "seems to be in output.txt"),
        (
            "cat input.txt",
            PATIENT,
            "never read its input, which is in sch.in and on standard input",
        ),
    ] {
        judge_command(&tools(), line, &[io]).expect(1, &[hint]);
    }
    let tools = with_program("sch_files.c");
    assert_eq!(tools.shell("cc -w sch_files.c"), answered(""));
    judge_command(&tools, "./a.out", &["--io=stdin"]).expect(1, &["RE ", "never read its input"]);
    tools.call(&["judge", "praise", "sch_files.c"]).expect(
        1,
        &["never read its input, which is on standard input", "if the problem has files"],
    );
}

#[test]
fn a_hint_appears_only_where_it_applies() {
    let ties = "the rule is the reference program's";
    let prompt = "such as a prompt";
    let judge = |line| tools().call(&["judge", "bronze", "--case=all-equal", "--cmd", line]);
    judge("echo 3").expect(1, &[ties]).without(&[prompt]);
    judge("echo Enter the times: 1").expect(1, &[prompt]).without(&[ties]);
    judge("echo 0").expect(1, &[]).without(&["note"]);

    let local_only = "#include <stdio.h>\nint main() { if (0) freopen(\"input.txt\", \"r\", stdin); getchar(); puts(\"7\"); }";
    with_files(&[("sol.c", local_only)])
        .call(&["judge", "sch", "sol.c", SAMPLE])
        .expect(1, &["WA "])
        .without(&["note"]);
}

#[test]
fn an_input_that_breaks_the_statement_takes_the_blame() {
    let tools = with_files(&[
        ("a.in", "3\n1 2 20000\n"),
        ("a.out", "1 2 20000"),
        ("b.in", "3\n1 2 3\n"),
        ("b.out", "1 2 3"),
    ]);
    let ended = tools.call(&["judge", "sch", "--fixtures=.", "--cmd=false"]);
    ended.expect(
        1,
        &[
            "sch/a: the input breaks the statement at line 2: expected id",
            "sch/b: the input breaks the statement at line 2: servers 1 and 2 tie",
        ],
    );
}
