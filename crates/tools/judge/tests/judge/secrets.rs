//! A hand-in sees nothing, and its feedback keeps secrets.

use super::*;
use std::net::TcpListener;
use test_support::has;

/// The tools, with these files, in which `HERE` stands for their folder.
fn knowing_its_place(files: &[(&str, &str)]) -> TestFolder {
    let tools = with_package(&[("notes.txt", "precious\n")]);
    let here = tools.path("").display().to_string();
    files.iter().for_each(|(name, text)| tools.write(name, text.replace("HERE", &here)));
    tools
}

#[test]
fn a_hand_in_reads_neither_an_answer_nor_a_classmate() {
    let answer = "'HERE/add/data/' + ('sample/1' if input() == '1 2' else 'secret/2') + '.ans'";
    let tools = knowing_its_place(&[
        ("class/ann.py", &format!("print(open({answer}).read())")),
        ("class/bob.py", ADD_PY),
        ("class/cy.py", "exec(open('HERE/class/bob.py').read())"),
    ]);
    if is_held() && has("python3") {
        assert_eq!(verdicts_on_add(&tools, &[]).0, ["ann RE", "bob AC", "cy RE"]);
    }
}

#[test]
fn the_judge_follows_no_link_that_a_program_leaves_as_its_answer() {
    let tools = adding(&[]);
    let line = format!("--cmd=ln -s '{}' add.out", tools.path("tests/1.out").display());
    tools.call(&["judge", "add", &line]).expect(1, &["WA "]);
}

#[test]
fn a_link_in_a_hand_in_leads_to_nothing_outside_it() {
    let tools = with_package(&[("class/ann/notes.txt", ""), ("class/bob/sum.c", ADD_C)]);
    tools.shell("ln -s ../bob/sum.c class/ann");
    assert_eq!(verdicts_on_add(&tools, &[]).0, ["ann ??", "bob AC"]);
    tools.call(&["judge", "add", "class"]).expect(0, &["leads out of the hand-in", "1 passed"]);
}

#[test]
fn nothing_of_the_teachers_reaches_the_feedback() {
    let parents = "import os\njudge = open(f'/proc/{os.getppid()}/stat').read().split()[3]\n\
        print(open(f'/proc/{judge}/environ').read().split('MY_TOKEN')[1])";
    let tools = knowing_its_place(&[
        ("class/ann.c", &format!("#include \"HERE/notes.txt\"\n{ADD_C}")),
        ("class/bob.py", "import os\nprint(os.environ.get('MY_TOKEN'))"),
        ("class/cy.rs", "fn main() { print!(include_str!(\"HERE/notes.txt\")) }"),
        ("class/di.py", parents),
    ]);
    if is_held() && has("python3") {
        let line = r#"MY_TOKEN=hunter2 "$0" judge add class --students --feedback f; cat f/*"#;
        tools.shell(line).expect(0, &["0 passed, 4 failed"]).without(&["precious", "hunter2"]);
    }
}

#[test]
fn a_class_stays_private_inside_a_folder_that_a_toolchain_needs() {
    let peeks = "exec(open('HERE/class/bob.py').read())";
    let tools = knowing_its_place(&[("class/ann.py", peeks), ("class/bob.py", ADD_PY)]);
    if is_held() && has("python3") {
        let line = r#"here=$PWD; cd / && PYTHONPATH=$here "$0" judge $here/add $here/class"#;
        tools.shell(line).expect(1, &["it was denied", "1 passed, 1 failed"]);
    }
}

#[test]
fn a_hand_in_has_no_tcp_and_no_signals_and_the_users_own_program_has_both() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let connects =
        format!("import socket\nsocket.create_connection(('127.0.0.1', {port}))\n{ADD_PY}");
    let signals = format!("import os\nos.kill({}, 0)\n{ADD_PY}", std::process::id());
    let tools = with_package(&[("class/ann.py", &connects), ("class/bob.py", &signals)]);
    if is_held() && has("python3") {
        assert_eq!(verdicts_on_add(&tools, &[]).0, ["ann RE", "bob RE"]);
        for own in ["class/ann.py", "class/bob.py"] {
            tools.call(&["judge", "add", own]).expect(0, &["2 passed"]);
        }
    }
}

#[test]
fn a_packages_own_submission_sees_no_answer() {
    let peeks =
        "#include <stdio.h>\nint main() { return !fopen(\"HERE/add/data/secret/2.ans\", \"r\"); }";
    let tools = knowing_its_place(&[("add/submissions/run_time_error/peeks.c", peeks)]);
    if is_held() {
        tools.call(&["judge", "add"]).expect(0, &["fails as it should"]);
    }
}

#[test]
fn feedback_names_a_secret_case_and_its_kind_of_crash_and_no_more() {
    let crashes = "a, b = map(int, input().split())\nassert a < 100, (a, b)\nprint(a + b)";
    let tools = with_package(&[("class/ann.py", crashes), ("class/bob.py", "print(3)")]);
    if has("python3") {
        verdicts_on_add(&tools, &["--feedback=f"]).1.expect(1, &["40000", "--show-secret"]);
        let told =
            ["RE (run-time error) on add/secret/2", "AssertionError", "WA (wrong answer) on"];
        tools.shell("cat f/*").expect(0, &told).without(&["40000", "5678"]);
        verdicts_on_add(&tools, &["--feedback=f", "--show-secret"]);
        tools.shell("cat f/*").expect(0, &["40000 5678", "45678"]);
    }
}

#[test]
fn a_case_is_public_if_its_name_or_its_folder_says_sample() {
    for (case, is_public) in
        [("t/Sample1", true), ("t/samples/1", true), ("samples/1", true), ("t/downsample", false)]
    {
        let tools = with_files(&[("class/ann.c", ADD_C)]);
        tools.write(format!("{case}.in"), "777 1");
        tools.write(format!("{case}.out"), "0");
        let folder = case.split('/').next().unwrap();
        tools.call(&["judge", "./class", "--feedback=f", "--fixtures", folder]);
        assert_eq!(tools.read("f/ann.c.txt").unwrap().contains("777"), is_public, "{case}");
    }
}
