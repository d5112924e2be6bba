//! A class as a course site delivers it.

use super::*;
use test_support::has;

const MAIN: &str = "from helper import add\nprint(add(*map(int, input().split())))\n";
const HELPER: &str = "import sys  # for main\ndef add(a, b):\n    return a + b\n";

fn mark(zip: Vec<u8>, options: &[&str]) -> Ended {
    let tools = adding(&[]);
    tools.write("class.zip", zip);
    tools.call(&[&["judge", "class.zip", "--students"], options].concat())
}

/// Two students' programs of two files each, whose names start so.
fn two_students(ann: &str, bob: &str) -> Vec<(String, &'static str)> {
    let files =
        |start: &str| [(format!("{start}main.py"), MAIN), (format!("{start}helper.py"), HELPER)];
    [files(ann), files(bob)].concat()
}

/// Each row of a download's table as `solution|verdict|student`.
fn rows(entries: &[(impl AsRef<str>, &str)], options: &[&str]) -> Vec<String> {
    let tools = adding(&[]);
    tools.write(
        "z.zip",
        zip(&Vec::from_iter(entries.iter().map(|(name, text)| (name.as_ref(), *text)))),
    );
    tools.call(&[&["judge", "z.zip", "--students", "--csv=m.csv"], options].concat());
    let table = csv::Reader::from_path(tools.path("m.csv")).unwrap().into_records().flatten();
    table
        .map(|row| format!("{}|{}|{}", row[0].trim_start_matches("z.zip/"), &row[1], &row[8]))
        .collect()
}

#[test]
fn moodles_files_and_folders_give_a_row_for_each_student() {
    let moodle = [
        ("Ann A_11_assignsubmission_file_main.py", MAIN),
        ("Ann A_11_assignsubmission_file_helper.py", HELPER),
        ("Bob B_12_assignsubmission_file/add.py", ADD_PY),
        ("Bob B_12_assignsubmission_onlinetext/onlinetext.html", "<p>Late.</p>"),
    ];
    if has("python3") {
        let expected = [
            "Ann A_11_assignsubmission_file_|AC|Ann A_11",
            "Bob B_12_assignsubmission_file|AC|Bob B_12",
        ];
        assert_eq!(rows(&moodle, &[]), expected);
    }
}

#[test]
fn moodles_feedback_has_the_folders_whole_name() {
    let folder = format!("{}_1_assignsubmission_file_", "Ann Lee ".repeat(6));
    let tools = adding(&[(&format!("class/{folder}/add.c"), ADD_C)]);
    tools.call(&["judge", "class", "--students", "--feedback=back"]).expect(0, &[]);
    assert!(tools.read(&format!("back/{folder}feedback.txt")).is_some());
}

#[test]
fn the_number_that_canvas_adds_to_a_name_comes_off() {
    let canvas = [
        ("ann_701_8801_main.c", "#include \"part-1.h\""),
        ("ann_701_8802_part-1.h", ADD_C),
        ("bob_LATE_702_8803_main-1.py", MAIN),
        ("bob_LATE_702_8804_helper-2.py", HELPER),
    ];
    if has("python3") {
        assert_eq!(rows(&canvas, &[]), ["ann_701|AC|ann_701", "bob_LATE_702|AC|bob_702"]);
    }
}

#[test]
fn the_main_file_is_found_whoever_has_numbered_it() {
    let canvas = [("ann_701_8801_task-1.c", ADD_C), ("bob_702_8802_task-1-2.c", ADD_C)];
    assert_eq!(rows(&canvas, &["--main=task-1.c"]), ["ann_701|AC|ann_701", "bob_702|AC|bob_702"]);
}

#[test]
fn a_group_on_canvas_shares_its_uploads() {
    if has("python3") {
        let mut group = two_students("ann_701_8801_", "bob_702_8801_");
        group[1].0 = "ann_701_8802_helper.py".into();
        group[3].0 = "bob_702_8802_helper.py".into();
        assert_eq!(rows(&group, &[]), ["ann_701|AC|ann_701", "bob_702|AC|bob_702"]);
    }
}

#[test]
fn anonymous_students_on_canvas_are_whole() {
    if has("python3") {
        let anonymous = two_students("LATE_anon_Qq7Lm_8801_", "anon_aB3xZ_8802_");
        assert_eq!(
            rows(&anonymous, &[]),
            ["LATE_anon_Qq7Lm|AC|anon_Qq7Lm", "anon_aB3xZ|AC|anon_aB3xZ"]
        );
    }
}

