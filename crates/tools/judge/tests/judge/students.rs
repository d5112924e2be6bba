//! A class by student, its spreadsheet and its feedback.

use super::*;
use test_support::has;

/// The first two cells of each row of `marks.csv`.
fn verdicts(tools: &TestFolder) -> Vec<String> {
    let cells = |line: &str| line.split(',').take(2).collect::<Vec<_>>().join(" ").replace('"', "");
    tools.read("marks.csv").unwrap().lines().skip(1).map(cells).collect()
}

#[test]
#[ignore = "starts Java many times"]
fn slow_each_student_gets_exactly_one_row() {
    let main =
        "#include <stdio.h>\n#include \"add.h\"\nint main(void) { printf(\"%d\", add(2, 3)); }";
    let java = |name: &str, body: &str| format!("package app; public class {name} {{ {body} }}");
    let java_main = "public static void main(String[] a) { System.out.println(Adder.add()); }";
    let tools = adding(&[
        ("class/ann/main.c", main),
        ("class/ann/lib/add.c", "int add(int a, int b) { return a + b; }"),
        ("class/ann/include/add.h", "int add(int, int);"),
        ("class/ann/._main.c", "\0\u{5}"),
        ("class/ann/a.out", "\x7FELF"),
        ("class/ann/report.pdf", ""),
        ("class/ann/build/CMakeFiles/id.c", "int main() {}"),
        ("class/bob/run.py", "from lib.adder import add\nprint(add())"),
        ("class/bob/lib/adder.py", "def add(): return 5"),
        ("class/bob/lib/__init__.py", ""),
        ("class/cy/report.txt", ""),
        ("class/di/add.py", "print(5)"),
        ("class/di/add_FINAL.py", "print(0)"),
        ("class/ed/one.c", ADD_C),
        ("class/ed/two.c", "int main() { oops }"),
        ("class/flo.hs", "main = print 5"),
        ("class/gil/Run (1).java", &java("Run", java_main)),
        ("class/gil/Adder.java", &java("Adder", "static int add() { return 5; }")),
        ("class/hal/A.java", &java("A", &java_main.replace("Adder.add()", "5"))),
        ("class/hal/B.java", &java("B", &java_main.replace("Adder.add()", "6"))),
        ("class/ivy/main.c", &main.replace("add.h", "add.c")),
        ("class/ivy/add.c", "int add(int a, int b) { return a + b; }"),
        ("class/jo.c", "#include \"ann/main.c\""),
    ]);
    if has("python3") && has("javac") {
        tools.shell("mkdir class/kim");
        let reasons = [
            "report.txt is in no known",
            "add.py got AC (1/1); add_FINAL.py got WA",
            "two.c was not judged",
            "flo.hs",
            "A.java got AC (1/1); B.java got WA",
            "it is empty",
        ];
        tools.call(&["judge", "class", "--students", "--csv=marks.csv"]).expect(1, &reasons);
        let rows = "ann AC,bob AC,cy ??,di ??,ed AC,flo.hs ??,gil AC,hal ??,ivy AC,jo.c CE,kim ??";
        assert_eq!(verdicts(&tools).join(",").replace("class/", ""), rows);
    }
}

#[test]
fn folders_of_several_files_get_the_advice_to_judge_by_student() {
    let tools = adding(&[("class/ann/main.c", ADD_C), ("class/ann/lib/add.c", "int add;")]);
    tools.call(&["judge", "class"]).expect(1, &["class/ann/lib/add.c", "--students gives each"]);
}

#[test]
fn the_csv_has_a_column_for_each_case() {
    let tools = adding(&[("class/ann.c", ADD_C), ("tests/=2.in", "1 1"), ("tests/=2.out", "3")]);
    tools.call(&["judge", "=a", "./class", "--csv=marks.csv"]).expect(1, &[]);
    let csv = tools.read("marks.csv").unwrap();
    assert!(csv.contains(",note,student,\"'=a/1\",\"'=a/=2\"\n"), "{csv}");
    assert!(csv.ends_with(",\"ann\",\"AC\",\"WA\"\n"), "{csv}");
}

#[test]
fn the_csv_replaces_only_a_table_of_its_own() {
    let precious = ["class/bob.hs", "book.xlsx", "own.csv"];
    let tools = adding(&[("class/ann.c", ADD_C)]);
    precious.iter().for_each(|name| tools.write(name, "mine"));
    let judge = |csv: &str| tools.call(&["judge", "class", "--csv", csv]);
    judge("class/marks.csv").expect(0, &[]);
    judge("class/marks.csv").expect(0, &[]);
    for name in precious {
        judge(name).expect_stderr(2, &["will not write over"]);
        assert_eq!(tools.read(name).unwrap(), "mine");
    }
}

#[test]
fn a_csv_that_cannot_be_written_does_not_lose_the_table_on_the_screen() {
    adding(&[("class/ann.c", ADD_C)])
        .call(&["judge", "class", "--csv=/dev/full"])
        .expect(2, &["class/ann.c", "1 passed, 0 failed"])
        .expect_stderr(2, &["cannot write /dev/full"]);
}

#[test]
fn feedback_names_no_classmate_or_path() {
    let tools = adding(&[
        ("class/ann/a.c", ADD_C),
        ("class/bob.c", "int main() { oops }"),
        ("class/cy/x.c", &ADD_C.replace('+', "*")),
        ("class/di/d.txt", ""),
    ]);
    let line = r#"CLICOLOR_FORCE=1 "$0" judge "$PWD/class" --fixtures "$PWD/tests" --students --feedback out --show-secret"#;
    tools.shell(line).expect(1, &["1 passed, 2 failed, 1 not judged"]);
    for (name, piece) in [
        ("ann", "AC, 1 of 1"),
        ("bob.c", "bob.c:1:14: error"),
        ("cy", r#"expected "5", found "6""#),
        ("di", "d.txt is in no known language"),
    ] {
        let others =
            ["ann", "bob", "cy", "di:"].into_iter().filter(|other| !other.starts_with(&name[..2]));
        let absent: Vec<&str> = others.chain(["tmp", "class", "tests", "\x1B"]).collect();
        tools.shell(&format!("cat out/{name}.txt")).expect(0, &[piece]).without(&absent);
    }
}

#[test]
fn feedback_replaces_only_its_own_unedited_files() {
    let tools = adding(&[("class/cy.c", ADD_C)]);
    let judge = || tools.call(&["judge", "class", "--students", "--feedback=class/out"]);
    judge().expect(0, &["1 passed, 0 failed"]);
    judge().expect(0, &["1 passed, 0 failed"]);
    tools.shell("echo See me. >>class/out/cy.c.txt");
    judge().expect_stderr(2, &["will not write over", "cy.c.txt"]);
    assert!(tools.read("class/out/cy.c.txt").unwrap().ends_with("See me.\n"));
}

#[test]
fn spacing_can_be_ignored() {
    judge_command(&tools(), "echo ' 1  3 2'", &["--ignore-spacing"]).expect(0, &["AC "]);
    judge_command(&tools(), "echo 13 2", &["--ignore-spacing"])
        .expect(1, &["WA ", "--ignore-spacing"]);
}
