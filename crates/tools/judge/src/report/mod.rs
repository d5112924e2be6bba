//! Putting verdicts into words.

pub mod crash;
mod difference;
pub mod feedback;
mod hints;
pub mod spreadsheet;
pub mod table;
mod terms;

pub use hints::broken_statement;
pub use terms::{cautions, terms};

use crate::grade::Failure;
use crate::run::Io;
use crate::show::{self, NARROW, WIDE, block, labelled, megabytes};
use crate::trial::Trial;
use crate::verdict::Verdict;
use difference::Sides;
use itertools::Itertools;

const INPUT_LINES: usize = 6;
const MESSAGE_LINES: usize = 10;
const COMPILER_LINES: usize = 30;

/// A verdict's line: the case, how the input and the answer went, and the time and memory used.
pub fn summary(title: &str, trial: &Trial) -> String {
    let (verdict, usage) = (trial.verdict.coloured(), &trial.outcome.usage);
    let (milliseconds, memory) = (usage.cpu.as_secs_f64() * 1000.0, megabytes(usage.memory));
    format!("{verdict:<3} {title:<42} {:<5} {milliseconds:>7.1} ms {memory:>6.1} MB", route(trial))
}

/// What went wrong, in a few words.
pub fn cause(trial: &Trial) -> String {
    let (limits, outcome) = (trial.contestant.limits, &trial.outcome);
    let first_line = |text: &[u8]| {
        show::line(
            text.trim_ascii().split(|&byte| byte == b'\n').next().unwrap_or_default(),
            NARROW,
        )
    };
    match (trial.verdict, sides(trial), &trial.ruling) {
        (Verdict::NotJudged, ..) => {
            format!("has no .out or .ans file; it printed \"{}\"", first_line(trial.actual()))
        }
        (Verdict::TimeLimit, ..) if outcome.usage.hit_wall_clock_limit => {
            format!("still waiting after {:?} on the wall clock", outcome.limits.wall())
        }
        (Verdict::TimeLimit, ..) => format!("used more than {:?} of CPU time", limits.cpu),
        (Verdict::MemoryLimit, ..) if outcome.usage.memory <= outcome.limits.memory => {
            format!("needed more than {:.1} MB of heap", megabytes(limits.memory))
        }
        (Verdict::MemoryLimit, ..) => {
            format!("used more than {:.1} MB", megabytes(outcome.limits.memory))
        }
        (Verdict::OutputLimit, ..) => format!("wrote more than {:.1} MB", megabytes(limits.output)),
        (Verdict::RuntimeError, ..) => match crash::headline(&outcome.usage.stderr) {
            Some(line) => {
                format!("{} ({})", show::line(line.as_bytes(), NARROW), outcome.usage.status)
            }
            None => outcome.usage.status.to_string(),
        },
        (_, Some(sides), _) => {
            let (line, place) = sides.mismatch();
            format!("line {line} differs at {place}")
        }
        (_, _, Some(ruling)) if !ruling.message.trim_ascii().is_empty() => {
            format!("the {} says: {}", ruling.role, first_line(&ruling.message))
        }
        (_, _, ruling) => {
            ruling.iter().map(|ruling| format!("the {} rejects it", ruling.role)).collect()
        }
    }
}

/// The account of a failed run.
pub fn failure(title: String, trial: &Trial) -> Failure {
    let (verdict, stderr) = (trial.verdict, &trial.outcome.usage.stderr);
    let mut parts = vec![block("input", &trial.question.input, INPUT_LINES, NARROW)];
    if let Some(sides) = sides(trial) {
        let (line, place) = sides.mismatch();
        parts.extend(
            sides.lines().into_iter().chain([labelled("differs", format!("line {line}, {place}"))]),
        );
    } else if trial.contestant.task.interactor.is_some() {
        parts.push(block("exchange", exchange(trial).as_bytes(), MESSAGE_LINES, NARROW));
    } else {
        let lines =
            if trial.ruling.is_some() || verdict == Verdict::NotJudged { INPUT_LINES } else { 1 };
        parts.extend(
            trial.question.answer.as_ref().map(|answer| block("expected", answer, lines, NARROW)),
        );
        parts.push(block("actual", trial.actual(), lines, NARROW));
    }
    match trial
        .ruling
        .as_ref()
        .filter(|ruling| ruling.verdict == verdict && !ruling.message.is_empty())
    {
        Some(ruling) => parts.push(block("message", &ruling.message, MESSAGE_LINES, WIDE)),
        None if trial.difference.is_none() => parts.push(labelled("cause", cause(trial))),
        None => {}
    }
    let reason = hints::likely_reason(trial);
    let hints = reason.clone().map_or_else(|| hints::problems_own(trial), |reason| vec![reason]);
    parts.extend(hints.iter().map(|hint| labelled("note", hint)));
    let warnings = plain(&trial.contestant.program.warnings);
    for (label, text) in [("stderr", crash::report(stderr)), ("compiler", warnings.as_bytes())] {
        parts.extend((!text.is_empty()).then(|| block(label, text, MESSAGE_LINES, WIDE)));
    }
    let brief = [cause(trial)].into_iter().chain(reason).join("; ");
    Failure { verdict, title, brief, full: parts.join("\n") }
}

pub fn compile_error(errors: &str) -> Failure {
    let brief = show::line(crash::first_error(errors).as_bytes(), NARROW);
    let full = block("compiler", plain(errors).as_bytes(), COMPILER_LINES, WIDE);
    Failure { verdict: Verdict::CompileError, title: String::new(), brief, full }
}

fn plain(compilers: &str) -> String {
    compilers.replace('\t', "    ").replace("\r\n", "\n")
}

fn sides<'a>(trial: &'a Trial) -> Option<Sides<'a>> {
    trial
        .difference
        .as_ref()
        .map(|difference| Sides::new(difference, trial.expected(), trial.actual()))
}

/// The last lines that a solution and its interactor wrote.
fn exchange(trial: &Trial) -> String {
    let mut lines = Vec::new();
    for (is_solution, pieces) in &trial.exchange.iter().chunk_by(|(is_solution, _)| *is_solution) {
        let text = pieces.map(|(_, piece)| String::from_utf8_lossy(piece)).join("");
        let who = if is_solution { "solution  " } else { "interactor" };
        lines.extend(text.lines().tail(MESSAGE_LINES).map(|line| format!("{who}  {line}")));
    }
    lines.into_iter().tail(MESSAGE_LINES).join("\n")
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
