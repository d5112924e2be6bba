//! Notes on the limits and the checking that a program is judged with.

use super::doubts::{loose_tolerance, unchecked_interaction};
use crate::compile::language_of;
use crate::grade::{Run, Submission};
use crate::model::Note;
use crate::model::show::{self, megabytes};
use crate::run::{Allowance, Io, Runtime};
use crate::task::{Kind, Task};
use common::ONLINE_JUDGE;
use nix::sys::resource::{Resource, getrlimit};
use nix::unistd::Uid;

/// Returns notes on each limit that is not the one which the user would expect.
pub fn notes_on_limits(submission: Submission) -> Vec<Note> {
    let Submission { task, program, allowance, .. } = submission;
    let name = show::text(task.name.as_bytes());
    let memory = task.rules.memory_limit;
    let mut remarks = Vec::new();
    if task.problem().is_none() {
        let time = task.rules.time_limit;
        remarks.push(format!(
            "{name} is judged at {time:?} and {memory} MB, {}",
            way_of_checking(task)
        ));
    }
    if let Some(Allowance { time, rule }) = allowance {
        let who = program.runtime.name();
        remarks.push(format!("{who} gets an allowance of {time:?} of CPU time on {name}: {rule}"));
    }
    match program.runtime {
        Runtime::Java => remarks.push(format!(
            "Java's limit of {memory} MB is on its heap; the memory shown is the whole process's"
        )),
        Runtime::Sanitized => {
            remarks.push("the memory limit is lifted for a sanitized build".into())
        }
        Runtime::Python | Runtime::Native => {}
    }
    remarks.into_iter().map(Note::Remark).chain(small_stack(submission)).collect()
}

fn way_of_checking(task: &Task) -> String {
    if let Some(jury) = task.interactor.as_ref().or(task.checker.as_ref()) {
        return format!("by its {}", jury.role);
    }
    match task.leniency.tolerance {
        Some(tolerance) => format!("comparing tokens, and numbers within {tolerance:e}"),
        None if matches!(task.kind, Kind::Package) => "comparing tokens as the package says".into(),
        None => "comparing tokens".into(),
    }
}

fn small_stack(submission: Submission) -> Option<Note> {
    let (_, hard) = getrlimit(Resource::RLIMIT_STACK).ok()?;
    if hard >= submission.limits.stack || Uid::effective().is_root() {
        return None;
    }
    let size = megabytes(hard);
    Some(Note::Warning(format!(
        "this shell's hard limit holds the stack to {size:.1} MB, which a judge would not"
    )))
}

/// A hint for a source that tests `ONLINE_JUDGE`, on a problem whose judge does not define that.
pub fn undefined_macro(run: &Run) -> Option<String> {
    if run.task().macros.contains(&ONLINE_JUDGE) {
        return None;
    }
    let sources = run.submission.program.files.iter().filter(|file| language_of(file).is_some());
    let mut texts = sources.flat_map(std::fs::read);
    texts.any(|text| String::from_utf8_lossy(&text).contains(ONLINE_JUDGE)).then(|| {
        format!("the source mentions {ONLINE_JUDGE}, which the judges of packages do not define")
    })
}

/// Returns the notes and warnings on an accepted run that would hold for any solution.
pub fn cautions(run: &Run) -> Vec<Note> {
    let task = run.task();
    let mut notes = Vec::new();
    let has_used_streams = run.output_file().is_none() || !run.has_used_input_file();
    if task.rules.wants_files && run.io == Io::Either && has_used_streams {
        let input = &task.files.input;
        let output = &task.files.output;
        let remark =
            format!("the contest wants the files {input} and {output}, not the standard streams");
        notes.push(Note::Remark(remark));
    }
    let own = task.problem().and_then(|problem| (problem.home.caution)(run.actual()));
    notes.extend(own.map(|remark| Note::Remark(remark.into())));
    notes.extend(undefined_macro(run).map(Note::Remark));
    notes.extend(unchecked_interaction(run).map(Note::Warning));
    notes.extend(loose_tolerance(run).map(Note::Warning));
    notes
}
