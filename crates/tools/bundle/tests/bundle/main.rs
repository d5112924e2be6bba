//! The generated files, compiled and run.

mod cargo_projects;
mod examples;
mod generated;
mod large_libraries;
mod own_programs;
mod ports;
mod same_meaning;
mod submissions;

use std::collections::HashMap;
use std::sync::LazyLock;
use test_support::{TestFolder, answered};

fn bundler() -> TestFolder {
    TestFolder::new(env!("CARGO_BIN_EXE_bundle"))
}

/// Bundles to `file`, compiles that as `program`, and returns the source and what the bundler said.
/// Where the bundler's own four builds are not the point, `--unchecked` spares them.
fn build(folder: &TestFolder, arguments: &[&str], file: &str, compiler: &str) -> (String, String) {
    let said = folder.call(&[arguments, &["-o", file]].concat()).expect(0, &[file]);
    assert_eq!(said.stderr, "");
    assert_eq!(folder.shell(&format!("{compiler} {file} -o program")), answered(""));
    (folder.read(file).unwrap(), said.stdout)
}

/// Holds `program` to the naive solver on inputs that are long enough for every kernel.
fn check_long_inputs(folder: &TestFolder, name: &str) {
    let program = TestFolder::new(folder.path("program"));
    for (input, answer) in &LONG_CASES[name] {
        assert!(program.feed(input) == answered(answer));
    }
}

/// Inputs with their answers.
type Cases = Vec<(Vec<u8>, String)>;

static LONG_CASES: LazyLock<HashMap<&str, Cases>> = LazyLock::new(|| {
    problems::ALL.iter().map(|problem| (problem.name, long_cases(problem))).collect()
});

fn long_cases(problem: &problems::Problem) -> Cases {
    let mut cases = Vec::from_iter(problem.generated_cases().map(|case| (case.input, case.answer)));
    for seed in 0..10 {
        let input =
            (problem.text)(&(problem.random)(&mut fastrand::Rng::with_seed(seed), 300, true));
        let answer = (problem.naive)(&input).unwrap();
        cases.push((input, answer));
    }
    cases.into_iter().map(|(input, answer)| (input, String::from_utf8(answer).unwrap())).collect()
}
