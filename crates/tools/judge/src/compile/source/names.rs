//! What a file's name says about it.

use crate::compile::table::language_of;
use crate::files::{has_ending, is_packed};
use itertools::Itertools;
use std::cmp::Reverse;
use std::path::Path;

const HEADERS: [&str; 7] = ["h", "hh", "hpp", "hxx", "inc", "inl", "tpp"];
const TEST_FOLDERS: [&str; 2] = ["test", "tests"];
const TEST_SUFFIXES: [&str; 4] = ["_test", "_tests", "Test", "Tests"];
const BUILD_FILES: [&str; 5] = ["setup.py", "conftest.py", "noxfile.py", "tests.py", "build.rs"];
/// The endings of notebooks, and of programs in languages that the judge lacks.
const OTHER_PROGRAMS: &str =
    "ipynb pyw py2 js ts go kt scala cs fs vb rb php swift hs ml pl lua r jl m d dart zig jar";

pub fn is_header(name: &Path) -> bool {
    has_ending(name, &HEADERS)
}

pub fn is_code(name: &Path) -> bool {
    language_of(name).is_some() || is_header(name)
}

/// Whether a file has one of the usual names of tests and build files.
pub fn is_test(name: &Path) -> bool {
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    name.iter().any(|part| TEST_FOLDERS.iter().any(|&folder| part == folder))
        || BUILD_FILES.iter().any(|file| name.ends_with(file))
        || stem.starts_with("test_")
        || TEST_SUFFIXES.iter().any(|suffix| stem.ends_with(suffix) && stem != *suffix)
}

/// Whether a path ends in the `wanted` name, in any letter case.
pub fn is_called(name: &Path, wanted: &Path) -> bool {
    let lower = |path: &Path| path.to_string_lossy().to_lowercase();
    Path::new(&lower(name)).ends_with(lower(wanted.strip_prefix(".").unwrap_or(wanted)))
}

/// Whether a file that the judge cannot run could still be or hold the program. So could `add.py.txt`.
pub fn may_hide_program(name: &Path) -> bool {
    let is_misnamed = language_of(&name.with_extension("")).is_some()
        && has_ending(name, &["txt", "rtf", "doc", "docx", "pdf"]);
    let is_rule_for_make = name.with_extension("").extension() == Some("o".as_ref());
    let is_foreign =
        has_ending(name, &OTHER_PROGRAMS.split(' ').collect_vec()) && !is_rule_for_make;
    is_packed(name) || is_misnamed || is_foreign
}

/// Whether a file could be a source that was saved as plain text.
pub fn is_plain_text(name: &Path) -> bool {
    (has_ending(name, &["txt"]) || name.extension().is_none()) && !may_hide_program(name)
}

/// How far one file lies from another. Those that share the most folders with it are nearest, and of
/// those the one that lies highest.
pub fn distance(from: &Path, to: &Path) -> (Reverse<usize>, usize) {
    let [from, to] = [from, to].map(|file| file.with_file_name(""));
    let shared = from.iter().zip(&to).take_while(|(one, other)| one == other).count();
    (Reverse(shared), to.iter().count())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_in_any_letter_case_and_any_subfolder() {
        for (name, wanted, is_found) in [
            ("src/Add.py", "./add.py", true),
            ("new/add.c", "new/add.c", true),
            ("old/add.c", "new/add.c", false),
            ("readd.c", "add.c", false),
        ] {
            assert_eq!(is_called(name.as_ref(), wanted.as_ref()), is_found, "{name}");
        }
    }

    #[test]
    fn a_notebook_an_archive_or_a_misnamed_source_may_hide_a_program() {
        for name in ["final.ipynb", "final.tar.gz", "final.rar", "final.py.txt", "final.js"] {
            assert!(may_hide_program(name.as_ref()), "{name}");
        }
        for name in ["report.pdf", "notes.txt", "data.json", "main.o.d"] {
            assert!(!may_hide_program(name.as_ref()), "{name}");
        }
    }
}
