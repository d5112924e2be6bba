//! Problems in the ICPC package format.

use super::*;
use test_support::has;

fn printing(text: &str) -> String {
    format!("int puts(const char *); int main() {{ puts(\"{text}\"); }}")
}

fn package(settings: &str, files: &[(&str, &str)]) -> TestFolder {
    let tools = with_files(&[
        ("p/problem.yaml", settings),
        ("p/data/secret/g/1.in", "2"),
        ("p/data/secret/g/1.ans", "Yes 1.5\n"),
    ]);
    files.iter().for_each(|(name, text)| tools.write(format!("p/{name}"), text));
    tools
}

fn judge(tools: &TestFolder, output: &str) -> Ended {
    tools.call(&["judge", "p", "--cmd", &format!("echo '{output}'")])
}

#[test]
fn limits_and_flags_come_from_either_version() {
    let modern = "problem_format_version: 2025-09\nlimits: {time_limit: 0.5, memory: 100}";
    let tools = package(
        modern,
        &[
            ("data/secret/test_group.yaml", "output_validator_args: [float_tolerance, 0.1]"),
            ("data/invalid_input/1.in", ""),
        ],
    );
    judge(&tools, "YES  1.55")
        .expect(0, &["AC  p/secret/g/1", "500ms and 100 MB", "1 passed, 0 failed"]);
    judge(&tools, "YES 1.7").expect(1, &["WA ", "judge.sh ./p --cmd"]);

    let tools = package(
        "\u{FEFF}validator_flags: case_sensitive\r\n",
        &[
            (".timelimit", "3\r\n"),
            ("data/testdata.yaml", "output_validator_flags: space_change_sensitive"),
        ],
    );
    judge(&tools, "Yes 1.5").expect(0, &["3s and 2048 MB"]);
    judge(&tools, "YES 1.5").expect(1, &["WA "]);
    judge(&tools, "Yes 1.5 ").expect(1, &["PE "]);
}

#[test]
fn its_own_submissions_must_get_the_verdicts_of_their_folders() {
    let tools = package(
        "",
        &[
            ("submissions/accepted/two/main.c", "void answer(); int main() { answer(); }"),
            (
                "submissions/accepted/two/answer.c",
                &printing("yes 1.5").replace("int main", "void answer"),
            ),
            ("submissions/wrong_answer/no.c", &printing("No")),
            ("submissions/run_time_error/three.c", "int main() { return 3; }"),
            ("submissions/time_limit_exceeded/loop.c", "int main() { for (;;); }"),
            ("submissions/other/any.c", ""),
        ],
    );
    tools.call(&["judge", "p"]).expect(
        0,
        &["4 passed, 0 failed", "1s comes from its accepted", "left out p/submissions/other"],
    );
    tools.write("p/submissions/time_limit_exceeded/loop.c", printing("Yes 1.5"));
    tools.call(&["judge", "p", PATIENT]).expect(1, &["should get TLE", "3 passed, 1 failed"]);
}

#[test]
#[ignore = "builds a validator many times"]
fn slow_a_validator_is_called_as_the_format_says() {
    let validator = r#"import sys
_, given, answer, feedback, *flags = sys.argv
assert (open(given).read(), open(answer).read(), flags) == ("2", "Yes 1.5\n", ["x"])
print("go", flush=True)
word = input()
print("heard", word, file=open(feedback + "judgemessage.txt", "w"))
sys.exit({"right": 42, "odd": 0}.get(word, 43))"#;
    let flags = ("data/secret/test_group.yaml", "output_validator_args: [x]");
    for (settings, path, other) in [
        ("validation: custom\nvalidator_flags: x", "output_validators/v/v.py", ("statement", "")),
        (
            "validation: custom interactive\nvalidator_flags: x",
            "output_validators/v.py",
            ("statement", ""),
        ),
        ("problem_format_version: 2025-09", "output_validator/v.py", flags),
        (
            "problem_format_version: 2025-09\ntype: [pass-fail, interactive]",
            "output_validator/v.py",
            flags,
        ),
    ] {
        if has("python3") {
            let tools = package(settings, &[(path, validator), other]);
            judge(&tools, "right").expect(0, &["AC "]);
            judge(&tools, "wrong").expect(1, &["WA ", "heard wrong"]);
            judge(&tools, "odd").expect_stderr(2, &["output validator", "42 accepts"]);
            let heard = tools.call(&["judge", "p", "--cmd=read go && [ $go = go ] && echo right"]);
            assert_eq!(heard.code == Some(0), settings.contains("interactive"));
        }
    }
}

