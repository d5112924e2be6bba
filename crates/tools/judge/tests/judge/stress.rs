//! Stress tests with a user's own programs.

use super::*;

/// A count and that many pairs, a line each; then a count and that many numbers on one line.
const GENERATOR: &str = r#"#include <stdio.h>
#include <stdlib.h>
int main(int count, char **words) {
    srand(SEED);
    int n = 8 + rand() % 20;
    printf("%d\n", n);
    for (int i = 0; i < n; i++) printf("%d %d\n", rand() % 100, rand() % 100);
    n = 8 + rand() % 20;
    printf("%d\n", n);
    for (int i = 0; i < n; i++) printf("%d%c", rand() % 100 - 50, i + 1 < n ? ' ' : '\n');
}"#;

/// Sums the last line's numbers that are `WANTED`, and is the validator too.
const SUM: &str = r#"#include <stdio.h>
int main(void) {
    int n, a, b, sum = 0;
    if (scanf("%d", &n) != 1 || n < 1) return 1;
    while (n--) if (scanf("%d %d%*[\n]", &a, &b) != 2) return 1;
    if (scanf("%d", &n) != 1 || n < 1) return 1;
    while (n--) if (scanf("%d", &a) != 1) return 1; else if (WANTED) sum += a;
    printf("%d\n", sum);
    return scanf("%d", &a) != EOF;
}"#;

fn folder() -> TestFolder {
    with_files(&[
        ("gen.c", &GENERATOR.replace("SEED", "atoi(words[1])")),
        ("same.c", &GENERATOR.replace("SEED", "1")),
        ("pid.c", &format!("int getpid(void);\n{}", GENERATOR.replace("SEED", "getpid()"))),
        ("right.c", &SUM.replace("WANTED", "1")),
        ("sol.c", &SUM.replace("WANTED", "a > -30")),
        ("fails.c", "int main() { return 1; }"),
    ])
}

fn stress(tools: &TestFolder, arguments: &str) -> Ended {
    tools.shell(&format!(r#""$0" stress {arguments} --seed 1 --runs 20"#))
}

#[test]
fn a_failure_is_shrunk_with_its_counts_saved_and_repeated() {
    let tools = folder();
    let ended = stress(&tools, "sol.c --generator gen.c --reference right.c --validator right.c");
    let ended = ended
        .expect(
            1,
            &[
                "shrunk to 12 bytes in 4 lines from ",
                " tries:",
                "stress-failures/sol/case-1.in and .out",
            ],
        )
        .without(&["warning"]);
    let input = tools.read("stress-failures/sol/case-1.in").unwrap();
    assert_eq!(input.split_whitespace().collect::<Vec<_>>(), ["1", "0", "0", "1", "-30"]);
    let repeat = ended.stdout.split_once("judge.sh").unwrap().1;
    tools
        .shell(&format!(r#""$0" judge {repeat}"#))
        .expect(1, &["WA  sol/case-1", "0 passed, 1 failed"]);
}

#[test]
#[ignore = "tries 200 more seeds"]
fn slow_a_report_says_shrunk_only_if_it_was_and_shows_a_small_case_whole() {
    let tools = folder();
    tools.write("ten.c", r#"int puts(const char *); int main() { puts("8\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n1\n-77"); }"#);
    let only_that = "int getchar(void); int main() { int sum = 0, c; while ((c = getchar()) > 0) sum += c; return sum != SUM; }";
    let sum: u32 = tools.shell("cc ten.c && ./a.out").stdout.bytes().map(u32::from).sum();
    tools.write("one.c", only_that.replace("SUM", &sum.to_string()));
    stress(&tools, "sol.c --generator ten.c --reference right.c --validator one.c")
        .expect(1, &["with nothing smaller found in ", "  -77\n    expected"])
        .without(&["shrunk"]);
}

#[test]
#[ignore = "tries 200 more seeds"]
fn slow_without_a_validator_the_shortest_of_more_seeds_is_kept() {
    let tools = folder();
    stress(&tools, "sum sol.c --generator gen.c --reference right.c")
        .expect(1, &["on run 1 ", "shortest", "judge.sh sum sol.c"]);
    let first = tools.shell("cc gen.c && ./a.out 1").stdout;
    assert!(tools.read("stress-failures/sum/case-1.in").unwrap().len() < first.len());
    stress(&tools, "sol.c --generator gen.c --reference right.c --tolerance 1000")
        .expect(0, &["no mismatch"]);
    stress(&tools, "right.c --generator gen.c --checker fails.c")
        .expect(1, &["the checker rejects it", "case-1.in\n"]);
}

#[test]
fn a_helper_that_is_at_fault_is_named() {
    let tools = folder();
    for (helpers, code, complaint) in [
        ("--generator same.c --reference right.c", 0, "ignores its seed"),
        ("--generator pid.c --reference right.c", 0, "one seed gave two inputs"),
        ("--generator fails.c --reference right.c", 2, "the generator fails.c failed"),
        ("--generator gen.c --reference fails.c", 2, "the reference fails.c failed"),
        (
            "--generator gen.c --reference right.c --validator fails.c",
            2,
            "gen.c made an invalid input from the seed 1",
        ),
        ("--reference right.c", 2, "needs --generator"),
    ] {
        let ended = stress(&tools, &format!("right.c {helpers}"));
        if code == 0 {
            ended.expect(code, &[complaint]);
        } else {
            ended.expect_stderr(code, &[complaint]);
        }
    }
}

/// Hunts on "print the sum of two numbers", with `a` from 0 to 4.
fn hunt_sums(solution: &str, files: &[(&str, &str)], options: &[&str]) -> Ended {
    let generator = "#include <stdio.h>\n#include <stdlib.h>
        int main(int n, char **words) { printf(\"%d 2\\n\", atoi(words[1]) % 5); }";
    let tools = with_files(
        &[&[("pairs.c", generator), ("add.c", ADD_C), ("mine.c", solution)], files].concat(),
    );
    tools.call(
        &[&["stress", "mine.c", "--generator=pairs.c", "--seed=1", "--runs=30"], options].concat(),
    )
}

#[test]
#[ignore = "tries 200 more seeds"]
fn slow_with_no_reference_it_finds_a_crash() {
    let crashes = ADD_C.replace("printf", "if (a == 3) return 1; printf");
    hunt_sums(&crashes, &[], &[])
        .expect(1, &["RE on run 3", "RE and TLE alone"])
        .without(&["always fail"]);
}

#[test]
fn with_no_reference_it_claims_nothing_about_the_output() {
    hunt_sums("int main() {}", &[], &[]).expect(0, &["no crash or time-out in 30 runs"]);
}

#[test]
fn a_refused_input_is_shown_with_all_that_the_validator_printed() {
    let validator =
        "#include <stdio.h>\nint main() { puts(\"on out\"); fputs(\"on err\", stderr); return 1; }";
    let ended =
        hunt_sums(ADD_C, &[("no.c", validator)], &["--reference=add.c", "--validator=no.c"]);
    ended.expect_stderr(2, &["1 2", "on out", "on err"]);
}

#[test]
#[ignore = "tries 200 more seeds"]
fn slow_a_failure_that_does_not_repeat_gets_a_warning() {
    let flaky = ADD_C.replace("a + b", "a + b + fgetc(fopen(\"/dev/urandom\", \"r\")) % 2");
    hunt_sums(&flaky, &[], &["--reference=add.c"])
        .expect(1, &["does not always fail; look for chance"]);
}
