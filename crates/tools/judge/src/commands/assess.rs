//! Grading a solution, and gathering all that there is to say of it.

use crate::cases::TestCase;
use crate::compile::{Toolchain, check_runner};
use crate::diagnose;
use crate::grade::{Grader, Run, Submission};
use crate::model::Verdict;
use crate::report::{self, Assessment, Failure};
use anyhow::Result;

/// Grades a solution, and collects its notes. `watch` is called after each run, and also gets the
/// report on the first failure.
pub fn assess(
    grader: Grader,
    submission: Submission,
    toolchain: &Toolchain,
    mut watch: impl FnMut(&TestCase, &Run, Option<&mut Failure>) -> Result<()>,
) -> Result<Assessment> {
    let mut notes = diagnose::notes_on_limits(submission);
    let mut warnings = Vec::from_iter(diagnose::oversized_source(submission));
    let mut failure = None;
    let mut invalid_inputs = Vec::new();
    let mut has_failed_valid_input = false;
    let grade = grader.grade(submission, |case, run| {
        if run.verdict == Verdict::Accepted {
            notes.extend(diagnose::cautions(run));
            warnings.extend(diagnose::mixed_io(run).filter(|doubt| !warnings.contains(doubt)));
            return watch(case, run, None);
        }
        let title = case.title(submission.task);
        if !has_failed_valid_input {
            match diagnose::broken_statement(run) {
                Some(how) => {
                    invalid_inputs.push((format!("{title}: {how}"), diagnose::is_sample(run)))
                }
                None => has_failed_valid_input = true,
            }
        }
        if failure.is_some() {
            return watch(case, run, None);
        }
        let first = failure.insert(explain(title, run));
        first.redacted = (!case.is_public).then(|| report::redacted(run));
        watch(case, run, Some(first))
    })?;
    if grade.passed() == 0 {
        check_runner(
            submission.program,
            submission.task.build_settings(toolchain),
            submission.limits,
        )?;
    }
    // A sample that breaks the statement excuses a failure only if the program passes some other case.
    invalid_inputs
        .retain(|&(_, is_sample)| !has_failed_valid_input && (!is_sample || grade.passed() > 0));
    let invalid_inputs = invalid_inputs.into_iter().map(|(how, _)| how).collect();
    let main_file = submission.program.main_file.clone();
    Ok(Assessment {
        grade,
        failure,
        invalid_inputs,
        notes,
        warnings,
        main_file,
        ..Assessment::default()
    })
}

pub fn explain(title: String, run: &Run) -> Failure {
    Failure::of_run(title, run, diagnose::diagnose(run))
}

/// The assessment of a solution that never ran. It has this verdict on every case.
pub fn never_ran(grader: Grader, verdict: Verdict, failure: Failure) -> Assessment {
    Assessment {
        grade: grader.failing_all(verdict),
        failure: Some(failure),
        ..Assessment::default()
    }
}
