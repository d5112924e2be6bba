//! Likely reasons for a failure. Each hint needs evidence, since a wrong one misleads.

use super::hint::Hint;
use super::library;
use super::limits::undefined_macro;
use super::missing::{Missing, has_other_cause};
use crate::compile::language_of;
use crate::grade::Run;
use crate::jury::Speaker;
use crate::model::show::{self, NARROW};
use crate::model::{Limits, MEGABYTE, Verdict};
use crate::run::{Io, Runtime, crash};
use crate::task::Kind;
use compare::{Comparison, Spacing, decimal, line_at, tokens};
use itertools::Itertools;
use nix::sys::signal::Signal;
use problems::Mismatch;
use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;

const STANDARD_OUTPUT: &str = "standard output";
const NAME_THE_FILES: &str = "if the problem has files, name them with --files INPUT OUTPUT";
/// The most bytes that a hint searches, so that a failure costs little more than a pass.
const LARGEST_SEARCHED: usize = 4 << 20;
const TOLERANCES: [f64; 5] = [1e-9, 1e-6, 1e-4, 1e-3, 1e-2];

/// The reasons that would hold for any problem.
pub fn likely_reasons(run: &Run) -> Vec<Hint> {
    let plain = |hint: fn(&Run) -> Option<String>| hint(run).map(Hint::from);
    // These exclude each other, and the surest comes first.
    let main = plain(deadlock)
        .or_else(|| plain(faulty_line))
        .or_else(|| plain(small_stack))
        .or_else(|| misplaced_answer(run))
        .or_else(|| plain(library::early_exit))
        .or_else(|| plain(library::own_printing))
        .or_else(|| missing_input(run))
        .or_else(|| too_strict(run))
        .or_else(|| plain(stray_prompt));
    let further = [right_before_crash, lost_allowance, undefined_macro, unsanitized_crash];
    main.into_iter().chain(further.into_iter().filter_map(plain)).collect()
}

/// A hint for a program that printed the whole right answer, and failed only then.
fn right_before_crash(run: &Run) -> Option<String> {
    let has_output = tokens(run.actual()).next().is_some();
    if run.verdict != Verdict::RuntimeError || run.task().interactor.is_some() || !has_output {
        return None;
    }
    let is_right = match &run.task().checker {
        Some(checker) => checker.check(&run.test, run.actual()).ok()?.verdict == Verdict::Accepted,
        None => run.comparison.difference(run.expected(), run.actual()).is_none(),
    };
    is_right.then(|| "the output was right before the program failed".into())
}

/// Whether the input is one of the statement's own samples.
pub fn is_sample(run: &Run) -> bool {
    let cases = run.task().problem().and_then(|problem| problem.stored_cases().ok());
    cases.iter().flatten().any(|case| case.is_sample() && case.input == run.test.input)
}

/// Says how a run's input breaks the statement, if it does.
pub fn broken_statement(run: &Run) -> Option<String> {
    let problem = run.task().problem()?;
    let input = &run.test.input;
    let violations = if input.len() > LARGEST_SEARCHED {
        // No valid input is so large, and its first line mostly shows that.
        let first_line = input[..100].iter().position(|&byte| byte == b'\n')? + 1;
        let violations = problem.violations(&input[..first_line]);
        violations.first().filter(|(line, _)| *line == 1)?;
        violations
    } else {
        problem.violations(input)
    };
    let (line, message) = violations.first()?;
    if run.verdict == Verdict::NotJudged {
        return None;
    }
    let mut hint = format!("the input breaks the statement at line {line}: {message}");
    if violations.len() > 1 {
        hint += &format!("; {}", common::usage("validate", "names the rest"));
    }
    Some(hint)
}

/// A hint for an interaction in which both sides wait.
fn deadlock(run: &Run) -> Option<String> {
    let is_stuck = run.task().interactor.is_some() && run.outcome.usage.hit_wall_clock_limit;
    let advice = match run.exchange.back() {
        Some((Speaker::Solution, piece)) if !piece.ends_with(b"\n") => {
            "the solution's last line has no line end, so the interactor is still reading it"
        }
        _ => "end every line and flush the output after it, and read every reply",
    };
    is_stuck.then(|| format!("each side was waiting for the other; {advice}"))
}

