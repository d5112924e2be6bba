//! The report on one failure.

use super::difference::Sides;
use crate::compile::Source;
use crate::diagnose::{Diagnosis, Hint, Missing};
use crate::grade::Run;
use crate::jury::Speaker;
use crate::model::Verdict;
use crate::model::show::{self, NARROW, WIDE, block, labelled, megabytes};
use crate::run::{UNCONFINED, crash};
use itertools::Itertools;

const DENIED: &str = "it was denied something outside its own folder";
const INPUT_LINES: usize = 6;
const MOST_LINES_SHOWN_WHOLE: usize = 30;
const MESSAGE_LINES: usize = 10;
/// What compilers put before the words of an error.
const ERROR_MARKS: [&str; 6] =
    ["undefined reference", "multiple definition", "error:", "Error:", "error[", "Fatal:"];

#[derive(Default)]
pub struct Failure {
    /// The title of the failed case. It is empty if no case ran.
    pub title: String,
    /// The cause in a few words, for a table.
    pub brief: String,
    /// The whole report, as indented lines.
    pub full: String,
    /// The text that feedback has in place of `full`, if the case is secret.
    pub redacted: Option<String>,
    /// Whether confinement has denied the program something.
    pub is_denied: bool,
    /// The files and modules that the program or its build has not found.
    pub missing: Vec<Missing>,
    /// What only the caller of the judge is told, as indented lines.
    advice: String,
}

impl Failure {
    pub fn of_run(title: String, run: &Run, diagnosis: Diagnosis) -> Self {
        let mut parts = vec![block("input", &run.test.input, input_lines(&run.test.input), NARROW)];
        parts.extend(outputs(run));
        match &run.ruling {
            Some(ruling) if ruling.verdict == run.verdict && !ruling.message.is_empty() => {
                parts.push(block(
                    "message",
                    last_lines(&ruling.message, MESSAGE_LINES),
                    MESSAGE_LINES,
                    WIDE,
                ));
            }
            _ if run.difference.is_none() => parts.push(labelled("cause", cause(run))),
            _ => {}
        }
        let mut failure = Self {
            title,
            brief: cause(run),
            full: parts.join("\n"),
            missing: Missing::in_run(run),
            ..Self::default()
        };
        match diagnosis {
            Diagnosis::Denied(line) => {
                failure.is_denied = true;
                failure.add_line(labelled("note", DENIED));
                failure.brief = format!("{DENIED}: {}", show::line(line.as_bytes(), WIDE));
            }
            Diagnosis::Hints(hints) => hints.into_iter().for_each(|hint| failure.add_hint(hint)),
            Diagnosis::Remarks(remarks) => {
                remarks.iter().for_each(|remark| failure.add_line(labelled("note", remark)));
            }
        }
        if let Some(stderr) = standard_error(run) {
            failure.add_line(stderr);
        }
        let warnings = show::plain(&run.submission.program.warnings);
        if !warnings.is_empty() {
            failure.add_line(block("compiler", warnings.as_bytes(), MESSAGE_LINES, WIDE));
        }
        failure
    }

    pub fn of_build(errors: &str, is_confined: bool) -> Self {
        Self {
            brief: show::line(first_error(errors).as_bytes(), NARROW),
            full: show::compiler_errors(errors),
            is_denied: is_confined && confine::denial(errors).is_some(),
            missing: Missing::named_in(errors),
            ..Self::default()
        }
    }

    /// Adds why a file was not found, if the solution's other files show that.
    pub fn explain_missing(&mut self, source: &Source) {
        if let Some(hint) = self.missing.iter().find_map(|missing| missing.cause(source)) {
            self.add_hint(hint);
        }
    }

    fn add_hint(&mut self, Hint { reason, advice }: Hint) {
        if let Some(reason) = reason {
            self.brief += &format!("; {reason}");
            self.add_line(labelled("note", reason));
        }
        if let Some(advice) = advice {
            self.brief += &format!("; {advice}");
            self.advice += &format!("\n{}", labelled("note", advice));
        }
    }

    fn add_line(&mut self, line: String) {
        self.full += &format!("\n{line}");
    }

    /// The report on a solution that could not be judged. The teacher reads `why`, and the student
    /// reads `told`.
    pub fn of_judging(why: &str, told: &str) -> Self {
        Self {
            brief: format!("not judged: {why}"),
            full: labelled("cause", told),
            ..Self::default()
        }
    }

    /// Returns the whole report, with the advice that is only for the caller of the judge.
    pub fn for_user(&self) -> String {
        let remedy = self.is_denied.then(|| format!("\n{}", labelled("note", UNCONFINED)));
        format!("{}{}{}", self.full, self.advice, remedy.unwrap_or_default())
    }
}

/// Formats a run's standard error: all of it with `--verbose`, and else the start of its crash report.
pub fn standard_error(run: &Run) -> Option<String> {
    let stderr = show::plain(&String::from_utf8_lossy(&run.outcome.usage.stderr));
    let stderr = stderr.as_bytes();
    if stderr.is_empty() {
        return None;
    }
    if run.submission.program.keeps_stderr {
        return Some(block("stderr", stderr, usize::MAX, 8 * stderr.len() + WIDE));
    }
    Some(block("stderr", crash::report(stderr), MESSAGE_LINES, WIDE))
}

