//! Comparing a bundle's output with that of Cargo's build, on the program's own cases.

use super::stage::{Stage, WITHOUT_ONLINE_JUDGE};
use crate::crates::refusal;
use crate::program::Package;
use anyhow::Result;
use common::fixtures::{self, Fixture};
use common::{Compiled, interrupt};
use std::fs::{self, File};
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;
use wait_timeout::ChildExt;

/// How long Cargo's build may take on a case. The bundle gets twice as long.
const TIME_LIMIT: Duration = Duration::from_secs(10);
/// How often Cargo's build runs again, to show that a difference is the bundle's.
const REPEATS: usize = 8;

const NO_CASE: &str = "it has no case to run";
const WHO_LACKS_IT: &str = "AtCoder, DMOJ and Kattis do not set that for Rust";

/// How a run ended.
#[derive(PartialEq)]
struct Ending {
    output: Vec<u8>,
    code: Option<i32>,
}

/// Runs both builds on each case, and returns the lines for the report. A difference is a refusal. So
/// is a `doubt`, unless the two agree on some case.
pub fn compare_with_cargo(
    package: &Package,
    stage: &Stage,
    doubt: Option<&str>,
) -> Compiled<Vec<String>> {
    let without_macro =
        Some(stage.bundle.with_file_name(WITHOUT_ONLINE_JUDGE)).filter(|path| path.exists());
    let (cases, why_none) = match package.cargo.cases() {
        Ok(Some(cases)) => (fixtures::find(&cases, &common::walk(&cases)?.files), NO_CASE.into()),
        Ok(None) => (Vec::new(), NO_CASE.into()),
        Err(doubt) => (Vec::new(), doubt.to_string()),
    };
    let mut notes = Vec::new();
    let mut same = 0;
    let mut differs_without_macro = None;
    for case in &cases {
        let name = &case.name;
        let by_cargo = || run(&package.executable, case, TIME_LIMIT, stage);
        let Some(expected) = by_cargo()? else {
            notes.push(format!("it was not run on {name}, where the program is too slow"));
            continue;
        };
        let agrees = |bundle: &Path| {
            anyhow::Ok(run(bundle, case, 2 * TIME_LIMIT, stage)?.as_ref() == Some(&expected))
        };
        if expected.code != Some(0) {
            notes.push(format!("{name} shows nothing, since the program itself fails on it"));
            continue;
        }
        let actual = run(&stage.bundle, case, 2 * TIME_LIMIT, stage)?;
        if actual.as_ref() == Some(&expected) {
            same += 1;
            if !is_right(&expected, case)? {
                notes.push(format!(
                    "its output on {name} differs from the answer file; judge it first, unless \
                     the problem is interactive or has several answers"
                ));
            }
            if without_macro.as_deref().map(agrees).transpose()? == Some(false) {
                differs_without_macro.get_or_insert(name);
            }
        } else if varies(&expected, by_cargo)? {
            notes
                .push(format!("{name} shows nothing, since the program's own output varies on it"));
        } else {
            let how = difference(&expected, actual.as_ref());
            return Err(refusal(format!(
                "the bundle does not do what Cargo's build does on the case {name}: {how}"
            )));
        }
    }
    if let Some(doubt) = doubt.filter(|_| same == 0) {
        let remedy = "that matters only if a destructor runs there; with a case that gives the same output, it is accepted";
        return Err(refusal(format!("{doubt}\n    {remedy}")));
    }
    let summary = match cases.len() {
        0 => format!("it was not run: {why_none}"),
        all => format!("it does what Cargo's build does on {same} of {all} cases"),
    };
    notes.insert(0, summary);
    match differs_without_macro {
        Some(name) => notes.push(format!(
            "warning: without ONLINE_JUDGE it does something else on {name}, and {WHO_LACKS_IT}"
        )),
        None => {
            notes.extend((without_macro.is_some() && same == 0).then(untried_without_online_judge))
        }
    }
    Ok(notes)
}

/// The warning for a program that tests `ONLINE_JUDGE`, and has not been run without it.
pub fn untried_without_online_judge() -> String {
    format!(
        "warning: it tests ONLINE_JUDGE, and no case shows that it works without; {WHO_LACKS_IT}"
    )
}

/// How the bundle's run differs from that of Cargo's build, which has succeeded.
fn difference(expected: &Ending, actual: Option<&Ending>) -> String {
    match actual {
        None => "it does not end in time".into(),
        Some(Ending { code: None, .. }) => "it is killed by a signal".into(),
        Some(Ending { code: Some(0), output }) => {
            let same = compare::shared_start(&expected.output, output);
            format!("its output differs in line {}", compare::line_at(output, same))
        }
        Some(Ending { code: Some(code), .. }) => format!("it exits with {code}"),
    }
}

fn varies(first: &Ending, run_again: impl Fn() -> Result<Option<Ending>>) -> Result<bool> {
    for _ in 0..REPEATS {
        if run_again()?.as_ref() != Some(first) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A case without an answer, or with an empty one, takes any output.
fn is_right(ending: &Ending, case: &Fixture) -> Result<bool> {
    let Some(answer) = case.answers.first() else { return Ok(true) };
    let answer = compare::tidied(&fs::read(answer)?);
    Ok(answer.is_empty() || compare::tokens(&answer).eq(compare::tokens(&ending.output)))
}

/// Runs a program on a case. The result is `None` if the time runs out.
fn run(executable: &Path, case: &Fixture, time: Duration, stage: &Stage) -> Result<Option<Ending>> {
    let output = stage.folder.join("output");
    let mut command = stage.command(executable)?;
    command.stdin(File::open(&case.input)?);
    let mut child = command.stdout(File::create(&output)?).stderr(Stdio::null()).spawn()?;
    let status = interrupt::forwarding(child.id(), || child.wait_timeout(time))?;
    let Some(status) = status else {
        child.kill()?;
        child.wait()?;
        return Ok(None);
    };
    interrupt::check()?;
    Ok(Some(Ending { output: fs::read(output)?, code: status.code() }))
}