#[test]
fn what_is_not_supported_is_refused_by_name() {
    for (settings, file, name) in [
        ("type: scoring", "graders/a.py", "graders/"),
        ("limits: {time_limit: 1e19}", "a", "limits.time_limit"),
        ("validation: custom score", "a", "score"),
        (
            "problem_format_version: 2025-09\ntype: [interactive, multi-pass]",
            "a",
            "the kinds are pass-fail",
        ),
        ("problem_format_version: 2031-01", "a", "the formats are legacy"),
        ("", "include/c/grader.c", "include/"),
        ("", "data/secret/g/1.files/a", "has files"),
        ("validator_flags: roughly", "a", "roughly"),
        ("validation: custom", "output_validators/v/build", "build or run script"),
        ("validation: custom", "a", "lacks its output validator"),
        ("", "output_validators/v.py", "no `validation: custom`"),
        ("limits: {memory: much}", "a", "limits.memory"),
        ("name: [", "a", "problem.yaml"),
    ] {
        judge(&package(settings, &[(file, "")]), "Yes 1.5")
            .expect_stderr(2, &[name])
            .without(&["AC "]);
    }
}

const NEW: &str = "problem_format_version: 2023-07-draft\nlimits: {time_limit: 0.2}";

#[test]
fn a_sound_package_passes_although_some_submissions_cannot_be_judged() {
    let tools = package(
        &format!("{NEW}\ntype: scoring"),
        &[
            ("submissions/accepted/a.c", &printing("Yes 1.5")),
            ("submissions/accepted/a.c~", "oops"),
            ("submissions/accepted/a.kt", ""),
            ("submissions/accepted/old.py", "#!/usr/bin/env python2\nprint 1"),
            ("submissions/partially_accepted/no.c", &printing("No")),
            ("data/secret/g/1.png", ""),
        ],
    );
    let pieces =
        ["Python 2", "may fail", "no score is worked out", "2 passed, 0 failed, 2 not judged"];
    tools.call(&["judge", "p"]).expect(0, &pieces).without(&["a.c~", "png", "warning"]);
    tools.shell("rm p/submissions/*/*.c");
    tools.call(&["judge", "p"]).expect_stderr(2, &["no submission could be judged"]);
}

#[test]
fn an_allowance_that_would_save_a_slow_submission_is_not_hidden() {
    let slow = "import time\nwhile time.process_time() < 0.4: pass\nprint('Yes 1.5')";
    let tools = package(
        NEW,
        &[
            ("data/secret/g/2.in", "3"),
            ("data/secret/g/2.ans", "Yes 1.5"),
            ("submissions/time_limit_exceeded/slow.py", slow),
        ],
    );
    if has("python3") {
        let pieces = ["slow.py: it is too slow", "1 passed, 0 failed"];
        tools.call(&["judge", "p"]).expect(0, &pieces);
    }
}

#[test]
fn a_validator_in_the_other_versions_folder_is_used_and_its_message_is_shown() {
    let validator = r#"#include <stdio.h>
int main(int count, char **files) {
    char path[999];
    sprintf(path, "%s%s", files[3], getchar() == 'S' ? "score.txt" : "judgemessage.txt");
    fputs("a log\nthe reason\n", fopen(path, "w"));
    return getchar() == '+' ? 42 : 43;
}"#;
    let tools = package(NEW, &[("output_validators/v/v.c", validator)]);
    judge(&tools, "++").expect(0, &["AC "]);
    judge(&tools, "S+").expect_stderr(2, &["on p/secret/g/1: ", "scores are not supported"]);
    tools.write("class/ann.c", printing("Yes 1.5"));
    tools.call(&["judge", "p", "class"]).expect(1, &["says: a log / the reason"]);
}

#[test]
fn whatever_a_package_says_that_is_not_applied_gets_a_warning() {
    for (settings, file, text, warning) in [
        ("limits: {memory_limit: 64}", ".timelimit", "1", "limits.memory_limit"),
        (NEW, ".timelimit", "1", "two time limits, 200ms and 1s"),
        (
            NEW,
            "domjudge-problem.ini",
            "; old line ends\rspecial_compare = 'float'",
            "has special_compare",
        ),
        (NEW, "data/testdata.yaml", "validator_flags: case_sensitive", "has validator_flags"),
        ("", "a", "", "states no time limit"),
    ] {
        let stdout = judge(&package(settings, &[(file, text)]), "Yes 1.5").expect(0, &[]).stdout;
        let mut warnings = stdout.lines().filter(|line| line.starts_with("warning: "));
        assert!(warnings.any(|line| line.contains(warning)), "{stdout}");
    }
}

#[test]
fn an_option_replaces_a_wrong_limit_and_a_dot_stays_in_the_name() {
    let line = r#"mv p week1.2 && "$0" judge week1.2 --time-limit 1 --cmd 'echo Yes 1.5'"#;
    package("limits: {time_limit: 1e19}", &[]).shell(line).expect(0, &["AC  week1.2/secret"]);
}