/// The first line of the user's source that a sanitizer names.
fn faulty_line(run: &Run) -> Option<String> {
    let program = run.submission.program;
    if program.runtime != Runtime::Sanitized {
        return None;
    }
    let stderr = String::from_utf8_lossy(crash::report(&run.outcome.usage.stderr));
    // Frames in Rust's own library are skipped, since it has files called `mod.rs` too.
    let mut lines = stderr.lines().filter(|line| !line.contains("/library/"));
    let (source, number) = lines.find_map(|line| {
        let places = program.files.iter().filter_map(|file| Some((file, line_named(line, file)?)));
        places.max_by_key(|(file, _)| line.contains(&last_two_parts(file)))
    })?;
    let name = source.file_name()?.to_string_lossy();
    let text = fs::read(source).ok()?;
    let line = text.split(|&byte| byte == b'\n').nth(number.checked_sub(1)?)?;
    Some(format!(
        "the fault is at {}:{number}: {}",
        show::text(name.as_bytes()),
        show::line(line.trim_ascii(), NARROW)
    ))
}

/// The number after the name of this file in a message, as in `sol.c:17:5`.
fn line_named(message: &str, file: &Path) -> Option<usize> {
    let (before, after) = message.split_once(&format!("{}:", file.file_name()?.display()))?;
    if before.ends_with(|last: char| last.is_alphanumeric() || last == '_') {
        return None;
    }
    after.split(|next: char| !next.is_ascii_digit()).next()?.parse().ok()
}

/// Returns a file's folder and name, which tell `graph/mod.rs` from `tree/mod.rs`.
fn last_two_parts(file: &Path) -> String {
    file.iter().tail(2).map(|part| part.display()).join("/")
}

/// A hint at a stack overflow, if the run ends in another way once the stack may grow.
fn small_stack(run: &Run) -> Option<String> {
    let submission = run.submission;
    let status = run.outcome.usage.status;
    let signals = [Signal::SIGSEGV, Signal::SIGABRT].map(|signal| Some(signal as i32));
    let size = submission.task.rules.stack_limit.filter(|_| signals.contains(&status.signal()))?;
    let limits = Limits { stack: 4096 * MEGABYTE, ..submission.limits };
    let again =
        submission.program.run(&submission.task.files, &run.test.input, run.io, limits).ok()?;
    (again.usage.status != status).then(|| {
        format!("it ran out of stack, of which this problem's judge gives {size} MB; make large arrays global, and recurse less deeply")
    })
}

/// A hint for a program that gave no answer and never read its input. It may have looked for a file.
fn missing_input(run: &Run) -> Option<Hint> {
    let outcome = &run.outcome;
    let may_lack_input =
        matches!(run.verdict, Verdict::RuntimeError | Verdict::WrongAnswer | Verdict::TimeLimit);
    if outcome.has_read_input()
        || !may_lack_input
        || has_other_cause(run)
        || tokens(run.actual()).next().is_some()
    {
        return None;
    }
    let input = &run.task().files.input;
    let place = match run.io {
        Io::Stdin | Io::Pipe => "on standard input".into(),
        Io::File => format!("in {input}"),
        Io::Either => format!("in {input} and on standard input"),
    };
    let reason = Some(format!("the program never read its input, which is {place}"));
    let lacks_file = Missing::in_run(run).iter().any(Missing::is_data);
    Some(Hint { reason, advice: lacks_file.then(|| NAME_THE_FILES.into()) })
}

/// A hint for a TLE that the language's allowance might have prevented, had the user given no time
/// limit.
fn lost_allowance(run: &Run) -> Option<String> {
    let runtime = run.submission.program.runtime;
    let usual = runtime.allowance(run.task().replaced_time_limit?)?.time;
    let is_cause = run.verdict == Verdict::TimeLimit && usual > run.submission.limits.cpu;
    is_cause.then(|| format!("without --time-limit, {} has {usual:?} here", runtime.name()))
}

/// A hint at `--sanitize`, since a crash in C or C++ says little by itself.
fn unsanitized_crash(run: &Run) -> Option<String> {
    let program = run.submission.program;
    let is_in_c =
        program.files.iter().filter_map(|file| language_of(file)).any(|one| one.has_headers);
    let has_crashed =
        run.verdict == Verdict::RuntimeError && run.outcome.usage.status.signal().is_some();
    (is_in_c && has_crashed && program.runtime == Runtime::Native)
        .then(|| "--sanitize may show the line at fault".into())
}

