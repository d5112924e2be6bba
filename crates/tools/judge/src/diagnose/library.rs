//! Hints for a program on `topk-core`, whose answer is printed only when its solver returns.

use crate::files::has_ending;
use crate::grade::Run;
use crate::model::Verdict;
use common::LineMap;
use itertools::Itertools;
use std::fs;

/// A hint for an answer that breaks off, in a program that calls `exit`.
pub fn early_exit(run: &Run) -> Option<String> {
    let is_cut_short = run.expected().trim_ascii().starts_with(run.actual().trim_ascii());
    let hint = "`process::exit` drops the answer, which is printed only when the solver returns; return it";
    (is_cut_short && calls_one_of(run, &["exit("])).then(|| hint.into())
}

/// A hint for an answer in the wrong order, in a program that also prints with `println!`.
pub fn own_printing(run: &Run) -> Option<String> {
    let symbols =
        |text: &[u8]| text.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).counts();
    let hint = "`println!` and `print!` come out before the answer, which is printed \
         only when the solver returns; write everything to the answer";
    let is_shuffled = || symbols(run.expected()) == symbols(run.actual());
    (calls_one_of(run, &["println!(", "print!("]) && is_shuffled()).then(|| hint.into())
}

/// Whether a program that gave a wrong answer uses the library, and has one of these calls.
fn calls_one_of(run: &Run, calls: &[&str]) -> bool {
    if run.verdict != Verdict::WrongAnswer {
        return false;
    }
    let files = run.submission.program.files.iter().filter(|file| has_ending(file, &["rs"]));
    // Cargo lists the library's own files too.
    let own =
        files.filter(|file| !file.ancestors().any(|folder| folder.ends_with("topk-core/src")));
    let text = own.flat_map(fs::read_to_string).join("\n");
    // A bundle's copy of the library follows the program.
    let lines = text.lines().take_while(|line| *line != LineMap::LIBRARY_START);
    let code = lines.filter_map(|line| line.split("//").next()).join("\n");
    let is_called = |call: &&str| {
        let mut places = code.match_indices(call);
        places.any(|(at, _)| {
            !code[..at].ends_with(|last: char| last.is_alphanumeric() || last == '_')
        })
    };
    code.contains("topk_core") && calls.iter().any(is_called)
}