/// How many lines of an input to show: all of a small one, and the start of any other.
pub fn input_lines(input: &[u8]) -> usize {
    let mut lines = input.split_inclusive(|&byte| byte == b'\n');
    if lines.nth(MOST_LINES_SHOWN_WHOLE).is_none() { MOST_LINES_SHOWN_WHOLE } else { INPUT_LINES }
}

/// Formats the expected and the actual output, as far as they help to explain the failure.
fn outputs(run: &Run) -> Vec<String> {
    if let Some(sides) = Sides::of(run) {
        let (line, place) = sides.mismatch();
        let [expected, actual] = sides.lines();
        return vec![expected, actual, labelled("differs", format!("line {line}, {place}"))];
    }
    if run.task().interactor.is_some() {
        return vec![block("exchange", exchange(run).as_bytes(), MESSAGE_LINES, NARROW)];
    }
    let is_output_in_question = run.ruling.is_some() || run.verdict == Verdict::NotJudged;
    let lines = if is_output_in_question { INPUT_LINES } else { 1 };
    let expected = run.test.answer.as_ref().map(|answer| block("expected", answer, lines, NARROW));
    expected.into_iter().chain([block("actual", run.actual(), lines, NARROW)]).collect()
}

/// What went wrong, in a few words.
pub fn cause(run: &Run) -> String {
    let limits = run.submission.limits;
    let outcome = &run.outcome;
    match run.verdict {
        Verdict::NotJudged => {
            format!("has no .out or .ans file; it printed \"{}\"", first_line(run.actual()))
        }
        Verdict::TimeLimit if outcome.usage.hit_wall_clock_limit => {
            format!("still waiting after {:?} on the wall clock", outcome.limits.wall())
        }
        Verdict::TimeLimit => format!("used more than {:?} of CPU time", limits.cpu),
        Verdict::MemoryLimit if outcome.usage.memory <= outcome.limits.memory => {
            format!("needed more than {:.1} MB of heap", megabytes(limits.memory))
        }
        Verdict::MemoryLimit => {
            format!("used more than {:.1} MB", megabytes(outcome.limits.memory))
        }
        Verdict::OutputLimit => format!("wrote more than {:.1} MB", megabytes(limits.output)),
        Verdict::RuntimeError => match crash::headline(&outcome.usage.stderr) {
            Some(line) => {
                format!("{} ({})", show::line(line.as_bytes(), NARROW), outcome.usage.status)
            }
            None => outcome.usage.status.to_string(),
        },
        // A thread may crash, and leave the exit code as it is.
        _ => match crash::headline(&outcome.usage.stderr) {
            Some(line) => format!("{}; {}", show::line(line.as_bytes(), NARROW), wrong_output(run)),
            None => wrong_output(run),
        },
    }
}

fn wrong_output(run: &Run) -> String {
    if let Some(sides) = Sides::of(run) {
        let (line, place) = sides.mismatch();
        return format!("line {line} differs at {place}");
    }
    let Some(ruling) = &run.ruling else { return String::new() };
    if ruling.message.trim_ascii().is_empty() {
        return format!("the {} rejects it", ruling.role);
    }
    format!("the {} says: {}", ruling.role, in_one_line(&ruling.message))
}

/// As many of a message's last lines as fit in a row.
fn in_one_line(message: &[u8]) -> String {
    let lines = last_lines(message, MESSAGE_LINES).split(|&byte| byte == b'\n');
    let lines = lines.map(<[u8]>::trim_ascii).filter(|line| !line.is_empty());
    let lines = lines.map(|line| show::line(line, NARROW)).collect_vec();
    let mut endings = (0..lines.len()).map(|first| lines[first..].join(" / "));
    endings.find(|ending| console::measure_text_width(ending) <= WIDE).unwrap_or_default()
}

/// Returns the last lines of a message. A checker often logs first, and gives its reason last.
fn last_lines(message: &[u8], count: usize) -> &[u8] {
    let mut line_ends = (0..message.len()).rev().filter(|&at| message[at] == b'\n');
    &message[line_ends.nth(count - 1).map_or(0, |end| end + 1)..]
}

fn first_line(text: &[u8]) -> String {
    let mut lines = text.trim_ascii().split(|&byte| byte == b'\n');
    show::line(lines.next().unwrap_or_default(), NARROW)
}

/// The first error among a compiler's words, without its place.
fn first_error(errors: &str) -> &str {
    for line in errors.lines() {
        if let Some(mark) = ERROR_MARKS.iter().find_map(|mark| line.find(mark)) {
            // The mark may end a longer word, as in `SyntaxError:`.
            return &line[line[..mark].trim_end_matches(char::is_alphabetic).len()..];
        }
    }
    errors.lines().next().unwrap_or_default()
}

/// The last lines that a solution and its interactor wrote.
fn exchange(run: &Run) -> String {
    let mut lines = Vec::new();
    for (speaker, pieces) in &run.exchange.iter().chunk_by(|(speaker, _)| *speaker) {
        let text = pieces.map(|(_, piece)| String::from_utf8_lossy(piece)).join("");
        let who = match speaker {
            Speaker::Solution => "solution  ",
            Speaker::Interactor => "interactor",
        };
        lines.extend(text.lines().tail(MESSAGE_LINES).map(|line| format!("{who}  {line}")));
    }
    lines.into_iter().tail(MESSAGE_LINES).join("\n")
}
