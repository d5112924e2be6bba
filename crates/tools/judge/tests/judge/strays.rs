//! A guess at which file is the program may earn a mark, but it never costs one.

use super::*;
use test_support::has;

const WRONG_PY: &str = "print(0)\n";
const HELPER_PY: &str = "def add(a, b):\n    return a + b\n";
const MAIN_PY: &str = "from helper import add\nprint(add(*map(int, input().split())))\n";
const JUNIT: &str =
    "import org.junit.Test;\npublic class TestSum { @Test public void adds() {} }\n";

#[test]
fn a_students_own_test_costs_no_mark() {
    let guarded = format!("{HELPER_PY}if __name__ == '__main__':\n    {ADD_PY}");
    let files = [
        ("ann/sum.py", &*guarded),
        ("ann/tester.py", "from sum import add\nprint(add(1, 2) == 3)\n"),
    ];
    if has("python3") {
        let (verdicts, ended) = mark_on_add(&files, &[]);
        assert_eq!(verdicts, ["ann ??"]);
        ended.expect(1, &["tester.py got WA (0/2); sum.py got AC (2/2)"]);
    }
}

#[test]
#[ignore = "starts Java many times"]
fn slow_a_test_that_needs_junit_costs_no_mark() {
    let files = [("bob/Sum.java", &*java("Sum", "a + b", "")), ("bob/TestSum.java", JUNIT)];
    if has("javac") {
        assert_eq!(mark_on_add(&files, &[]).0, ["bob AC"]);
    }
}

#[test]
fn a_draft_or_an_odd_place_costs_no_mark() {
    let files = [
        ("ann/sum.c", ADD_C),
        ("ann/old.c", "int unfinished( {\n"),
        ("bob/target/sum.py", ADD_PY),
        ("bob/draft.py", WRONG_PY),
        ("cy/sum.txt", ADD_PY),
        ("cy/hello.py", WRONG_PY),
        ("di/hello.py", WRONG_PY),
        ("di/final.ipynb", "{}"),
    ];
    if has("python3") {
        let (verdicts, ended) = mark_on_add(&files, &[]);
        assert_eq!(verdicts, ["ann AC", "bob ??", "cy ??", "di ??"]);
        ended.expect(1, &["target/sum.py got AC", "sum.txt got AC", "final.ipynb cannot be run"]);
    }
}

#[test]
fn a_wrong_program_among_its_own_helpers_notes_and_tests_is_still_wrong() {
    let self_test = "if __name__ == '__main__':\n    print(add(1, 1))\n";
    let files = [
        ("ann/sum.py", MAIN_PY),
        ("ann/helper.py", &(HELPER_PY.replace('+', "*") + self_test)),
        ("ann/test_sum.py", "import sum\nprint(1)"),
        ("ann/notes.txt", "Ask about input (is it one line?)\n"),
        ("bob/sum.c", "int zero(void); int main() { return zero(); }"),
        ("bob/zero.c", "int zero(void) { return 0; }"),
        ("bob/sum_test.c", "#include <cmocka.h>"),
        ("cy/sum.c", "int main() { oops }"),
        ("cy/README.md", ""),
        ("di/sum.c", "int zero(void); int main() { return zero(); }"),
        ("di/zero.c", "int zero(void) { return oops; }"),
    ];
    if has("python3") {
        assert_eq!(mark_on_add(&files, &[]).0, ["ann WA", "bob WA", "cy CE", "di CE"]);
    }
}

#[test]
fn the_whole_hand_in_goes_with_the_program() {
    let menu =
        "#include <stdio.h>\nvoid menu(int shown) { if (shown) puts(\"back to main (y/n)\"); }";
    let with_menu = format!("void menu(int);\n{}", ADD_C.replace("int a", "menu(0); int a"));
    let files = [
        ("ann/main.c", &*with_menu),
        ("ann/menu.c", menu),
        ("bob/src/main.py", &format!("open('settings.json'), open('../more/a.json')\n{ADD_PY}")),
        ("bob/settings.json", "{}"),
        ("bob/more/a.json", "{}"),
        ("cy/Cargo.toml", &manifest("cy", "2021", "")),
        ("cy/src/lib.rs", "pub fn nothing() {}"),
        ("cy/src/main.rs", &ADD_RS.replace("let text", "cy::nothing(); let text")),
        ("dee/sum.py", ADD_PY),
        ("dee/untitled0.py", ""),
        ("Thumbs.db", "x"),
        ("desktop.ini", "x"),
    ];
    if has("python3") {
        assert_eq!(mark_on_add(&files, &[]).0, ["ann AC", "bob AC", "cy AC", "dee AC"]);
        assert_eq!(mark_on_add(&files[..2], &["--main=main.c"]).0, ["ann AC"]);
    }
}

#[test]
fn a_students_own_input_and_output_are_not_taken_for_the_cases() {
    let at_home = ADD_C.replace(
        "int a",
        r#"if (fopen("input.txt", "r")) freopen("input.txt", "r", stdin); int a"#,
    );
    let files = [
        ("class/ann/sum.c", &*at_home),
        ("class/ann/input.txt", "7 7"),
        ("class/bob/sum.c", "int main() {}"),
        ("class/bob/add.out", "5"),
    ];
    let marked = adding(&files).call(&["judge", "add", "./class", "--students"]);
    marked.expect(1, &["class/ann  AC", "class/bob  WA"]);
}

