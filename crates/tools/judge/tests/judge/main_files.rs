//! Which of a student's files runs, and which are named as not judged.

use super::*;
use test_support::has;

const WRONG_C: &str = "int main() { return 1; }";

fn mark(files: &[(&str, &str)], options: &[&str]) -> Ended {
    adding(files).call(&[&["judge", "class", "--students"], options].concat())
}

#[test]
fn the_named_file_runs_in_any_letter_case_and_any_subfolder() {
    let files =
        [("class/bob/src/Add.py", ADD_PY), ("class/bob/src/check.py", "import Add\nprint(0)")];
    if has("python3") {
        mark(&files, &["--main=add.py"])
            .expect(0, &["ran src/Add.py; src/check.py was not judged"]);
    }
}

#[test]
fn a_student_without_the_named_file_is_not_judged() {
    let files = [("class/ann/add.c", ADD_C), ("class/bob/sum.c", ADD_C)];
    mark(&files, &["--main=add.c"]).expect(1, &["??", "there is no source file add.c", "1 passed"]);
}

#[test]
fn two_files_of_the_name_are_rivals_until_a_folder_is_named() {
    let files = [("class/ann/new/add.c", ADD_C), ("class/ann/old/add.c", WRONG_C)];
    mark(&files, &["--main=add.c"])
        .expect(1, &["??", "new/add.c got AC (1/1); old/add.c got RE (0/1)"]);
    mark(&files, &["--main=new/add.c"]).expect(0, &["old/add.c was not judged"]);
}

#[test]
fn the_named_file_is_linked_with_its_helpers_and_no_other_main() {
    let files = [
        ("class/ann/add.c", "void five(void); int main() { five(); }"),
        ("class/ann/five.c", "int puts(const char *); void five(void) { puts(\"5\"); }"),
        ("class/ann/other.c", WRONG_C),
        ("class/bob/add.c", ADD_C),
        ("class/bob/notes.c", "to do"),
    ];
    mark(&files, &["--main=add.c"]).expect(0, &["other.c was not judged", "2 passed"]);
}

#[test]
#[ignore = "starts Java three times"]
fn slow_the_named_class_may_use_one_that_has_a_main() {
    let class = |name: &str, body: &str| {
        format!(
            "public class {name} {{ static int N = 5; public static void main(String[] a) {{ {body} }} }}"
        )
    };
    let files = [
        ("class/ann/Run.java", &*class("Run", "System.out.println(Adder.N);")),
        ("class/ann/Adder.java", &class("Adder", "")),
        ("class/ann/Draft.java", &class("Draft", "oops")),
    ];
    if has("javac") {
        mark(&files, &["--main=run.java"]).expect(0, &["ran Run.java; ", "Draft.java"]);
    }
}

#[test]
fn a_row_and_its_feedback_name_each_file_that_could_be_the_program() {
    for name in ["final.ipynb", "final.tar.gz"] {
        let hidden = format!("class/ann/{name}");
        let tools =
            adding(&[("class/ann/draft.c", ADD_C), (&hidden, ""), ("class/ann/report.pdf", "")]);
        let words = format!("{name} was not judged");
        let marked = tools.call(&["judge", "class", "--students", "--feedback=back"]);
        marked.expect(0, &[&words]).without(&["report.pdf"]);
        assert!(tools.read("back/ann.txt").unwrap().contains(&words));
    }
}

#[test]
fn one_students_file_settles_a_row_and_costs_no_classmate_a_mark() {
    let tools = adding(&[
        ("class/ann lee/main.c", WRONG_C),
        ("class/ann lee/tally.c", ADD_C),
        ("class/bob/add.c", ADD_C),
        ("class/cy/main.c", WRONG_C),
        ("class/cy/sum.txt", ADD_C),
    ]);
    let judge =
        |options: &[&str]| tools.call(&[&["judge", "class", "--students"], options].concat());
    let totals = "1 passed, 0 failed, 2 not judged";
    judge(&["--feedback=back"]).expect(1, &["--main 'ann lee=tally.c'", "cy=sum.txt", totals]);
    assert!(!tools.read("back/ann lee.txt").unwrap().contains("--main"));
    judge(&["--main=ann lee=tally.c", "--main=class/cy=sum.txt"]).expect(0, &["3 passed"]);
    judge(&["--main=main.c", "--main=bob=add.c"]).expect(1, &["1 passed, 2 failed\n"]);
    judge(&["--main=main.c"]).expect(1, &["there is no source file main.c", "bob=add.c"]);
    judge(&["--main=anne=tally.c"]).expect_stderr(2, &["anne=tally.c names no student"]);
    judge(&["--main=bob=a.c", "--main=class/bob=b.c"])
        .expect_stderr(2, &["two files for class/bob"]);
    judge(&["--main=a.c", "--main=b.c"]).expect_stderr(2, &["one file for the class"]);
    judge(&["--main=bob="]).expect_stderr(2, &["names no file"]);
}

#[test]
fn one_students_file_is_known_by_its_whole_path() {
    let files = [("class/ann/add.c", ADD_C), ("class/ann/old/add.c", WRONG_C)];
    mark(&files, &["--main=ann=add.c"]).expect(0, &["ran add.c; old/add.c was not judged"]);
}
