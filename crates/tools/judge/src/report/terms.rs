//! Notes on the terms on which a program is judged.

use crate::note::Note;
use crate::run::{Io, Runtime};
use crate::show::{self, megabytes};
use crate::task::Kind;
use crate::trial::{Contestant, Trial};
use nix::sys::resource::{Resource, getrlimit};
use nix::unistd::Uid;

/// How a contestant's terms differ from those that the problem is known by.
pub fn terms(Contestant { task, program, limits, allowance }: Contestant) -> Vec<Note> {
    let (name, time, memory) =
        (show::text(task.name.as_bytes()), task.rules.time_limit, task.rules.memory_limit);
    let mut notes = Vec::new();
    if task.problem().is_none() {
        let how = match (
            task.interactor.as_ref().or(task.checker.as_ref()),
            task.leniency.tolerance,
            task.kind,
        ) {
            (Some(juror), ..) => format!("by its {}", juror.role),
            (_, Some(tolerance), _) => {
                format!("comparing tokens, and numbers within {tolerance:e}")
            }
            (.., Kind::Package) => "comparing tokens as the package says".into(),
            _ => "comparing tokens".into(),
        };
        notes.push(format!("{name} is judged at {time:?} and {memory} MB, {how}"));
    }
    let (who, on_memory) = match program.runtime {
        Runtime::Java => (
            "Java",
            Some(format!(
                "Java's limit of {memory} MB is on its heap; the memory shown is the whole process's"
            )),
        ),
        Runtime::Sanitized => {
            ("a sanitized build", Some("the memory limit is lifted for a sanitized build".into()))
        }
        Runtime::Python | Runtime::Native => ("Python", None),
    };
    notes.extend(allowance.map(|rule| {
        format!("{who} gets an allowance of {:?} of CPU time on {name}: {rule}", limits.cpu)
    }));
    let hard = getrlimit(Resource::RLIMIT_STACK).ok().map(|(_, hard)| hard);
    let stack =
        hard.filter(|&hard| hard < limits.stack && !Uid::effective().is_root()).map(|hard| {
            Note::Warning(format!(
                "this shell's hard limit holds the stack to {:.1} MB, which a judge would not",
                megabytes(hard)
            ))
        });
    notes.into_iter().chain(on_memory).map(Note::Remark).chain(stack).collect()
}

/// What the home judge might make of a run that is accepted here.
pub fn cautions(trial: &Trial) -> impl Iterator<Item = Note> {
    let task = trial.contestant.task;
    let has_used_streams = trial.output_file().is_none() || !super::has_used_input_file(trial);
    let files = (task.rules.wants_files && trial.io == Io::Either && has_used_streams).then(|| {
        let (input, output) = (task.input_file(), task.output_file());
        format!("the contest wants the files {input} and {output}, not the standard streams")
    });
    let own = task.problem().and_then(|problem| (problem.home.caution)(trial.actual()));
    files.into_iter().chain(own.map(String::from)).map(Note::Remark)
}
