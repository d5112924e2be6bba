//! Likely reasons for a failure. Each hint needs evidence, since a wrong one misleads.

use crate::run::monitor::Limits;
use crate::run::{Io, Runtime};
use crate::show::{self, MEGABYTE, NARROW};
use crate::task::Kind;
use crate::trial::Trial;
use crate::verdict::Verdict;
use itertools::Itertools;
use nix::sys::signal::Signal;
use problems::Mismatch;
use problems::compare::{Comparison, Spacing, decimal, line_at, tokens};
use std::fs;
use std::os::unix::process::ExitStatusExt;

const INPUT_ENDINGS: [&str; 4] = [".in", ".inp", ".txt", ".dat"];
/// No hint goes through more than this, so that a failure costs little more than a pass.
const LARGEST_SEARCHED: usize = 4 << 20;
const TOLERANCES: [f64; 5] = [1e-9, 1e-6, 1e-4, 1e-3, 1e-2];

/// A reason that would hold for any problem.
pub fn likely_reason(trial: &Trial) -> Option<String> {
    let hints = [
        deadlock,
        faulty_line,
        small_stack,
        missing_input,
        misplaced_answer,
        too_strict,
        stray_prompt,
    ];
    hints.iter().find_map(|hint| hint(trial))
}

/// How the input breaks the statement, unless it is the statement's own sample.
pub fn broken_statement(trial: &Trial) -> Option<String> {
    let (problem, input) = (trial.contestant.task.problem()?, &trial.question.input);
    // No valid input is so large, and its first line mostly shows that.
    let is_large = input.len() > LARGEST_SEARCHED;
    let violations = problem.violations(
        &input[..if is_large {
            input[..100].iter().position(|&byte| byte == b'\n')? + 1
        } else {
            input.len()
        }],
    );
    let (line, message) = violations.first().filter(|(line, _)| *line == 1 || !is_large)?;
    let is_sample =
        problem.stored_cases().ok()?.iter().any(|case| case.is_sample() && case.input == *input);
    let validate = checkout::usage("validate", "names the rest");
    let others = if violations.len() > 1 { format!("; {validate}") } else { String::new() };
    (!is_sample && trial.verdict != Verdict::NotJudged)
        .then(|| format!("the input breaks the statement at line {line}: {message}{others}"))
}

fn deadlock(trial: &Trial) -> Option<String> {
    let is_stuck =
        trial.contestant.task.interactor.is_some() && trial.outcome.usage.hit_wall_clock_limit;
    is_stuck
        .then(|| "each side was waiting for the other; flush the output after every line".into())
}

/// The first line of the user's source that a sanitizer names.
fn faulty_line(trial: &Trial) -> Option<String> {
    let program =
        Some(trial.contestant.program).filter(|program| program.runtime == Runtime::Sanitized)?;
    let stderr = String::from_utf8_lossy(&trial.outcome.usage.stderr);
    let mentions = program.files.iter().filter_map(|source| {
        let name = source.file_name()?.to_string_lossy();
        let number = |rest: &str| {
            rest.split(|next: char| !next.is_ascii_digit()).next()?.parse::<usize>().ok()
        };
        stderr.match_indices(&format!("{name}:")).find_map(|(at, place)| {
            Some((at, number(&stderr[at + place.len()..])?, name.clone(), source))
        })
    });
    let (_, number, name, source) = mentions.min()?;
    let text = fs::read(source).ok()?;
    let line = text.split(|&byte| byte == b'\n').nth(number.checked_sub(1)?)?;
    Some(format!(
        "the fault is at {}:{number}: {}",
        show::text(name.as_bytes()),
        show::line(line.trim_ascii(), NARROW)
    ))
}

