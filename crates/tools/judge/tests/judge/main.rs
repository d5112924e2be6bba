//! The judge, the stress test and the validator, on programs and folders as strangers write them.

mod cargo_projects;
mod causes;
mod class;
mod commands;
mod confinement;
mod downloads;
mod editors;
mod fair_programs;
mod fixtures;
mod guesses;
mod interaction;
mod jury;
mod kept_work;
mod layers;
mod library_hints;
mod machine;
mod main_files;
mod missing_files;
mod package_checks;
mod packages;
mod real_judges;
mod reports;
mod scripts;
mod secrets;
mod solutions;
mod sources;
mod strays;
mod stress;
mod students;
mod toolchains;
mod validate;
mod verdicts;
mod versions;
mod written;

use std::io::{Cursor, Write};
use test_support::{Ended, TestFolder, answered, root};
use zip::write::SimpleFileOptions;

/// For tests of anything but time, however slow the machine is.
const PATIENT: &str = "--time-limit=30";
const SAMPLE: &str = "--case=sample-1";
const ADD_C: &str =
    "#include <stdio.h>\nint main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", a + b); }";

const ADD_PY: &str = "print(sum(map(int, input().split())))\n";

const ADD_RS: &str = "fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!(\"{}\", text.split_whitespace().map(|word| word.parse::<i64>().unwrap()).sum::<i64>()); }";

/// A Java class that reads `a` and `b`, and prints the `result`.
fn java(name: &str, result: &str, members: &str) -> String {
    let reads =
        "var in = new java.util.Scanner(System.in); int a = in.nextInt(), b = in.nextInt();";
    let main = format!(
        "public static void main(String[] words) {{ {reads} System.out.println({result}); }}"
    );
    format!("public class {name} {{ {members} {main} }}\n")
}

/// The tools, in an empty folder.
fn tools() -> TestFolder {
    TestFolder::new(env!("CARGO_BIN_EXE_judge"))
}

/// The tools, in a folder with these files.
fn with_files(files: &[(&str, &str)]) -> TestFolder {
    let tools = tools();
    files.iter().for_each(|(name, text)| tools.write(name, text));
    tools
}

/// The tools, with these files and one case, in `tests`, of "print the sum of two numbers".
fn adding(files: &[(&str, &str)]) -> TestFolder {
    with_files(&[&[("tests/1.in", "2 3\n"), ("tests/1.out", "5\n")], files].concat())
}

/// The tools, with these files and the package `add`, which has a sample and a secret case.
fn with_package(files: &[(&str, &str)]) -> TestFolder {
    let package = [
        ("add/problem.yaml", "name: Add\n"),
        ("add/.timelimit", "30\n"),
        ("add/data/sample/1.in", "1 2\n"),
        ("add/data/sample/1.ans", "3\n"),
        ("add/data/secret/2.in", "40000 5678\n"),
        ("add/data/secret/2.ans", "45678\n"),
    ];
    with_files(&[&package[..], files].concat())
}

/// A manifest for Cargo, with the `rest` after the package's own keys.
fn manifest(name: &str, edition: &str, rest: &str) -> String {
    format!("[package]\nname = \"{name}\"\nversion = \"0.1.0\"\nedition = \"{edition}\"\n{rest}\n")
}

/// Marks the folder `class` on the package `add`, and returns each student's verdict, as in `ann AC`.
fn verdicts_on_add(tools: &TestFolder, options: &[&str]) -> (Vec<String>, Ended) {
    let ended =
        tools.call(&[&["judge", "add", "class", "--students", "--csv=m.csv"], options].concat());
    let table = csv::Reader::from_path(tools.path("m.csv")).expect(&ended.stderr).into_records();
    (table.flatten().map(|row| format!("{} {}", &row[8], &row[1])).collect(), ended)
}

/// Marks a class whose files have these names below `class`, as `verdicts_on_add` does.
fn mark_on_add(files: &[(&str, &str)], options: &[&str]) -> (Vec<String>, Ended) {
    let tools = with_package(&[]);
    files.iter().for_each(|(name, text)| tools.write(format!("class/{name}"), text));
    verdicts_on_add(&tools, options)
}

/// The tools, with one of the files in `programs`.
fn with_program(name: &str) -> TestFolder {
    let tools = tools();
    tools.write(
        name,
        std::fs::read(root().join("crates/tools/judge/tests/judge/programs").join(name)).unwrap(),
    );
    tools
}

/// The tools, with `unruly.c` built as `./unruly`.
fn with_unruly() -> TestFolder {
    let tools = with_program("unruly.c");
    assert_eq!(tools.shell("cc -O1 unruly.c -o unruly"), answered(""));
    tools
}

/// A zip of these entries. A text that starts with `-> ` makes a link.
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

/// Judges a command on sch's first sample, whose answer is `1 3 2`.
fn judge_command(tools: &TestFolder, line: &str, options: &[&str]) -> Ended {
    tools.call(&[&["judge", "sch", SAMPLE, "--cmd", line], options].concat())
}

/// The path of a file in a problem's `solutions`.
fn solution(problem: &str, file: &str) -> String {
    problems::find(problem).unwrap().folder().join("solutions").join(file).display().to_string()
}

#[track_caller]
fn wait_until(is_so: impl Fn() -> bool) {
    let pause = |_: &_| std::thread::sleep(std::time::Duration::from_millis(10));
    assert!((0..6000).inspect(pause).any(|_| is_so()));
}

/// Whether this kernel holds programs to all the rules. If not, it says that a test did not run.
fn is_held() -> bool {
    let has_all = confine::is_available() && confine::gaps().is_empty();
    test_support::can(has_all, "the Landlock of Linux 6.12")
}