#[test]
fn a_zip_of_one_folder_is_a_class_whatever_its_files_hold() {
    let tools = with_package(&[]);
    let entries =
        [("week1/ann/__main__.py", ADD_PY), ("week1/bob.py", WRONG_PY), ("week1/cy.py", WRONG_PY)];
    tools.write("handins.zip", zip(&entries));
    if has("python3") {
        tools
            .call(&["judge", "add", "handins.zip", "--students"])
            .expect(1, &["1 passed, 2 failed"]);
    }
}

#[test]
#[ignore = "marks a class three times"]
fn slow_canvas_keeps_a_student_whole_and_the_later_upload_counts() {
    let uuid = "3f2b8c1e-9a4d-4e6f-8b7a-1c2d3e4f5a6b";
    let files = [
        (&*format!("ann_701_8801_main-{uuid}.py"), MAIN_PY),
        (&format!("ann_701_8802_helper-{uuid}.py"), HELPER_PY),
        ("bob_702_8803_main.py", WRONG_PY),
        ("bob_702_8804_main-1.py", ADD_PY),
        ("cy_703_8805_main.py", ADD_PY),
        ("cy_703_8806_main-1.py", WRONG_PY),
        ("team_1_704_8807_main.py", MAIN_PY),
        ("team_1_704_8808_helper.py", HELPER_PY),
    ];
    let alone =
        [("leeann_LATE_701_8801_main.py", MAIN_PY), ("leeann_LATE_701_8802_helper.py", HELPER_PY)];
    if has("python3") {
        for options in [&[][..], &["--main=main.py"]] {
            assert_eq!(
                mark_on_add(&files, options).0,
                ["ann_701 AC", "bob_702 AC", "cy_703 ??", "team_1_704 AC"]
            );
        }
        assert_eq!(mark_on_add(&alone, &[]).0, ["leeann_701 AC"]);
    }
}

#[test]
fn a_row_names_an_exception_in_a_thread_and_a_source_that_is_not_utf_8() {
    let threaded = "import threading\nthreading.Thread(target=lambda: [][0]).start()\n";
    let tools = with_package(&[("class/ann.py", threaded)]);
    tools.write("class/bob.py", [b"# \xC7\xF3\xBA\xCD\n", ADD_PY.as_bytes()].concat());
    if has("python3") {
        let (verdicts, ended) = verdicts_on_add(&tools, &[]);
        assert_eq!(verdicts, ["ann WA", "bob CE"]);
        ended.expect(1, &["IndexError", "not UTF-8"]);
    }
}

/// A language's compiler, its ending, and a right, a wrong and a broken program, and one that only helps.
fn programs() -> [(&'static str, &'static str, [String; 4]); 6] {
    let c =
        [ADD_C, "int main() { return 1; }", "int unfinished( {", "int add(int a) { return a; }"]
            .map(String::from);
    let java =
        [java("Sum", "a + b", ""), java("Sum", "0", ""), JUNIT.into(), "class Sum {}".into()];
    let pascal = [
        "var a, b: longint; begin read(a, b); writeln(a + b) end.",
        "begin end.",
        "begin oops",
        "unit other; interface implementation end.",
    ];
    [
        ("gcc", "c", c.clone()),
        ("g++", "cpp", c),
        ("javac", "java", java),
        ("python3", "py", [ADD_PY, WRONG_PY, "def (", HELPER_PY].map(String::from)),
        ("fpc", "pas", pascal.map(String::from)),
        (
            "rustc",
            "rs",
            [ADD_RS, "fn main() {}", "fn main( {", "pub fn add() {}"].map(String::from),
        ),
    ]
}

/// Marks a right hand-in with random stray files, in each language and for each seed.
fn check_strays(seeds: std::ops::Range<u64>) {
    let stems = ["Sum", "main", "old", "tester", "test_sum", "backup/Sum", "src/draft", "tests/a"];
    let installed = Vec::from_iter(programs().into_iter().filter(|(compiler, ..)| has(compiler)));
    let tools = with_package(&[]);
    for (seed, (index, (_, ending, texts))) in
        itertools::iproduct!(seeds, installed.iter().enumerate())
    {
        let mut rng = fastrand::Rng::with_seed(6 * seed + index as u64);
        let mut stems = stems;
        rng.shuffle(&mut stems);
        let student = format!("class/{ending}-{seed}");
        tools.write(format!("{student}/{}.{ending}", stems[0]), &texts[0]);
        for stem in &stems[1..rng.usize(2..=4)] {
            let (_, other_ending, other_texts) = &installed[rng.usize(..installed.len())];
            let (ending, text) = match rng.u8(..8) {
                0 => ("txt", "To do: test it (soon)."),
                1 => (*ending, ""),
                2 => (*other_ending, &*other_texts[rng.usize(1..4)]),
                _ => (*ending, &*texts[rng.usize(1..4)]),
            };
            tools.write(format!("{student}/{stem}.{ending}"), text);
        }
    }
    let (verdicts, ended) = verdicts_on_add(&tools, &["--case=sample/1"]);
    let is_no_failure = |row: &String| row.ends_with("AC") || row.ends_with("??");
    assert!(verdicts.iter().all(is_no_failure), "{}", ended.stdout);
    assert!(verdicts.iter().any(|row| row.ends_with("AC")), "{}", ended.stdout);
}

#[test]
fn stray_files_never_fail_a_right_hand_in() {
    check_strays(0..1);
}

#[test]
#[ignore = "builds a hundred hand-ins"]
fn slow_stray_files_never_fail_a_right_hand_in_whatever_the_seed() {
    check_strays(1..16);
}
