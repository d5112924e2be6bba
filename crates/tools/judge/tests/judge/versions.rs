//! A hand-in that holds a draft and a final version, whose main files may have the same text.

use super::*;
use test_support::has;

/// Marks one student whose folders `draft` and `final` both have the `shared` files. The `helper` adds
/// in `final`, and subtracts in `draft`.
fn check_versions(shared: &[(&str, &str)], (helper, text): (&str, &str)) {
    let tools = with_package(&[]);
    for (version, operator) in [("draft", "-"), ("final", "+")] {
        for (name, text) in shared.iter().chain(&[(helper, text)]) {
            let text =
                text.replace("VERSION", &format!("v_{version}")).replace("OPERATOR", operator);
            tools.write(format!("class/ann/{version}/{name}"), text);
        }
    }
    let (main, _) = shared.first().unwrap_or(&(helper, text)).to_owned();
    let (verdicts, ended) = verdicts_on_add(&tools, &["--case=sample/1"]);
    assert_eq!(verdicts, ["ann ??"]);
    let results = format!("draft/{main} got WA (0/1); final/{main} got AC (1/1)");
    ended.expect(1, &[&results, &format!("ann=final/{main}")]);
    for (version, verdict) in [("draft", "ann WA"), ("final", "ann AC")] {
        let option = format!("--main={version}/{main}");
        assert_eq!(verdicts_on_add(&tools, &["--case=sample/1", &option]).0, [verdict]);
    }
}

#[test]
fn each_version_runs_with_its_own_helpers() {
    let main = format!("#include \"calc.h\"\n{}", ADD_C.replace("a + b", "of(a, b)"));
    let function = "int of(int a, int b) { return a OPERATOR b; }";
    check_versions(&[("src/main.c", &main)], ("include/calc.h", function));
    check_versions(&[("main.c", &main), ("calc.h", "int of(int, int);")], ("calc.c", function));
    if has("python3") {
        let main = "from calc import of\nprint(of(*map(int, input().split())))";
        check_versions(&[("main.py", main)], ("calc.py", "def of(a, b): return a OPERATOR b"));
    }
}

#[test]
#[ignore = "starts Java many times"]
fn slow_each_java_version_runs_its_own_classes() {
    if has("javac") {
        let in_package = format!("package VERSION;\n{}", java("Main", "a OPERATOR b", ""));
        check_versions(&[], ("Main.java", &in_package));
        let helper = "class Calc { static int of(int a, int b) { return a OPERATOR b; } }";
        check_versions(&[("Main.java", &java("Main", "Calc.of(a, b)", ""))], ("Calc.java", helper));
    }
}

#[test]
fn a_whole_copy_is_no_rival_but_a_spare_helper_is_a_doubt() {
    let main = format!("int of(int, int);\n{}", ADD_C.replace("a + b", "of(a, b)"));
    let wrong = "int of(int a, int b) { return a - b; }";
    let files = [
        ("ann/main.c", &*main),
        ("ann/calc.c", wrong),
        ("ann/copy/main.c", &main),
        ("ann/copy/calc.c", wrong),
        ("bob/main.c", &main),
        ("bob/calc.c", wrong),
        ("bob/mended/calc.c", &wrong.replace('-', "+")),
    ];
    let (verdicts, ended) = mark_on_add(&files, &[]);
    assert_eq!(verdicts, ["ann WA", "bob ??"]);
    ended.without(&["--main"]);
}
