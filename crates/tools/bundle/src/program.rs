//! The program that stands first in a bundle, and how the library is joined to it.

use crate::layout::tidied;
use crate::tokens::{Names, edited, inside, is, is_block, lex, names_in, walk};
use anyhow::Result;
use itertools::Itertools;
use problems::Problem;
use proc_macro2::TokenTree;
use std::ops::Range;
use std::path::{Path, PathBuf};

const LIBRARY: &str = "topk_core";
/// Pruning leaves things unused, and shortened names keep to no style.
const ALLOWED: &str = "unused, nonstandard_style";

/// Whose program it is.
#[derive(Clone, Copy)]
pub enum Author {
    User,
    Project { has_long_numbers: bool },
}

pub struct Program {
    pub path: PathBuf,
    pub author: Author,
    /// A user's lines keep their numbers, so that a compiler's errors point into their own file.
    pub text: String,
    /// Every identifier.
    pub names: Names,
    /// Empty if the text is not even made of tokens, which the compiler will say better.
    tokens: Vec<TokenTree>,
}

impl Program {
    pub fn users(path: &Path) -> Result<Self> {
        let written = Self::new(path.into(), Author::User, checkout::read_text(path)? + "\n");
        let mut edits = Vec::new();
        if !written.is_bundle() {
            lead_to_module(&written.tokens, false, &mut edits);
        }
        Ok(Self { text: edited(&written.text, edits), ..written })
    }

    /// A solver crate's rule, with the `main` of a submission.
    pub fn solver(problem: &Problem) -> Result<Self> {
        let name = problem.name;
        let path = checkout::root().join("crates").join(name).join("src/lib.rs");
        let rule = checkout::read_text(&path)?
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
        // Blanks for a byte-order mark and a `#!` line leave every token in its place.
        let marked = text.len() - text.trim_start_matches('\u{FEFF}').len();
        let opening =
            text.find('\n').filter(|_| text[marked..].starts_with("#!/")).unwrap_or(marked);
        let tokens = lex(&(" ".repeat(opening) + &text[opening..])).unwrap_or_default();
        Self { path, author, names: names_in(&tokens), tokens, text }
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
        let (used, own) = (
            self.names_after(&["use"]),
            &self.names_after(&["crate"]) | &self.names_after(&["mod"]),
        );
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

/// The library was a crate and is now a module, which only the top level sees by its bare name. This
/// adds `crate` to the paths that need it.
fn lead_to_module(tokens: &[TokenTree], is_nested: bool, edits: &mut Vec<(Range<usize>, String)>) {
    for (index, token) in tokens.iter().enumerate() {
        let start = |token: &TokenTree| token.span().byte_range().start;
        match (&tokens[..index], &tokens[index..]) {
            (before, [block, ..]) if !is(block, LIBRARY) => {
                let opens = is_block(block)
                    && matches!(before, [.., keyword, _] if is(keyword, "mod") || is(keyword, "!"));
                lead_to_module(&inside(block), is_nested || opens, edits);
            }
            ([.., first, second], [_, next, ..]) if is(first, "extern") && is(second, "crate") => {
                // At the top level the module has the name already, so the import takes none.
                let ending = if is(next, ";") && !is_nested { " as _" } else { "" };
                let import = format!("#[allow(unused_imports)] use crate::{LIBRARY}{ending}");
                edits.push((start(first)..token.span().byte_range().end, import));
            }
            ([rest @ .., one, other], _) if is(one, ":") && is(other, ":") => {
                let is_inner =
                    |last: &TokenTree| ["crate", "self", "super"].iter().any(|word| is(last, word));
                edits.extend(
                    (!rest.last().is_some_and(is_inner))
                        .then(|| (start(one)..start(one), " crate".into())),
                );
            }
            _ if is_nested => edits.push((start(token)..start(token), "crate::".into())),
            _ => {}
        }
    }
}
