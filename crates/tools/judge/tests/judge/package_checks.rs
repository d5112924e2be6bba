//! What a package's format says about its cases and its own submissions.

use super::*;
use test_support::has;

const CURRENT: &str = "problem_format_version: 2025-09\nlimits: {time_limit: 0.3}\n";
const CASE: [(&str, &str); 2] = [("data/secret/1.in", "2 3\n"), ("data/secret/1.ans", "5\n")];

/// Calls the judge on a zip of this name, which holds the case and these entries.
fn judge_zip(name: &str, entries: &[(&str, &str)], more: &[&str]) -> Ended {
    let tools = with_files(&[("five.c", "int puts(const char *); int main() { puts(\"5\"); }")]);
    tools.write(name, zip(&[&CASE[..], entries].concat()));
    tools.call(&[&["judge", name], more].concat())
}

fn check(settings: &str, entries: &[(&str, &str)]) -> Ended {
    let own = [("problem.yaml", settings), ("submissions/accepted/add.c", ADD_C)];
    judge_zip("sum.zip", &[&own[..], entries].concat(), &[])
}

#[test]
fn a_link_that_stays_inside_a_package_is_followed() {
    let entries = [
        ("problem.yaml", CURRENT),
        ("data/secret/group", "-> ../../linked"),
        ("linked/2.in", "-> ../shared/input"),
        ("linked/2.ans", "2\n"),
        ("shared/input", "1 1\n"),
    ];
    judge_zip("sum.zip", &entries, &["five.c"])
        .expect(1, &["WA  sum/secret/group/2", "1 passed, 1 failed"]);
}

#[test]
fn a_case_that_links_outside_never_ends_in_success() {
    for link in ["data/secret/2.in", "data/sample"] {
        let entries = [("problem.yaml", CURRENT), (link, "-> ../../../..")];
        judge_zip("sum.zip", &entries, &["five.c"])
            .expect_stderr(2, &["not every case can be run", link]);
    }
}

#[test]
fn a_zip_called_kpp_is_a_package() {
    judge_zip("sum.kpp", &[("problem.yaml", CURRENT)], &["five.c"])
        .expect(0, &["AC  sum/secret/1"]);
}

#[test]
#[ignore = "waits out a limit"]
fn slow_a_slow_submission_may_also_be_wrong_only_in_the_legacy_version() {
    let slow = "int getchar(void); int main() { if (getchar() == '2') for (;;); }";
    let entries = [
        ("submissions/time_limit_exceeded/slow.c", slow),
        ("data/secret/2.in", "1 1\n"),
        ("data/secret/2.ans", "2\n"),
    ];
    check(CURRENT, &entries).expect(1, &["must not get WA"]);
    check("limits: {time_limit: 0.3}", &entries).expect(0, &["fails as it should"]);
}

#[test]
#[ignore = "waits out a limit"]
fn slow_every_submission_that_must_not_be_too_slow_counts_toward_the_limit() {
    let settings = "problem_format_version: 2025-09\nlimits: {time_resolution: 0.1}";
    let wrong = "#include <time.h>\nint main() { while (clock() < 0.3 * CLOCKS_PER_SEC); }";
    check(settings, &[("submissions/wrong_answer/slow.c", wrong)]).expect(0, &["2 passed"]);
}

#[test]
fn a_graders_flag_that_forgives_a_case_gets_a_warning() {
    check(CURRENT, &[("data/testdata.yaml", "grader_flags: min ignore_sample")])
        .expect(0, &["has ignore_sample in grader_flags"])
        .without(&["has min"]);
}

#[test]
fn a_validators_flags_may_be_a_map() {
    let entries = [
        (
            "data/testdata.yaml",
            "output_validator_flags: {name: default, flags: float_tolerance 0.9}",
        ),
        ("submissions/accepted/near.c", &ADD_C.replace("a + b", "a + b + 1")),
    ];
    check("limits: {time_limit: 5}", &entries).expect(0, &["2 passed"]);
}

#[test]
fn a_remark_may_follow_domjudges_time_limit() {
    let entries = [("problem.yaml", ""), ("domjudge-problem.ini", "timelimit = '7' ; seconds\n")];
    judge_zip("sum.zip", &entries, &["five.c"]).expect(0, &["7s"]);
}

#[test]
#[ignore = "starts Java four times"]
fn slow_a_submission_in_java_starts_in_main() {
    let main = "public static void main(String[] a)";
    let entries = [
        (
            "submissions/accepted/j/Main.java",
            &*format!("class Main {{ {main} {{ System.out.println(Helper.N); }} }}"),
        ),
        (
            "submissions/accepted/j/Helper.java",
            &format!("class Helper {{ static int N = 5; {main} {{}} }}"),
        ),
    ];
    if has("javac") {
        check("limits: {time_limit: 30}", &entries).expect(0, &["ran Main.java", "2 passed"]);
    }
}

#[test]
fn a_submission_whose_name_starts_with_a_dash_is_left_out() {
    check(CURRENT, &[("submissions/accepted/-scratch.c", "oops")])
        .expect(0, &["left out", "1 passed, 0 failed"]);
}
