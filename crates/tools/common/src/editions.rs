//! The edition in which a Rust file is built when Cargo does not build it.

use crate::diagnostics::{Diagnostics, code};

/// The editions that judges offer, in the order in which they are tried.
const USUAL: [&str; 2] = ["2021", "2024"];
const ALL: [&str; 4] = ["2015", "2018", "2021", "2024"];
/// The code of the error that carries the library's advice.
const UNMET_BOUND: &str = "E0277";
/// Opens the line in which a bundle states its edition.
const MARK: &str = "//# edition ";
/// With this `cfg`, a bundle that is not pruned has the library's advice on a refused call. Only a
/// compiler that is new enough for edition 2024 is given it.
pub const ADVICE: &str = "topk_advice";

/// The line with which a bundle states its edition.
pub fn mark(edition: &str) -> String {
    format!("{MARK}{edition}\n")
}

/// The edition that a bundle states.
pub fn marked(text: &str) -> Option<&'static str> {
    known(text.lines().rev().find_map(|line| line.strip_prefix(MARK))?)
}

fn known(edition: &str) -> Option<&'static str> {
    ALL.into_iter().find(|&known| known == edition.trim())
}

/// The edition to try first, and the one to try if that fails. They may be the same.
pub fn to_try(stated: Option<&str>) -> [&str; 2] {
    stated.map_or(USUAL, |edition| [edition; 2])
}

/// rustc's options for an edition.
pub fn options(edition: &str) -> Vec<String> {
    let mut options = vec![format!("--edition={edition}")];
    if edition == "2024" {
        options.push(format!("--cfg={ADVICE}"));
    }
    options
}

/// Of the errors in each of the two editions that were tried, those that help the author more.
pub fn likelier_errors(first: Diagnostics, second: Diagnostics) -> Diagnostics {
    // The edition that the author meant has fewer errors of syntax.
    let of_syntax = |said: &Diagnostics| said.errors().filter(|one| code(one).is_empty()).count();
    let have_same_codes = first.errors().map(code).eq(second.errors().map(code));
    let second_has_advice = have_same_codes && second.has(UNMET_BOUND);
    if of_syntax(&second) < of_syntax(&first) || second_has_advice { second } else { first }
}
