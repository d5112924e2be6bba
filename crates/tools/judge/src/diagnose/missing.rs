//! The files that a failed build or run has looked for in vain, and why they were not there.

use super::hint::Hint;
use crate::compile::{Owner, Source, is_code, language_of};
use crate::grade::Run;
use crate::model::show;
use crate::run::crash;
use itertools::Itertools;
use regex_lite::Regex;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// How compilers and runtimes name a missing file. The name is the one group of each pattern.
const MISSING_FILES: [&str; 7] = [
    r": ([^:\n]+): No such file or directory",
    r"'([^'\n]+)' file not found",
    r"No such file or directory: '([^'\n]+)'",
    r"FileNotFoundException: (.+) \(No such file",
    r"NoSuchFileException: (.+)",
    r#"Cannot open include file "(.+)""#,
    r"couldn't read `?([^`:\n]+)",
];
/// The same for a module, a class or a unit, whose name is its file's stem.
const MISSING_MODULES: [&str; 4] = [
    r"No module named '(?:\w+\.)*(\w+)'",
    r"symbol: +(?:class|variable) ([A-Z]\w*)",
    r"Can't find unit (\w+)",
    r"file not found for module `(\w+)`",
];
/// A string in a source that looks like the name of a data file.
const DATA_FILE_LITERAL: &str = r#"(?i)["']([\w./-]+\.(?:txt|in|inp|dat|csv|json))["']"#;
/// What an exception says of a file that is not there.
const NO_FILE: [&str; 3] = ["No such file", "NoSuchFile", "File not found"];

/// Something that a program needs and has not found.
#[derive(Clone, Debug, PartialEq)]
pub enum Missing {
    File(PathBuf),
    Module(String),
}

impl Missing {
    /// All that the messages of a compiler or a program say is missing.
    pub fn named_in(messages: &str) -> Vec<Self> {
        static FILES: LazyLock<Regex> = LazyLock::new(|| pattern(&MISSING_FILES));
        static MODULES: LazyLock<Regex> = LazyLock::new(|| pattern(&MISSING_MODULES));
        let files = names(&FILES, messages).map(|name| Self::File(name.into()));
        files.chain(names(&MODULES, messages).map(Self::Module)).collect()
    }

    /// What a failed run has missed. C says nothing when `fopen` fails, so its source is read too.
    pub fn in_run(run: &Run) -> Vec<Self> {
        static LITERALS: LazyLock<Regex> = LazyLock::new(|| pattern(&[DATA_FILE_LITERAL]));
        let outcome = &run.outcome;
        let named = Self::named_in(&String::from_utf8_lossy(&outcome.usage.stderr));
        let may_lack_file = !outcome.has_read_input() || !outcome.usage.status.success();
        if !named.is_empty() || !may_lack_file || has_other_cause(run) {
            return named;
        }
        let program = run.submission.program;
        let sources = program.files.iter().filter(|file| language_of(file).is_some());
        let text = sources
            .flat_map(std::fs::read)
            .map(|text| String::from_utf8_lossy(&text).into_owned())
            .join("\n");
        let is_there = |name: &String| {
            let is_offered = run.io.has_files() && run.task().files.include(name.as_ref());
            is_offered || outcome.file(name).is_some() || program.folder.start.join(name).exists()
        };
        let absent = names(&LITERALS, &text).filter(|name| !is_there(name));
        absent.map(|name| Self::File(name.into())).collect()
    }

    pub fn is_data(&self) -> bool {
        matches!(self, Self::File(name) if !is_code(name))
    }

