//! The generated files, compiled and run.

mod examples;
mod own_programs;
mod ports;
mod submissions;

use test_runs::{TestFolder, answered};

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
    let problem = problems::find(name).unwrap();
    let program = TestFolder::new(folder.path("program"));
    let beyond = (0..10).map(|seed| {
        (problem.text)(&(problem.random)(&mut fastrand::Rng::with_seed(seed), 300, true))
    });
    for input in problem.generated_cases().map(|case| case.input).chain(beyond) {
        assert!(
            program.feed(&input)
                == answered(str::from_utf8(&(problem.naive)(&input).unwrap()).unwrap())
        );
    }
}
