//! The edition in which a Rust file is built when Cargo does not build it.

use std::fs;
use std::path::Path;

/// The editions that judges offer, in the order in which they are tried.
const USUAL: [&str; 2] = ["2021", "2024"];
const ALL: [&str; 4] = ["2015", "2018", "2021", "2024"];
/// Opens the line in which a bundle states its edition.
const MARK: &str = "//# edition ";
/// With this `cfg`, a bundle that is not pruned has the library's advice on a refused call. Only a
/// compiler that is new enough for edition 2024 is given it.
pub const ADVICE: &str = "topk_advice";

/// The line with which a bundle states its edition.
pub fn mark(edition: &str) -> String {
    format!("{MARK}{edition}\n")
}

/// The edition that a file states if it is a bundle, or else that of the package whose `src` it lies in.
pub fn stated(file: &Path, text: &str) -> Option<&'static str> {
    marked(text).or_else(|| of_package(file))
}

/// The edition that a bundle states.
pub fn marked(text: &str) -> Option<&'static str> {
    known(text.lines().rev().find_map(|line| line.strip_prefix(MARK))?)
}

fn known(edition: &str) -> Option<&'static str> {
    ALL.into_iter().find(|&known| known == edition.trim())
}

fn of_package(file: &Path) -> Option<&'static str> {
    let file = std::path::absolute(file).ok()?;
    let sources = file.ancestors().find(|folder| folder.ends_with("src"))?;
    let manifest = fs::read_to_string(sources.with_file_name("Cargo.toml")).ok()?;
    let mut settings = manifest.lines().filter_map(|line| line.split_once('='));
    let (_, value) = settings.find(|(key, _)| key.trim() == "edition")?;
    known(value.split(['"', '\'']).nth(1)?)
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
pub fn likelier_errors(first: String, second: String) -> String {
    // rustc names the edition that a new piece of syntax needs.
    let wants_new_edition = first.contains("2024");
    let codes = |errors: &str| errors.matches("error[").count();
    let second_has_advice = second.contains("error[E0277]") && codes(&first) == codes(&second);
    if wants_new_edition || second_has_advice { second } else { first }
}
