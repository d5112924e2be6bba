//! A class as a course site delivers it.

use super::*;
use std::io::{Cursor, Write};
use test_support::has;
use zip::write::SimpleFileOptions;

const MAIN: &str = "from helper import add\nprint(add(*map(int, input().split())))\n";
const HELPER: &str = "import sys  # for main\ndef add(a, b):\n    return a + b\n";

/// A text that starts with `-> ` makes a link.
fn zip(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default();
    for (name, text) in entries {
        if let Some(target) = text.strip_prefix("-> ") {
            zip.add_symlink(name, target, options).unwrap();
        } else {
            zip.start_file(name, options).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
    }
    zip.finish().unwrap().into_inner()
}

fn mark(zip: Vec<u8>, options: &[&str]) -> Ended {
    let tools = adding(&[]);
    tools.write("class.zip", zip);
    tools.call(&[&["judge", "class.zip", "--students"], options].concat())
}

#[test]
fn moodle_and_canvas_give_one_row_for_each_student() {
    if !has("python3") {
        return;
    }
    let moodle = zip(&[
        ("Ann A_11_assignsubmission_file_main.py", MAIN),
        ("Ann A_11_assignsubmission_file_helper.py", HELPER),
        ("Bob B_12_assignsubmission_file/add.py", ADD_PY),
        ("Bob B_12_assignsubmission_onlinetext/onlinetext.html", "<p>Late.</p>"),
    ]);
    mark(moodle, &[]).expect(0, &["class.zip/Ann A_11 ", "ran main.py", "2 passed, 0 failed"]);
    let canvas = zip(&[
        ("aann_701_8801_main.py", MAIN),
        ("aann_701_8802_helper.py", HELPER),
        ("bbob_LATE_702_8803_add.py", ADD_PY),
    ]);
    mark(canvas, &[]).expect(0, &["class.zip/bbob_LATE_702 ", "2 passed, 0 failed"]);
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
    let ended =
        mark(class, &[]).expect(1, &["add.c cannot be opened: it is a link", "2 passed, 2 failed"]);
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
fn starter_tests_are_set_aside_and_the_choice_is_shown() {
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
