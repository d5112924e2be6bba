//! Holding a bundle to the program that Cargo has built, on the program's own cases.

use crate::crates::refusal;
use crate::program::Package;
use crate::stage::Stage;
use anyhow::Result;
use common::Compiled;
use common::fixtures::{self, Fixture};
use std::fs::{self, File};
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;
use wait_timeout::ChildExt;

/// How long Cargo's build may take on a case. The bundle gets twice as long.
const PATIENCE: Duration = Duration::from_secs(10);
/// How often Cargo's build runs again, to show that a difference is the bundle's.
const REPEATS: usize = 8;

/// How a run ended.
#[derive(PartialEq)]
struct Ending {
    output: Vec<u8>,
    code: Option<i32>,
}

/// Runs the bundle, and returns the lines to say about that.
pub fn compare_with_cargo(package: &Package, stage: &Stage) -> Compiled<Vec<String>> {
    let cases = match package.cargo.cases() {
        Ok(Some(cases)) => fixtures::find(&cases, &common::walk(&cases)?.files),
        Ok(None) => Vec::new(),
        Err(doubt) => return Ok(vec![format!("it was not run: {doubt}")]),
    };
    let mut notes = Vec::new();
    let mut same = 0;
    for case in &cases {
        let name = &case.name;
        let by_cargo = || run(&package.executable, case, PATIENCE, stage);
        let Some(expected) = by_cargo()? else {
            notes.push(format!("it was not run on {name}, where the program is too slow"));
            continue;
        };
        let found = run(&stage.bundle, case, 2 * PATIENCE, stage)?;
        if found.as_ref() == Some(&expected) {
            same += 1;
            if !is_right(&expected, case)? {
                notes.push(format!(
                    "its output on {name} is not that case's answer; judge it first"
                ));
            }
        } else if varies(&expected, by_cargo)? {
            notes
                .push(format!("{name} shows nothing, since the program's own output varies on it"));
        } else {
            return Err(refusal(format!(
                "the bundle does not do what Cargo's build does on the case {name}; the \
                 program may depend on its crates' names, or on its place in the file"
            )));
        }
    }
    if !cases.is_empty() {
        notes.insert(
            0,
            format!("it does what Cargo's build does on {same} of {} cases", cases.len()),
        );
    }
    Ok(notes)
}

fn varies(first: &Ending, run_again: impl Fn() -> Result<Option<Ending>>) -> Result<bool> {
    for _ in 0..REPEATS {
        if run_again()?.as_ref() != Some(first) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A case without an answer takes any output.
fn is_right(ending: &Ending, case: &Fixture) -> Result<bool> {
    let Some(answer) = case.answers.first() else { return Ok(true) };
    let answer = compare::tidied(&fs::read(answer)?);
    Ok(compare::tokens(&answer).eq(compare::tokens(&ending.output)))
}

/// Runs a program on a case. The result is `None` if the time runs out.
fn run(executable: &Path, case: &Fixture, time: Duration, stage: &Stage) -> Result<Option<Ending>> {
    let output = stage.folder.join("output");
    let mut command = stage.command(executable)?;
    command.stdin(File::open(&case.input)?);
    let mut child = command.stdout(File::create(&output)?).stderr(Stdio::null()).spawn()?;
    let Some(status) = child.wait_timeout(time)? else {
        child.kill()?;
        child.wait()?;
        return Ok(None);
    };
    Ok(Some(Ending { output: fs::read(output)?, code: status.code() }))
}
