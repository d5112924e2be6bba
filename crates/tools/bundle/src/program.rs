//! The program that stands first in a bundle, and how the library is joined to it.

use crate::code::modules::{self, LIBRARY};
use crate::code::tidy::tidied;
use crate::code::tokens::{Names, inside, is, names_in, tokens_of_program, walk};
use anyhow::Result;
use itertools::Itertools;
use problems::Problem;
use proc_macro2::TokenTree;
use std::path::{Path, PathBuf};

/// Pruning leaves things unused, and shortened names keep to no style.
const ALLOWED: &str = "unused, nonstandard_style";

/// Whose program it is.
#[derive(Clone, Copy)]
pub enum Author {
    User,
    Project { has_long_numbers: bool },
}

pub struct Program {
    /// That of its main file.
    pub path: PathBuf,
    /// Those of all its files.
    pub files: Vec<PathBuf>,
    pub author: Author,
    /// A user's lines stay as they are, so that a compiler's errors can point into their own files.
    pub text: String,
    /// Every identifier.
    pub names: Names,
    tokens: Vec<TokenTree>,
}

impl Program {
    pub fn users(path: &Path) -> Result<Self> {
        let text = common::read_text(path)?.trim_start_matches('\u{FEFF}').into();
        let written = Self::new(path.into(), Author::User, text);
        if written.is_bundle() {
            return Ok(written);
        }
        let (text, files) = modules::gather(path)?;
        Ok(Self { files, ..Self::new(path.into(), Author::User, text) })
    }

    /// A solver crate's rule, with the `main` of a submission.
    pub fn solver(problem: &Problem) -> Result<Self> {
        let name = problem.name;
        let path = common::root().join("crates").join(name).join("src/lib.rs");
        let rule = common::read_text(&path)?
            .replacen("\n#![no_std]\n", "", 1)
            .replace("use core::", "use std::");
        let main = format!(
            "fn main() -> std::process::ExitCode {{\n    {LIBRARY}::judge::run({name:?}, solve)\n}}"
        );
        let text = tidied(&format!("// {name}, bundled by topk.\n{rule}\n{main}")) + "\n";
        let has_long_numbers = problem.home.has_long_numbers;
        Ok(Self::new(path, Author::Project { has_long_numbers }, text))
    }

    fn new(path: PathBuf, author: Author, text: String) -> Self {
        let tokens = tokens_of_program(&text);
        Self { files: vec![path.clone()], path, author, names: names_in(&tokens), tokens, text }
    }

    pub fn is_bundle(&self) -> bool {
        let modules = self.names_after(&["mod"]);
        modules.contains(LIBRARY) || modules.contains("topk_core_inlined")
    }

    pub fn is_solver(&self) -> bool {
        matches!(self.author, Author::Project { .. })
    }

    pub fn forbids_unsafe(&self) -> bool {
        self.lints("forbid").iter().any(|lint| lint == "unsafe_code")
    }

    pub fn macros(&self) -> Names {
        self.names_after(&["macro_rules", "!"])
    }

    /// The lints in attributes like `#![forbid(unsafe_code)]`, for this level.
    fn lints(&self, level: &str) -> Vec<String> {
        let attributes = self.tokens.iter().tuple_windows().filter(|(bang, _)| is(bang, "!"));
        let mut lists = attributes.filter_map(|(_, attribute)| match &inside(attribute)[..] {
            [name, lints] if is(name, level) => Some(inside(lints).iter().join("")),
            _ => None,
        });
        lists.join(",").split(',').filter(|lint| !lint.is_empty()).map_into().collect()
    }

    /// The whole file, around the body of the library's module.
    pub fn joined(&self, library: &str) -> String {
        // Edition 2015 needs even `core` declared.
        let used = self.names_after(&["use"]);
        let own = &self.names_after(&["crate"]) | &self.names_after(&["mod"]);
        let crates = ["alloc", "core"]
            .into_iter()
            .filter(|name| used.contains(*name) && !own.contains(*name));
        let crates: String = crates.map(|name| format!("extern crate {name};\n")).collect();
        // The program's own standards are not the library's.
        let allowed =
            [vec![ALLOWED.into()], self.lints("deny"), self.lints("warn")].concat().join(", ");
        format!("{}{crates}#[allow({allowed})]\nmod {LIBRARY} {{\n{library}}}\n", self.text)
    }

    /// The identifiers that come just after these tokens, anywhere.
    fn names_after(&self, opening: &[&str]) -> Names {
        let mut names = Names::new();
        walk(&self.tokens, &mut |_, rest| {
            if rest.len() > opening.len()
                && rest.iter().zip(opening).all(|(token, text)| is(token, text))
            {
                names.insert(rest[opening.len()].to_string());
            }
        });
        names
    }
}