#[test]
fn blackboards_receipts_go_with_their_students() {
    let [ann, bob] = ["ann", "bob"].map(|who| format!("Week 3_{who}_attempt_2026-10-05-14-03-22"));
    let mut entries = two_students(&format!("{ann}_"), &format!("{bob}_"));
    entries.extend([&ann, &bob].map(|row| (format!("{row}.txt"), "Name:\n")));
    if has("python3") {
        assert_eq!(rows(&entries, &[]), [format!("{ann}|AC|ann"), format!("{bob}|AC|bob")]);
    }
}

#[test]
fn two_attempts_on_brightspace_carry_one_student() {
    let [first, second] =
        ["203 PM", "950 PM"].map(|time| format!("1001-5001 - Bob B - Oct 5, 2026 {time}"));
    for joint in ["/", " - "].into_iter().filter(|_| has("python3")) {
        let mut entries = two_students(&format!("{first}{joint}"), &format!("{second}{joint}"));
        entries.push(("index.html".into(), "<html>"));
        assert_eq!(
            rows(&entries, &[]),
            [&first, &second].map(|row| format!("{row}|AC|Bob B_1001"))
        );
    }
}

#[test]
fn an_unknown_form_that_splits_a_student_gets_a_warning() {
    let class = zip(&[("A17~main.py", MAIN), ("A17~helper.py", HELPER), ("B23~helper.py", HELPER)]);
    if has("python3") {
        let warning =
            "A17~main.py lacks a file that seems to be another row's, A17~helper.py; put each";
        mark(class, &[]).expect(1, &[warning]).without(&["another row's, B23"]);
    }
}

#[test]
fn one_students_odd_file_stops_nobody_else() {
    let long_name = format!("bob/{}.docx", "x".repeat(300));
    let class = zip(&[
        ("/", ""),
        ("ann/add.c", ADD_C),
        ("ann/venv/lib64", "-> lib"),
        ("ann/mine/pyvenv.cfg", ""),
        ("ann/mine/bin/python", "-> python3"),
        ("ann/mine/bin/activate_this.py", ""),
        ("bob/add.c", ADD_C),
        (&long_name, ""),
        ("cy/add.c", "-> ../ann/add.c"),
        ("di.c", "-> ann/add.c"),
    ]);
    let ended = mark(class, &[])
        .expect(1, &["add.c cannot be opened: it is a link", "2 passed, 0 failed, 2 not judged"]);
    assert_eq!(ended.stdout.matches("it is a link").count(), 2);

    let tools = adding(&[("class/ann/add.c", ADD_C), ("class/ann/venv/a", "")]);
    let line = r#"ln -s nowhere class/ann/venv/lib64 && "$0" judge class --students"#;
    tools.shell(line).expect(0, &["1 passed"]);
}

#[test]
fn names_in_another_encoding_stay_apart_and_are_read_on_request() {
    // In Big5, the second byte of 許 is that of a backslash.
    let mut class = zip(&[("XXAA/a.c", ADD_C), ("XXBB/a.c", ADD_C)]);
    for (stand_in, name) in [(b"XXAA", b"\xB3\x5C\xA4\x40"), (b"XXBB", b"\xB3\x5C\xA4\x47")] {
        while let Some(at) = class.windows(4).position(|bytes| bytes == stand_in) {
            class[at..at + 4].copy_from_slice(name);
        }
    }
    mark(class.clone(), &[]).expect(0, &["are not UTF-8; --zip-encoding", "2 passed"]);
    mark(class.clone(), &["--zip-encoding=big5"])
        .expect(0, &["許一", "許二", "2 passed"])
        .without(&["UTF-8"]);
    mark(class, &["--zip-encoding=klingon"]).expect_stderr(2, &["names no encoding"]);
}

#[test]
#[ignore = "starts Java many times"]
fn slow_starter_tests_are_set_aside_and_the_choice_is_shown() {
    let java = "class Add { public static void main(String[] x) { System.out.println(5); } }";
    let tools = adding(&[
        ("class/ann/adder.py", ADD_PY),
        ("class/ann/test_adder.py", "from adder import add"),
        ("class/ann/setup.py", "from setuptools import setup"),
        ("class/di/src/main/java/Add.java", java),
        ("class/di/src/test/java/AddTest.java", "import org.junit.jupiter.api.Test;"),
        ("class/ed/main.c", "void five(void); int main() { five(); }"),
        ("class/ed/prime_test.c", "int puts(const char *); void five(void) { puts(\"5\"); }"),
    ]);
    if has("python3") && has("javac") {
        let choices = ["ran adder.py", "ran src/main/java/Add.java", "ran main.c", "3 passed"];
        tools.call(&["judge", "class", "--students", "--feedback=out"]).expect(0, &choices);
        assert!(tools.read("out/ann.txt").unwrap().contains("adder.py was run"));
    }
}
