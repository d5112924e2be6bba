//! Likely reasons for a failure. Each hint needs evidence, since a wrong one misleads.

use crate::compare::{first_difference, tokens};
use crate::run::{Io, Runtime};
use crate::show::{self, NARROW};
use crate::trial::{Trial, Verdict};
use itertools::Itertools;
use problems::Mismatch;
use std::fs;

const INPUT_ENDINGS: [&str; 4] = [".in", ".inp", ".txt", ".dat"];
const LARGEST_SEARCHED: u64 = 8 * show::MEGABYTE;

/// The likely reason for a failure, or else the problem's own hints.
pub fn hints(trial: &Trial) -> Vec<String> {
    likely_reason(trial).map_or_else(|| problems_own(trial), |reason| vec![reason])
}

/// A reason that would hold for any problem.
pub fn likely_reason(trial: &Trial) -> Option<String> {
    [faulty_line, missing_input, misplaced_answer, stray_prompt].iter().find_map(|hint| hint(trial))
}

/// That a right program may fail here, if the input is at fault.
pub fn broken_statement(trial: &Trial) -> Option<String> {
    let violations = trial.contestant.task.problem?.violations(&trial.input);
    let (line, message) = violations.first()?;
    let others = if violations.len() > 1 { "; validate.sh names the rest" } else { "" };
    Some(format!("the input breaks the statement at line {line}: {message}{others}"))
}

/// The first line of the user's source that a sanitizer names.
fn faulty_line(trial: &Trial) -> Option<String> {
    let program = trial.contestant.program;
    let source = program.files.first().filter(|_| program.runtime == Runtime::Sanitized)?;
    let stderr = String::from_utf8_lossy(&trial.outcome.usage.stderr);
    let place = format!("{}:", source.file_name()?.to_string_lossy());
    let line_number =
        |rest: &str| rest.split(|next: char| !next.is_ascii_digit()).next()?.parse::<usize>().ok();
    let number = stderr.split(&place).skip(1).find_map(line_number)?;
    let text = fs::read(source).ok()?;
    let line = text.split(|&byte| byte == b'\n').nth(number.checked_sub(1)?)?;
    Some(format!(
        "the fault is at {}:{number}: {}",
        show::path(source),
        show::line(line.trim_ascii(), NARROW)
    ))
}

/// The program never read its input, and it names a file that is not there.
fn missing_input(trial: &Trial) -> Option<String> {
    let (task, program, outcome) =
        (trial.contestant.task, trial.contestant.program, &trial.outcome);
    if outcome.has_read_file
        || outcome.has_read_stdin
        || !matches!(
            trial.verdict,
            Verdict::RuntimeError | Verdict::WrongAnswer | Verdict::TimeLimit
        )
    {
        return None;
    }
    let small = program
        .files
        .iter()
        .filter(|file| file.metadata().is_ok_and(|file| file.len() <= LARGEST_SEARCHED));
    let mut texts = [outcome.usage.stderr.clone()].into_iter().chain(small.flat_map(fs::read));
    let is_missing = |name: &String| {
        !(trial.io.has_files() && *name == task.input_file()
            || program.folder.start.join(name).exists())
    };
    let name = texts.find_map(|text| input_names(&text).find(is_missing))?;
    let place = match trial.io {
        Io::Stdin | Io::Pipe => "on standard input".into(),
        Io::File => format!("in {}", task.input_file()),
        Io::Either => format!("in {} and on standard input", task.input_file()),
    };
    Some(format!(
        "the program seems to want the file {}, which is not there; the input is {place}",
        show::text(name.as_bytes())
    ))
}

/// What looks like the name of an input file: a string in a source or an executable, or the
/// subject of a complaint.
fn input_names(text: &[u8]) -> impl Iterator<Item = String> {
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"._-/\\".contains(byte);
    let runs = text.chunk_by(move |one, next| is_in_name(one) == is_in_name(next));
    runs.tuple_windows().filter_map(|(before, name, after): (&[u8], &[u8], &[u8])| {
        let opens_string = |&last: &u8| {
            b"\"'".contains(&last) || last.is_ascii_control() && !last.is_ascii_whitespace()
        };
        let is_string = before.last().is_some_and(opens_string);
        let is_complaint =
            before.ends_with(b": ") && (after.starts_with(b": ") || after.starts_with(b" ("));
        let name = str::from_utf8(name).ok().filter(|_| is_string || is_complaint)?;
        let lower = name.to_lowercase();
        let is_input = INPUT_ENDINGS
            .iter()
            .any(|ending| lower.len() > ending.len() && lower.ends_with(ending));
        (is_input && !lower.rsplit('/').next()?.contains("out")).then(|| name.into())
    })
}

/// The answer is somewhere that the judge does not look.
fn misplaced_answer(trial: &Trial) -> Option<String> {
    let (own_file, outcome) = (trial.contestant.task.output_file(), &trial.outcome);
    if let Some(path) = &outcome.restored {
        let path = show::path(path);
        return Some(format!(
            "the program wrote {path}, outside its folder, and that was undone; name it by a relative path"
        ));
    }
    let is_read_from_file = trial.io == Io::File || trial.output_file().is_some();
    let is_answer = |text: &[u8]| {
        let is_all_there_is =
            tokens(trial.actual()).next().is_none() && tokens(text).next().is_some();
        trial.verdict == Verdict::WrongAnswer
            && (is_all_there_is || tokens(text).eq(tokens(&trial.expected)))
    };
    let file = outcome
        .written
        .iter()
        .find(|(_, text)| is_answer(text))
        .map(|(name, _)| show::text(name.as_encoded_bytes()));
    let place = file.or_else(|| is_answer(&outcome.stdout).then(|| "standard output".into()));
    let wanted = if is_read_from_file { &own_file } else { "standard output" };
    let nothing = (trial.io == Io::File && trial.output_file().is_none())
        .then(|| format!("the program wrote no {own_file}"));
    let elsewhere = place
        .map(|place| format!("the answer seems to be in {place}, but the judge reads {wanted}"));
    Some(nothing.into_iter().chain(elsewhere).join("; ")).filter(|hint| !hint.is_empty())
}

/// The right answer is there, among words that do not belong.
fn stray_prompt(trial: &Trial) -> Option<String> {
    let mut wanted = tokens(&trial.expected).peekable();
    let mut has_words = false;
    for token in tokens(trial.actual()) {
        // A prompt without a space after it runs into the answer.
        let found = wanted.next_if(|next| {
            token
                .strip_suffix(*next)
                .is_some_and(|before| !before.last().is_some_and(u8::is_ascii_alphanumeric))
        });
        let extra = &token[..token.len() - found.map_or(0, <[u8]>::len)];
        has_words |= !extra.iter().all(u8::is_ascii_digit);
    }
    let applies = trial.verdict == Verdict::WrongAnswer && has_words && wanted.peek().is_none();
    applies.then(|| "the answer is there, but with other text, such as a prompt; a judge wants the answer alone".into())
}

fn problems_own(trial: &Trial) -> Vec<String> {
    let task = trial.contestant.task;
    let difference = first_difference(task.rules.spacing, &trial.expected, trial.actual());
    match (task.problem, difference) {
        (Some(problem), Some(difference)) if trial.verdict == Verdict::WrongAnswer => {
            (problem.home.hints)(&Mismatch {
                input: &trial.input,
                line: difference.line,
                actual: difference.actual.unwrap_or_default(),
            })
        }
        _ => Vec::new(),
    }
}