/// A hint for a program that has written its answer to the wrong file or stream.
fn misplaced_answer(run: &Run) -> Option<Hint> {
    let own_file = &run.task().files.output;
    let outcome = &run.outcome;
    let is_read_from_file = run.io == Io::File || run.output_file().is_some();
    let mut hints = Vec::new();
    if run.io == Io::File && run.output_file().is_none() {
        hints.push(format!("the program wrote no {own_file}"));
    }
    let mut others =
        outcome.written.iter().filter(|(_, text)| !std::ptr::eq(&text[..], run.actual()));
    let other_file = others.find(|(_, text)| looks_like_answer(run, text));
    let other_file = other_file.map(|(name, _)| show::text(name.as_encoded_bytes()));
    let is_printed = is_read_from_file && looks_like_answer(run, &outcome.stdout);
    if let Some(place) = other_file.as_deref().or(is_printed.then_some(STANDARD_OUTPUT)) {
        let wanted = if is_read_from_file { own_file } else { STANDARD_OUTPUT };
        hints.push(format!("the answer seems to be in {place}, but the judge reads {wanted}"));
    }
    let advice = other_file.map(|_| NAME_THE_FILES.into());
    (!hints.is_empty()).then(|| Hint { reason: Some(hints.join("; ")), advice })
}

/// Whether a text that was written elsewhere is the right answer, or is the only output of a wrong run.
fn looks_like_answer(run: &Run, text: &[u8]) -> bool {
    if run.difference.is_none() || run.verdict != Verdict::WrongAnswer {
        return false;
    }
    let is_all_there_is = tokens(run.actual()).next().is_none() && tokens(text).next().is_some();
    let by_tokens = Comparison { spacing: Spacing::Tokens, ..run.comparison };
    is_all_there_is || by_tokens.difference(run.expected(), text).is_none()
}

/// A hint for an output that is right but for letter case, or for the last digits of decimals.
fn too_strict(run: &Run) -> Option<Hint> {
    // A package states its own way of comparing, so no option is suggested for it.
    let may_advise = !matches!(run.task().kind, Kind::Package);
    let difference =
        run.difference.as_ref().filter(|difference| may_advise && !difference.is_spacing)?;
    let expected = run.expected();
    let actual = run.actual();
    let accepts = |comparison: Comparison| comparison.difference(expected, actual).is_none();
    if accepts(Comparison { ignores_case: true, ..run.comparison }) {
        let advice = "if the problem allows that, give --ignore-case";
        return Some(Hint::with_advice("only the letter case differs", advice));
    }
    let pair = [&expected[difference.expected.clone()], &actual[difference.actual.clone()]];
    let is_decimal =
        |token: &&[u8]| decimal(token).is_some() && token.iter().any(|byte| b".eE".contains(byte));
    let may_be_rounded = pair.iter().any(is_decimal) && run.task().problem().is_none();
    let tolerance = TOLERANCES
        .into_iter()
        .find(|&tolerance| may_be_rounded && accepts(run.comparison.within(tolerance)))?;
    let advice = format!("if the problem allows that, give --tolerance {tolerance:e}");
    Some(Hint::with_advice("the numbers are close", advice))
}

/// A hint for an output that has the right answer among other words, such as prompts.
fn stray_prompt(run: &Run) -> Option<String> {
    let length = run.actual().len();
    let may_hold_answer = length >= run.expected().len() && length + 1 < LARGEST_SEARCHED / 16;
    run.difference.as_ref().filter(|difference| !difference.is_spacing && may_hold_answer)?;
    let mut wanted = tokens(run.expected()).peekable();
    let mut has_words = false;
    for token in tokens(run.actual()) {
        // A prompt without a space after it runs into the answer.
        let ends_prompt = |before: &[u8]| before.last().is_none_or(|last| b":>?=".contains(last));
        let found = wanted.next_if(|next| token.strip_suffix(*next).is_some_and(ends_prompt));
        let extra = &token[..token.len() - found.map_or(0, <[u8]>::len)];
        has_words |= !extra.is_empty() && decimal(extra).is_none();
    }
    (has_words && wanted.peek().is_none())
        .then(|| "the answer is there, but with other text, such as a prompt; a judge wants the answer alone".into())
}

/// Returns the hints that one of the project's problems has for a wrong answer.
pub fn problems_own(run: &Run) -> Vec<String> {
    let Some(problem) = run.task().problem() else { return Vec::new() };
    let Some(difference) = &run.difference else { return Vec::new() };
    let input = &run.test.input;
    if difference.is_spacing || input.len() > LARGEST_SEARCHED {
        return Vec::new();
    }
    let line = line_at(run.expected(), difference.expected.start) - 1;
    let actual = &run.actual()[difference.actual.clone()];
    (problem.home.hints)(&Mismatch { input, line, actual })
}