/// The crash goes away, or turns into a lack of memory, once the stack may grow.
fn small_stack(trial: &Trial) -> Option<String> {
    let (contestant, status) = (trial.contestant, trial.outcome.usage.status);
    let signals = [Signal::SIGSEGV, Signal::SIGABRT].map(|signal| Some(signal as i32));
    let size = contestant.task.rules.stack_limit.filter(|_| signals.contains(&status.signal()))?;
    let limits = Limits { stack: 4096 * MEGABYTE, ..contestant.limits };
    let again = contestant
        .program
        .run(&contestant.task.name, &trial.question.input, trial.io, limits)
        .ok()?;
    (again.usage.status != status).then(|| {
        format!("it ran out of stack, of which this problem's judge gives {size} MB; make large arrays global, and recurse less deeply")
    })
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
        .filter(|file| file.metadata().is_ok_and(|file| file.len() <= 2 * LARGEST_SEARCHED as u64));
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
    let remedy = match name.strip_suffix(".in").filter(|stem| !stem.contains('/')) {
        Some(stem) if stem == task.name => ", and --io file offers it",
        Some(_) if trial.io.has_files() && task.problem().is_none() => {
            ", as the problem's name says"
        }
        _ => "",
    };
    let name = show::text(name.as_bytes());
    Some(format!(
        "the program seems to want the file {name}, which is not there; the input is {place}{remedy}"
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
        let is_right = || {
            Comparison { spacing: Spacing::Tokens, ..trial.comparison }
                .difference(trial.expected(), text)
                .is_none()
        };
        trial.difference.is_some()
            && trial.verdict == Verdict::WrongAnswer
            && (is_all_there_is || is_right())
    };
    let file = outcome
        .written
        .iter()
        .find(|(_, text)| !std::ptr::eq(&text[..], trial.actual()) && is_answer(text))
        .map(|(name, _)| show::text(name.as_encoded_bytes()));
    let place = file.or_else(|| {
        (is_read_from_file && is_answer(&outcome.stdout)).then(|| "standard output".into())
    });
    let wanted = if is_read_from_file { &own_file } else { "standard output" };
    let nothing = (trial.io == Io::File && trial.output_file().is_none())
        .then(|| format!("the program wrote no {own_file}"));
    let elsewhere = place
        .map(|place| format!("the answer seems to be in {place}, but the judge reads {wanted}"));
    Some(nothing.into_iter().chain(elsewhere).join("; ")).filter(|hint| !hint.is_empty())
}

/// The output is right but for letter case, or for the last digits of decimals.
fn too_strict(trial: &Trial) -> Option<String> {
    // A package has said what it allows.
    let is_open = !matches!(trial.contestant.task.kind, Kind::Package);
    let difference =
        trial.difference.as_ref().filter(|difference| is_open && !difference.is_spacing)?;
    let (expected, actual) = (trial.expected(), trial.actual());
    let accepts = |comparison: Comparison| comparison.difference(expected, actual).is_none();
    if accepts(Comparison { ignores_case: true, ..trial.comparison }) {
        return Some(
            "only the letter case differs; if the problem allows that, give --ignore-case".into(),
        );
    }
    let pair = [&expected[difference.expected.clone()], &actual[difference.actual.clone()]];
    let is_decimal =
        |token: &&[u8]| decimal(token).is_some() && token.iter().any(|byte| b".eE".contains(byte));
    let may_be_rounded = pair.iter().any(is_decimal) && trial.contestant.task.problem().is_none();
    let tolerance = TOLERANCES
        .into_iter()
        .find(|&tolerance| may_be_rounded && accepts(trial.comparison.within(tolerance)))?;
    Some(format!(
        "the numbers are close; if the problem allows that, give --tolerance {tolerance:e}"
    ))
}

/// The right answer is there, among words that do not belong.
fn stray_prompt(trial: &Trial) -> Option<String> {
    let is_longer =
        (trial.expected().len() + 1..LARGEST_SEARCHED / 16).contains(&(trial.actual().len() + 1));
    trial.difference.as_ref().filter(|difference| !difference.is_spacing && is_longer)?;
    let (mut wanted, mut has_words) = (tokens(trial.expected()).peekable(), false);
    for token in tokens(trial.actual()) {
        // A prompt without a space after it runs into the answer.
        let ends_prompt = |before: &[u8]| before.last().is_none_or(|last| b":>?=".contains(last));
        let found = wanted.next_if(|next| token.strip_suffix(*next).is_some_and(ends_prompt));
        let extra = &token[..token.len() - found.map_or(0, <[u8]>::len)];
        has_words |= !extra.is_empty() && decimal(extra).is_none();
    }
    (has_words && wanted.peek().is_none())
        .then(|| "the answer is there, but with other text, such as a prompt; a judge wants the answer alone".into())
}

/// What the problem itself has to say of a wrong answer.
pub fn problems_own(trial: &Trial) -> Vec<String> {
    let (input, actual) = (&trial.question.input, trial.actual());
    match (trial.contestant.task.problem(), &trial.difference) {
        (Some(problem), Some(difference))
            if !difference.is_spacing && input.len() <= LARGEST_SEARCHED =>
        {
            let line = line_at(trial.expected(), difference.expected.start) - 1;
            (problem.home.hints)(&Mismatch {
                input,
                line,
                actual: &actual[difference.actual.clone()],
            })
        }
        _ => Vec::new(),
    }
}