    /// The last part of its name.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into(),
            Self::Module(name) => name.clone(),
        }
    }

    /// The part of a file's name that `name` would be, if this file were the missing one.
    pub fn counterpart(&self, file: &Path) -> Option<String> {
        let part = match self {
            Self::File(_) => file.file_name(),
            Self::Module(_) => language_of(file).and(file.file_stem()),
        };
        Some(part?.to_string_lossy().into())
    }

    /// Why it was not found, if the files of the solution or those beside it show that.
    pub fn cause(&self, source: &Source) -> Option<Hint> {
        let neighbours = source.is_one_file().then(|| common::inside(&source.path.folder().real));
        let neighbours = neighbours.into_iter().flatten().flatten().collect_vec();
        let in_letter_case = self.cause_in_letter_case(source, &neighbours).map(Hint::from);
        in_letter_case.or_else(|| self.cause_beside(source, &neighbours))
    }

    /// The cause, if the file is there under a name that Windows and macOS take for the same.
    fn cause_in_letter_case(&self, source: &Source, neighbours: &[PathBuf]) -> Option<String> {
        let mut files = source.files().ok()?.into_iter().map(|file| file.name).collect_vec();
        files.extend(source.headers.iter().map(|header| header.name.clone()));
        // A hand-in's neighbours are its classmates.
        if source.owner == Owner::User {
            files.extend_from_slice(neighbours);
        }
        let wanted = self.name();
        let is_variant =
            |name: String| name != wanted && name.to_lowercase() == wanted.to_lowercase();
        let file = files.iter().find(|file| self.counterpart(file).is_some_and(is_variant))?;
        let name = show::path(file.file_name()?.as_ref());
        let wanted = show::text(wanted.as_bytes());
        Some(format!(
            "it asks for {wanted}, but the file is called {name}; letter case matters on Linux"
        ))
    }

    /// The cause, if a lone source needs a file that lies beside it. That file may be the teacher's or
    /// a classmate's, so the author is not told of it.
    fn cause_beside(&self, source: &Source, neighbours: &[PathBuf]) -> Option<Hint> {
        let file = match self {
            Self::File(name) if name.is_relative() && source.is_one_file() => name.clone(),
            Self::File(_) => return None,
            Self::Module(name) => {
                let is_module = |file: &&PathBuf| self.counterpart(file).as_ref() == Some(name);
                neighbours.iter().find(is_module)?.file_name()?.into()
            }
        };
        if !source.path.folder().real.join(&file).is_file() {
            return None;
        }
        let name = show::path(&file);
        let advice = match source.owner {
            _ if self.is_data() => {
                format!("it opens {name}, but a judge gets the source alone, and has no such file")
            }
            Owner::User => return None,
            Owner::HandIn => format!(
                "it needs {name}, but each of several solutions sees only its own files; judge it \
                 alone, or put its files in one folder and give --students"
            ),
        };
        Some(Hint { reason: None, advice: Some(advice) })
    }
}

/// Whether the program has crashed for a reason other than a missing file.
pub fn has_other_cause(run: &Run) -> bool {
    let crash = crash::headline(&run.outcome.usage.stderr);
    crash.is_some_and(|line| !NO_FILE.iter().any(|words| line.contains(words)))
}

fn pattern(alternatives: &[&str]) -> Regex {
    Regex::new(&alternatives.join("|")).expect("it is a pattern")
}

fn names<'a>(pattern: &'a Regex, text: &'a str) -> impl Iterator<Item = String> {
    let groups =
        pattern.captures_iter(text).filter_map(|parts| parts.iter().skip(1).flatten().next());
    groups.map(|group| group.as_str().to_owned()).unique()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_tool_names_what_it_misses() {
        let file = |name: &str| vec![Missing::File(name.into())];
        let module = |name: &str| vec![Missing::Module(name.into())];
        for (message, missing) in [
            ("a.c:1:10: fatal error: lib/add.h: No such file or directory", file("lib/add.h")),
            ("a.c:1:10: fatal error: 'add.h' file not found", file("add.h")),
            ("FileNotFoundError: [Errno 2] No such file or directory: 'in.txt'", file("in.txt")),
            ("java.io.FileNotFoundException: in.txt (No such file or directory)", file("in.txt")),
            ("ModuleNotFoundError: No module named 'lib.add' (exit status: 1)", module("add")),
            ("  symbol:   variable Adder\n  location: class Main", module("Adder")),
            ("a.pas(2,6) Fatal: Can't find unit adder used by a", module("adder")),
            ("error[E0583]: file not found for module `add`", module("add")),
            ("undefined reference to `add'", Vec::new()),
        ] {
            assert_eq!(Missing::named_in(message), missing, "{message}");
        }
    }
}
