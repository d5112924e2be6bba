//! Putting verdicts into words.

mod hints;
pub mod table;

pub use hints::likely_reason;

use crate::build::CompileError;
use crate::compare::first_difference;
use crate::run::{Io, Runtime};
use crate::show::{self, NARROW, WIDE, block, labelled, megabytes};
use crate::trial::{Contestant, Trial, Verdict};
use nix::sys::resource::{Resource, getrlimit};
use nix::unistd::Uid;

const INPUT_LINES: usize = 6;
const STDERR_LINES: usize = 10;
const COMPILER_LINES: usize = 30;

/// A verdict's line: the case, how the input and the answer went, and the time and memory used.
pub fn summary(title: &str, trial: &Trial) -> String {
    let (verdict, usage) = (trial.verdict.coloured(), &trial.outcome.usage);
    let (milliseconds, memory) = (usage.cpu.as_secs_f64() * 1000.0, megabytes(usage.memory));
    format!("{verdict:<3} {title:<42} {:<5} {milliseconds:>7.1} ms {memory:>6.1} MB", route(trial))
}

/// What went wrong, in a few words.
pub fn cause(trial: &Trial) -> String {
    let (budget, outcome) = (trial.budget, &trial.outcome);
    match trial.verdict {
        Verdict::TimeLimit if outcome.usage.has_overslept => {
            format!("still waiting after {:?} on the wall clock", outcome.limits.wall())
        }
        Verdict::TimeLimit => format!("used more than {:?} of CPU time", budget.cpu),
        Verdict::MemoryLimit if outcome.usage.memory <= outcome.limits.memory => {
            format!("needed more than {:.1} MB of heap", megabytes(budget.memory))
        }
        Verdict::MemoryLimit => {
            format!("used more than {:.1} MB", megabytes(outcome.limits.memory))
        }
        Verdict::OutputLimit => format!("wrote more than {:.1} MB", megabytes(budget.output)),
        Verdict::RuntimeError => outcome.usage.status.to_string(),
        _ => first_difference(trial.contestant.task.rules.spacing, &trial.expected, trial.actual())
            .map_or_else(String::new, |difference| format!("line {} differs", difference.line + 1)),
    }
}

/// What to add to a one-line report if the input is at fault.
pub fn blame_on_input(trial: &Trial) -> &'static str {
    hints::broken_statement(trial).map_or("", |_| "; the input breaks the statement")
}

/// A failure in full, as indented lines.
pub fn explanation(trial: &Trial) -> String {
    let mut parts = vec![block("input", &trial.input, INPUT_LINES, NARROW)];
    let difference =
        first_difference(trial.contestant.task.rules.spacing, &trial.expected, trial.actual());
    match (trial.verdict, difference) {
        (Verdict::WrongAnswer | Verdict::PresentationError, Some(difference)) => {
            for (label, line) in [("expected", difference.expected), ("actual", difference.actual)]
            {
                let line = line.map_or("(no such line)".into(), |line| {
                    format!("\"{}\"", show::line(line, NARROW))
                });
                parts.push(labelled(label, format!("line {}: {line}", difference.line + 1)));
            }
        }
        _ => {
            parts.push(block("expected", &trial.expected, 1, NARROW));
            parts.push(block("actual", trial.actual(), 1, NARROW));
            parts.push(labelled("cause", cause(trial)));
        }
    }
    parts.extend(
        hints::hints(trial)
            .iter()
            .chain(&hints::broken_statement(trial))
            .map(|hint| labelled("note", hint)),
    );
    if !trial.outcome.usage.stderr.is_empty() {
        parts.push(block("stderr", telling_part(trial), STDERR_LINES, WIDE));
    }
    parts.join("\n")
}

pub fn compile_error(title: &str, CompileError(words): &CompileError) -> String {
    let words = words.replace('\t', "    ").replace("\r\n", "\n");
    format!(
        "{:<3} {title}\n{}",
        Verdict::CompileError.coloured(),
        block("compiler", words.as_bytes(), COMPILER_LINES, WIDE)
    )
}

/// How a contestant's terms differ from those that the problem is known by.
pub fn terms(contestant: Contestant) -> Vec<String> {
    let (task, runtime) = (contestant.task, contestant.program.runtime);
    let (time, memory) = (contestant.time_limit(), contestant.memory_limit());
    let mut notes = Vec::new();
    if task.problem.is_none() {
        let time = contestant.overrides.time.unwrap_or(task.rules.time_limit);
        notes
            .push(format!("{} is judged at {time:?} and {memory} MB, comparing tokens", task.name));
    }
    if let Some((_, rule)) = contestant.allowance() {
        let who = if runtime == Runtime::Sanitized {
            "a sanitized build".into()
        } else {
            format!("{runtime:?}")
        };
        notes.push(format!(
            "{who} gets an allowance of {time:?} of CPU time on {}: {rule}",
            task.name
        ));
    }
    match runtime {
        Runtime::Java => notes.push(format!(
            "Java's limit of {memory} MB is on its heap; the memory shown is the whole process's"
        )),
        Runtime::Sanitized => notes.push("the memory limit is lifted for a sanitized build".into()),
        _ => {}
    }
    if let Ok((_, stack)) = getrlimit(Resource::RLIMIT_STACK)
        && megabytes(stack) < memory.into()
        && !Uid::effective().is_root()
    {
        notes.push(format!(
            "warning: this shell's hard limit holds the stack to {:.1} MB, which a judge would not",
            megabytes(stack)
        ));
    }
    notes
}

/// What the home judge might make of a run that is accepted here.
pub fn cautions(trial: &Trial) -> impl Iterator<Item = String> {
    let task = trial.contestant.task;
    let has_used_streams = trial.output_file().is_none() || !has_used_input_file(trial);
    let files = (trial.io == Io::Either && has_used_streams).then(|| {
        format!(
            "the contest wants the files {} and {}, not the standard streams",
            task.input_file(),
            task.output_file()
        )
    });
    files.into_iter().chain(
        task.problem.and_then(|problem| (problem.home.caution)(trial.actual())).map(String::from),
    )
}

fn route(trial: &Trial) -> String {
    let task = trial.contestant.task;
    if trial.io != Io::Either {
        return trial.io.name();
    }
    let input = if has_used_input_file(trial) { task.input_file() } else { "stdin".into() };
    format!(
        "{input:>6} > {:<7}",
        trial.output_file().map_or("stdout".into(), |_| task.output_file())
    )
}

/// Where the file system keeps no dates of reading, the output is the only sign.
fn has_used_input_file(trial: &Trial) -> bool {
    let outcome = &trial.outcome;
    outcome.has_read_file || !outcome.has_read_stdin && trial.output_file().is_some()
}

/// Standard error from the start of a crash report, if debugging output came before one.
fn telling_part<'a>(trial: &'a Trial) -> &'a [u8] {
    const OPENINGS: [&str; 6] = [
        "runtime error:",
        "ERROR: AddressSanitizer",
        "Traceback (most",
        "Exception in thread",
        "panicked at",
        "terminate called",
    ];
    let stderr = &trial.outcome.usage.stderr;
    let opens_report = |line: &[u8]| {
        OPENINGS.iter().any(|opening| String::from_utf8_lossy(line).contains(opening))
    };
    let before: usize = stderr
        .split_inclusive(|&byte| byte == b'\n')
        .take_while(|line| !opens_report(line))
        .map(<[u8]>::len)
        .sum();
    if before < stderr.len() { &stderr[before..] } else { stderr }
}
