//! Many solutions in one call.

use super::*;
use std::fs;

fn class() -> TestFolder {
    let right = fs::read_to_string(solution("sch", "accepted/scanf.c")).unwrap();
    with_files(&[
        ("class/bob/main.c", &right),
        ("class/Ελένη 王.c", &right),
        ("class/broken\x1B[2J.c", "int main() { oops }"),
        (
            "class/loop.c",
            "int getchar(void); int main() { if (getchar() == '1' && getchar() == '0' && getchar() < ' ') for (;;); }",
        ),
        ("class/wrong.c", "int puts(const char *); int main() { puts(\"1 3 2\"); }"),
        ("class/essay.docx", ""),
        ("=1+1.c", &right),
    ])
}

/// The CSV without its times and memory.
fn marks(tools: &TestFolder) -> Vec<String> {
    tools
        .read("marks.csv")
        .unwrap()
        .lines()
        .map(|line| line.split(',').take(5).collect::<Vec<_>>().join(","))
        .collect()
}

#[test]
#[ignore = "marks a class twice, and waits out a limit"]
fn slow_one_table_for_all_whatever_each_does() {
    let tools = class();
    let mark = |jobs| {
        tools.call(&[
            "judge",
            "sch",
            "class",
            "=1+1.c",
            "--csv=marks.csv",
            "--time-limit=0.3",
            jobs,
        ])
    };
    let pieces = ["left out class/essay.docx", "error: ", "3 passed, 3 failed"];
    mark("--jobs=8").expect(1, &pieces).without(&["\x1B"]);
    let expected = [
        "\u{FEFF}solution,verdict,passed,cases,first failure",
        r#""class/bob/main.c","AC",13,13,"""#,
        r#""class/broken\u{1b}[2J.c","CE",0,13,"""#,
        r#""class/loop.c","TLE",0,13,"sch/sample-1""#,
        r#""class/wrong.c","WA",1,13,"sch/sample-2""#,
        r#""class/Ελένη 王.c","AC",13,13,"""#,
        r#""./=1+1.c","AC",13,13,"""#,
    ];
    assert_eq!(marks(&tools), expected);
    mark("--jobs=1").expect(1, &pieces);
    assert_eq!(marks(&tools), expected);
    tools.call(&["judge", "sch", "class/bob", "=1+1.c"]).expect(0, &["2 passed, 0 failed"]);
}

#[test]
fn a_missing_compiler_stops_only_its_own_solution() {
    let tools = class();
    tools.write("class/bob/old.pas", "");
    let line = r#"mkdir bin && for t in gcc as ld; do ln -s "$(command -v $t)" bin; done && PATH=$PWD/bin "$0" judge sch class/bob"#;
    tools.shell(line).expect(1, &["not judged", "fp-compiler", "1 passed, 0 failed, 1 not judged"]);
}

#[test]
fn the_csv_never_replaces_a_solution_or_a_fixture() {
    let tools = class();
    tools.shell("mkdir t && echo 1 >t/input1.txt && echo 1 >t/output1.txt && ln -s class/loop.c soft.csv && ln class/wrong.c hard.csv");
    let before = tools.shell("cat class/*.c t/*");
    for csv in ["class/loop.c", "soft.csv", "hard.csv", "t/output1.txt", "t/../t/input1.txt"] {
        tools
            .call(&["judge", "sch", "class", "--fixtures=t", "--csv", csv])
            .expect_stderr(2, &["will not write over"]);
    }
    assert_eq!(tools.shell("cat class/*.c t/*"), before);
}

#[test]
fn time_outs_do_not_keep_later_cases_from_running() {
    let tools = with_files(&[("class/ann.c", &ADD_C.replace("printf", "while (a == 9); printf"))]);
    for (name, input, answer) in [("1", "9 1", "10"), ("2", "9 2", "11"), ("3", "1 1", "2")] {
        tools.write(format!("tests/{name}.in"), input);
        tools.write(format!("tests/{name}.out"), answer);
    }
    tools.call(&["judge", "class", "--students", "--time-limit=0.2"]).expect(1, &[" 1/3 "]);
}

#[test]
fn no_mark_is_given_while_a_case_cannot_be_read() {
    let tools = adding(&[("class/ann.c", ADD_C)]);
    tools.shell("ln -s nowhere tests/2.in");
    let refused = tools.call(&["judge", "class", "--students"]);
    refused.expect_stderr(2, &["not every case can be run", "tests/2.in"]).without(&["AC"]);
}

#[test]
fn a_table_without_the_student_column_is_replaced_with_no_copy() {
    let old = "\u{FEFF}solution,verdict,passed,cases,first failure,time (ms),memory (MB),note,\"sum/1\"\n\
        \"./class/ann.c\",\"AC\",1,1,\"\",1,1.5,\"\",\"AC\"\n";
    let tools = adding(&[("class/ann.c", ADD_C), ("marks.csv", old)]);
    tools.call(&["judge", "sum", "./class", "--students", "--csv=marks.csv"]);
    assert!(tools.read("marks.csv").unwrap().ends_with(",\"\",\"ann\",\"AC\"\n"));
    assert_eq!(tools.read("marks.old-1.csv"), None);
}
