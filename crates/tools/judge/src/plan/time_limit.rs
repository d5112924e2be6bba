//! The time limit of a package that states none.

use crate::cases::{Package, Suite, Version};
use crate::compile::Toolchain;
use crate::grade::{Grader, Submission};
use crate::hand_ins::{Class, HandIn, Standing};
use crate::model::{Note, Verdict};
use crate::run::Io;
use crate::task::Task;
use anyhow::{Result, ensure};
use std::time::Duration;

/// The time that a submission gets while the limit is still to be found.
const PROVISIONAL_LIMIT: Duration = Duration::from_secs(60);

/// Works out a time limit from a package's submissions, as its format says.
pub fn derive_time_limit(
    package: &Package,
    suite: &Suite,
    task: &mut Task,
    toolchain: &Toolchain,
) -> Result<Note> {
    let mut class = Class::default();
    class.add_submissions(package)?;
    let usual = std::mem::replace(&mut task.rules.time_limit, PROVISIONAL_LIMIT);
    let version = package.settings.version;
    let counts = |hand_in: &&HandIn| {
        hand_in.expectation.bounds_time_limit(version) && hand_in.foreign.is_none()
    };
    let times = class
        .hand_ins
        .iter()
        .filter(counts)
        .filter_map(|hand_in| time_of(hand_in, suite, task, toolchain));
    let slowest = times.max();
    let Some(slowest) = slowest else {
        task.rules.time_limit = usual;
        return Ok(Note::Warning(format!(
            "the package states no time limit, and no accepted submission shows one; \
             {usual:?} is the usual one, and --time-limit gives another"
        )));
    };
    let derived = package.settings.derived_time_limit(slowest)?;
    task.rules.time_limit = derived;
    let which = match version {
        Version::Legacy => "accepted submissions",
        Version::Current => "submissions that must not be too slow",
    };
    Ok(Note::Remark(format!(
        "the package states no time limit; {derived:?} comes from its {which}"
    )))
}

/// Returns a submission's longest time. It has none if it cannot be judged, or gets the wrong verdicts
/// for its folder.
fn time_of(
    hand_in: &HandIn,
    suite: &Suite,
    task: &Task,
    toolchain: &Toolchain,
) -> Option<Duration> {
    let program = hand_in.source.build(task.build_settings(&toolchain.usual())).ok()?;
    let grader = Grader { cases: &suite.cases, ways: &[Io::Stdin] };
    let submission = Submission::new(task, &program).without_allowance();
    let grade = grader.grade(submission, |_, run| {
        ensure!(run.verdict != Verdict::TimeLimit, "it is too slow to show a time");
        Ok(())
    });
    let grade = grade.ok()?;
    (hand_in.expectation.standing(&grade.verdicts) == Standing::Passes).then_some(grade.peak?.time)
}
