//! Why a judge might refuse a solution that passes here. Each doubt becomes a warning.

use crate::grade::{Grader, Run, Submission};
use crate::model::Verdict;
use crate::run::{Io, Upload};
use anyhow::Result;
use compare::tokens;

/// Warns if the source is longer than the problem's home judge allows.
pub fn oversized_source(submission: Submission) -> Option<String> {
    let problem = submission.task.problem()?;
    let limit = problem.home.source_limit?;
    let rule = format!("{}'s home judge takes at most {limit} bytes of source", problem.name);
    match submission.program.upload? {
        Upload::Source(size) if size > limit => {
            Some(format!("{rule}, and this has {size}, with each line end counted as two"))
        }
        Upload::Bundle if common::USUAL_SOURCE_LIMIT > limit => {
            Some(format!("{rule}, so bundle this program with --limit {limit}"))
        }
        _ => None,
    }
}

/// Warns if a program that may use either files or streams has mixed the two.
pub fn mixed_io(run: &Run) -> Option<String> {
    if run.io != Io::Either {
        return None;
    }
    let input = &run.task().files.input;
    let output = &run.task().files.output;
    let outcome = &run.outcome;
    let has_printed = !outcome.stdout.trim_ascii().is_empty();
    let has_written = run.written_file().is_some_and(|text| !text.trim_ascii().is_empty());
    let is_from_file = run.output_file().is_some();
    if has_printed && is_from_file {
        return Some(format!(
            "the answer came from {output}, but standard output had text too; if the judge uses the streams, check with --io stdin"
        ));
    }
    if has_printed && has_written {
        return Some(format!(
            "the answer came from standard output, but the program wrote {output} too; if the judge uses files, check with --io file"
        ));
    }
    let only_streams = outcome.has_read_stdin && !outcome.has_read_file;
    let only_files = outcome.has_read_file && !outcome.has_read_stdin;
    let route = if only_streams && is_from_file {
        format!("read standard input but wrote {output}")
    } else if only_files && !is_from_file {
        format!("read {input} but wrote to standard output")
    } else {
        return None;
    };
    Some(format!("the program {route}, which few judges allow; check with --io stdin or --io file"))
}

/// Warns if an interactor has written its output file, which suggests a checker, and there is none.
pub fn unchecked_interaction(run: &Run) -> Option<String> {
    let task = run.task();
    let is_unchecked = task.interactor.is_some() && task.checker.is_none();
    if !is_unchecked || tokens(run.actual()).next().is_none() {
        return None;
    }
    let what = match &run.test.answer {
        Some(answer) if tokens(answer).eq(tokens(run.actual())) => return None,
        Some(_) => "the interactor's file TOUT differs from the answer",
        None => "the interactor wrote its file TOUT",
    };
    Some(format!("{what}, and nothing checked it; if the verdict rests on it, give --checker"))
}

/// Warns of a tolerance of 1 or more. That accepts 0 for any answer, so it is surely a mistake.
pub fn loose_tolerance(run: &Run) -> Option<String> {
    let tolerance = run.comparison.relative.filter(|&tolerance| tolerance >= 1.0)?;
    // People drop the minus of 1e-6, or give the number of places.
    let exponent = tolerance.log10();
    let places = if exponent >= 1.0 && exponent.fract() == 0.0 { exponent } else { tolerance };
    let places = if places.fract() == 0.0 && places <= 15.0 { places } else { 6.0 };
    Some(format!(
        "a tolerance of {tolerance:e} is relative, so it accepts 0 for any answer; for {places} decimal places, write 1e-{places}"
    ))
}

/// Warns if a submission that should get TLE does so only without its language's allowance.
pub fn saved_by_allowance(grader: Grader, submission: Submission) -> Result<Option<String>> {
    let Some(allowance) = submission.allowance else { return Ok(None) };
    for case in grader.cases {
        if submission.run(case.load(submission.task)?, grader.ways[0])?.verdict != Verdict::Accepted
        {
            return Ok(None);
        }
    }
    Ok(Some(format!(
        "it is too slow by the package's limit, but {}'s allowance of {:?} lets it pass \
         when it is judged by itself; --time-limit takes the allowance away",
        submission.program.runtime.name(),
        allowance.time
    )))
}
