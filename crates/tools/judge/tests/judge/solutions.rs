//! The solutions in the problems' folders, under the judge and the stress test.

use super::*;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// Each solution whose compiler is here, with its problem's name and the verdict of its folder.
fn all() -> Vec<(&'static str, PathBuf, &'static str)> {
    let mut all = Vec::new();
    for problem in problems::ALL {
        for path in problems::solutions::of(problem).unwrap() {
            let verdict = match path.parent().unwrap().file_name().unwrap().to_str().unwrap() {
                "accepted" => "AC",
                "wrong_answer" => "WA",
                "run_time_error" => "RE",
                other => panic!("{other} is named for no verdict"),
            };
            if path.extension() != Some("cpp".as_ref()) || test_support::has("g++") {
                all.push((problem.name, path, verdict));
            }
        }
    }
    all
}

/// The option that runs a solution, which is built once for all the tests here.
fn built(source: &Path) -> String {
    static BUILT: Mutex<BTreeMap<PathBuf, String>> = Mutex::new(BTreeMap::new());
    let build = || {
        let folder =
            Path::new(env!("CARGO_TARGET_TMPDIR")).join(source.strip_prefix(root()).unwrap());
        std::fs::create_dir_all(&folder).unwrap();
        let compiler = match source.extension().unwrap().to_str().unwrap() {
            "rs" => "rustc --edition=2021 -O",
            "cpp" => "g++ -O1",
            _ => "gcc -O2",
        };
        let executable = folder.join("program").display().to_string();
        tools()
            .shell(&format!("{compiler} '{}' -o $$ && mv $$ '{executable}'", source.display()))
            .expect(0, &[]);
        format!("--cmd='{executable}'")
    };
    BUILT.lock().unwrap().entry(source.into()).or_insert_with(build).clone()
}

/// The built program of the first of a problem's accepted solutions, if it has any.
fn right(problem: &str) -> Option<String> {
    let accepted =
        all().into_iter().filter(|(name, _, verdict)| (*name, *verdict) == (problem, "AC"));
    accepted.min_by_key(|(_, path, _)| !path.ends_with("port.c")).map(|(_, path, _)| built(&path))
}

#[test]
#[ignore = "builds every solution"]
fn slow_each_gets_the_verdict_that_it_is_filed_under() {
    for (problem, path, verdict) in all() {
        let ended = tools()
            .call(&["judge", problem, path.to_str().unwrap(), PATIENT])
            .expect(i32::from(verdict != "AC"), &["/generated/"]);
        let verdicts = ended.stdout.lines().filter(|line| {
            line.get(4..).is_some_and(|rest| rest.starts_with(&format!("{problem}/")))
        });
        let others: Vec<&str> =
            verdicts.filter(|line| !line.starts_with("AC") && !line.starts_with(verdict)).collect();
        assert!(
            others.is_empty() && ended.stdout.lines().any(|line| line.starts_with(verdict)),
            "{path:?}: {others:?}"
        );
    }
}

fn stress_the_wrong_ones(seed: u32) {
    for (problem, path, _) in all().into_iter().filter(|(.., verdict)| *verdict != "AC") {
        let tools = tools();
        let path = &*built(&path);
        let saved = format!("stress-failures/{problem}/case-1.in");
        tools
            .call(&["stress", problem, path, &format!("--seed={seed}")])
            .expect(1, &["shrunk", "expected", "actual", &saved]);
        tools.call(&["validate", problem, &saved]).expect(0, &["valid"]);
        let judge = |source: &str| {
            tools.call(&["judge", source, "--fixtures=stress-failures", PATIENT]).code
        };
        assert_eq!(judge(path), Some(1));
        assert!(right(problem).is_none_or(|right| judge(&right) == Some(0)));
    }
}

#[test]
#[ignore = "builds every wrong solution"]
fn slow_stress_catches_each_wrong_one() {
    stress_the_wrong_ones(1);
}

#[test]
#[ignore = "takes many minutes"]
fn stress_catches_each_wrong_one_whatever_the_seed() {
    (2..=21).for_each(stress_the_wrong_ones);
}

fn check_shrinks_to(problem: &str, source: &str, compiler: &str, tokens: usize) {
    let tools = if source.starts_with('/') { tools() } else { with_program(source) };
    tools
        .call(&["stress", problem, source, "--seed=2", "--compiler", compiler])
        .expect(1, &["shrunk "]);
    let input = tools.read(&format!("stress-failures/{problem}/case-1.in")).unwrap();
    assert_eq!(input.split_whitespace().count(), tokens, "{source}");
}

#[test]
#[ignore = "builds several wrong solutions"]
fn slow_stress_shrinks_to_the_smallest_input() {
    check_shrinks_to("praise", "praise_short_name.c", "gcc -O2", 4);
    check_shrinks_to("sch", &solution("sch", "run_time_error/short_array.rs"), "rustc", 7);
    let integer_average = solution("praise", "wrong_answer/integer_average.rs");
    check_shrinks_to("praise", &integer_average, "rustc", 10);
}

#[test]
#[ignore = "shrinks inputs of a million numbers"]
fn slow_stress_shrinks_a_failure_that_needs_a_large_input() {
    check_shrinks_to("sch", "sch_counts.c", "gcc -O2 -DCOUNT=short", 1 + 32_768 + 2 + 1);
    let unsigned = "gcc -O2 '-DCOUNT=unsigned short'";
    check_shrinks_to("sch", "sch_counts.c", unsigned, 1 + 65_536 + 2 + 1);
    let short_count = solution("bronze", "wrong_answer/short_event_count.c");
    check_shrinks_to("bronze", &short_count, "gcc -O2", 1 + 655_360);
}

#[test]
#[ignore = "reaches the largest cases"]
fn slow_stress_never_blames_a_right_solution() {
    for problem in problems::ALL {
        let Some(right) = right(problem.name) else { continue };
        tools()
            .call(&["stress", problem.name, &right, "--seed=1", "--runs=150"])
            .expect(0, &["no mismatch in 150 runs"]);
    }
}

#[test]
fn stress_keeps_earlier_finds() {
    let tools = tools();
    tools.call(&["stress", "bronze", "--cmd=echo 0"]).expect(1, &["case-1.in"]);
    tools.call(&["stress", "bronze", "--cmd=echo 0"]).expect(1, &["case-2.in"]);
}
