//! The time limit of a package that states none.

use crate::cases::{Package, Suite};
use crate::compile::Toolchain;
use crate::grade::{Grader, Submission};
use crate::hand_ins::{Class, HandIn};
use crate::model::{Note, Verdict};
use crate::run::Io;
use crate::task::Task;
use anyhow::Result;
use std::time::Duration;

/// The time that a submission gets while the limit is still to be found.
const PATIENCE: Duration = Duration::from_secs(60);

/// Works out a time limit from a package's accepted submissions, as its format says.
pub fn derive_time_limit(package: &Package, suite: &Suite, task: &mut Task) -> Result<Note> {
    let mut class = Class::default();
    class.add_submissions(&package.folder)?;
    let usual = std::mem::replace(&mut task.rules.time_limit, PATIENCE);
    let accepted = class
        .hand_ins
        .iter()
        .filter(|hand_in| hand_in.filing.is_accepted() && hand_in.foreign.is_none());
    let slowest = accepted.filter_map(|hand_in| time_of(hand_in, suite, task)).max();
    let Some(slowest) = slowest else {
        task.rules.time_limit = usual;
        return Ok(Note::Warning(format!(
            "the package states no time limit, and no accepted submission shows one; {usual:?} is the usual one, and --time-limit gives another"
        )));
    };
    let derived = package.settings.derived_time_limit(slowest)?;
    task.rules.time_limit = derived;
    Ok(Note::Remark(format!(
        "the package states no time limit; {derived:?} comes from its accepted submissions"
    )))
}

/// One that cannot be judged here, or is wrong, says nothing of the time that a right one needs.
fn time_of(hand_in: &HandIn, suite: &Suite, task: &Task) -> Option<Duration> {
    let program = hand_in.source.build(task.rules.macros, &Toolchain::default()).ok()?;
    let grader = Grader { cases: &suite.cases, ways: &[Io::Stdin], gives_up_on_loops: true };
    let submission = Submission::new(task, &program).without_allowance();
    let grade = grader.grade(submission, |_, _| Ok(())).ok()?;
    (grade.verdict() == Verdict::Accepted).then_some(grade.peak?.time)
}
