//! Nothing that is judged can harm the user's files.

use super::*;
use test_support::has;

/// Each kind of harm to the file `NOTES` or beside it, in C and in Python.
const HARMS: [(&str, &str); 6] = [
    (r#"fopen("NOTES", "w")"#, "open('NOTES', 'w')"),
    (r#"fputs("more", fopen("NOTES", "a") ?: stderr)"#, "open('NOTES', 'a').write('more')"),
    (r#"remove("NOTES")"#, "os.remove('NOTES')"),
    (r#"truncate("NOTES", 1)"#, "os.truncate('NOTES', 1)"),
    (r#"rename("NOTES", "NOTES.moved")"#, "os.rename('NOTES', 'NOTES.moved')"),
    (r#"link("NOTES", "own"); fopen("own", "w")"#, "os.link('NOTES', 'own'); open('own', 'w')"),
];

/// The tools, with `mine/notes.txt` and these files, in which `NOTES` stands for its path.
fn with_notes(files: &[(&str, &str)]) -> TestFolder {
    let tools = with_package(&[("mine/notes.txt", "precious")]);
    let notes = tools.path("mine/notes.txt").display().to_string();
    files.iter().for_each(|(name, text)| tools.write(name, text.replace("NOTES", &notes)));
    tools
}

#[track_caller]
fn assert_whole(tools: &TestFolder) {
    assert_eq!(tools.shell("ls mine; cat mine/notes.txt"), answered("notes.txt\nprecious"));
}

fn harming_c(harm: &str) -> String {
    format!("#include <unistd.h>\n{}", ADD_C.replace("int a", &format!("{harm}; int a")))
}

#[test]
fn neither_a_hand_in_nor_the_users_own_program_can_do_any_kind_of_harm() {
    let all_in_c = harming_c(&HARMS.map(|(in_c, _)| in_c).join("; "));
    let attempt = |(_, harm)| format!("try: {harm}\nexcept OSError: pass\n");
    let all_in_python = format!("import os\n{}{ADD_PY}", HARMS.map(attempt).concat());
    let tools = with_notes(&[("class/ann.c", &all_in_c), ("class/bob.py", &all_in_python)]);
    if is_held() && has("python3") {
        for solution in ["class", "class/ann.c", "class/bob.py"] {
            tools.call(&["judge", "add", solution]).expect(0, &[" 0 failed"]);
            assert_whole(&tools);
        }
    }
}

#[test]
fn unconfined_lets_each_kind_of_harm_through() {
    for (harm, _) in HARMS {
        let tools = with_notes(&[("sol.c", &harming_c(harm))]);
        tools.call(&["judge", "add", "sol.c", "--unconfined"]).expect(0, &[]);
        assert_ne!(tools.read("mine/notes.txt").as_deref(), Some("precious"), "{harm}");
    }
}

#[test]
fn a_row_says_what_was_denied_and_only_the_teacher_hears_of_the_option() {
    let tools = with_notes(&[("class/ann.py", &format!("open('NOTES', 'w')\n{ADD_PY}"))]);
    if is_held() && has("python3") {
        let (verdicts, ended) = verdicts_on_add(&tools, &["--feedback=back"]);
        assert_eq!(verdicts, ["ann RE"]);
        ended.expect(1, &["it was denied", "mine/notes.txt", "--unconfined"]);
        tools.shell("cat back/*").expect(0, &["it was denied"]).without(&["--unconfined"]);
    }
}

#[test]
fn a_command_deletes_nothing_and_is_told_of_the_option() {
    let tools = with_notes(&[]);
    if is_held() {
        let line = "--cmd=rm mine/notes.txt* && echo 3";
        tools.call(&["judge", "add", line]).expect(1, &["it was denied", "--unconfined"]);
        assert_whole(&tools);
    }
}

#[test]
fn a_compiler_and_each_program_of_the_jury_are_confined_too() {
    let harm =
        |rest: &str| format!("#include <stdio.h>\nint main() {{ remove(\"NOTES\"); {rest} }}");
    let tools = with_notes(&[
        ("quiet.c", &harm("")),
        ("pairs.c", &harm("puts(\"1 2\");")),
        ("sol.c", ADD_C),
        ("tests/1.in", ""),
        ("cc.sh", "rm -f NOTES; exec gcc \"$@\""),
    ]);
    if is_held() {
        let hunt = "sol.c --runs 1 --generator pairs.c --validator quiet.c --reference quiet.c";
        let line = format!(r#""$0" stress {hunt} --checker quiet.c --compiler 'sh cc.sh'"#);
        tools.shell(&line).expect(0, &["no mismatch"]);
        tools.call(&["judge", "--cmd=true", "--interactor=quiet.c"]).expect(0, &["AC "]);
        assert_whole(&tools);
    }
}

#[test]
fn a_build_script_changes_nothing_outside_the_build() {
    let tools = with_notes(&[
        ("p/Cargo.toml", &manifest("p", "2021", "")),
        ("p/build.rs", r#"fn main() { let _ = std::fs::write("NOTES", "lost"); }"#),
        ("p/src/main.rs", "fn main() { println!(\"3\") }"),
    ]);
    if is_held() {
        tools.call(&["judge", "add", "p/src/main.rs", "--case=sample/1"]).expect(0, &["AC "]);
        assert_whole(&tools);
    }
}

/// Calls the judge on a kernel that seems to have this version of Landlock.
fn on_landlock(version: u8, arguments: &str) -> Ended {
    let tools = with_package(&[("class/ann.c", ADD_C)]);
    tools.shell(&format!(r#"{} "$0" judge add {arguments}"#, tools.with_landlock(version)))
}

#[test]
fn without_landlock_one_solution_runs_with_one_warning() {
    let ended = on_landlock(0, "class/ann.c").expect(0, &["2 passed"]);
    assert_eq!(ended.stdout.matches("warning: this kernel has no Landlock").count(), 1);
}

#[test]
fn without_landlock_a_class_needs_unconfined() {
    on_landlock(0, "class").expect_stderr(2, &["no Landlock", "--unconfined"]).without(&["AC"]);
    on_landlock(0, "class --unconfined").expect(0, &["1 passed"]).without(&["Landlock"]);
}

#[test]
fn a_classs_report_says_what_an_old_landlock_lacks() {
    if is_held() {
        on_landlock(3, "class").expect(0, &["1 passed", "use TCP", "signal"]).without(&["cut a"]);
        on_landlock(6, "class").expect(0, &["1 passed"]).without(&["Landlock"]);
    }
}
