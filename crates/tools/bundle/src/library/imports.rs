//! The library's `use` lines, written anew for the modules of a bundle.

use crate::code::tokens::{inside, is, is_block, lex};
use anyhow::Result;
use itertools::Itertools;
use proc_macro2::TokenTree;
use std::collections::BTreeSet;

/// What `alloc` has that `std`'s prelude has too, so that importing it says nothing.
const IN_PRELUDE: [&str; 6] = ["Box", "String", "ToString", "Vec", "format", "vec"];
/// The most names in one `use`, which keeps its line short.
const NAMES_ON_A_LINE: usize = 6;

/// One imported name.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Import {
    /// The attributes and the visibility.
    pub opening: String,
    /// The path, which starts with `std` or else at the library's root.
    pub path: Vec<String>,
}

/// The names that a `use` line in the module `from` brings in.
pub fn parse(text: &str, from: &[String]) -> Result<Vec<Import>> {
    let (opening, tree) = text.split_once("use ").unwrap_or_default();
    let import = |written: Vec<String>| {
        let mut path = from.to_vec();
        for (index, segment) in written.into_iter().enumerate() {
            match &*segment {
                "core" | "alloc" | "std" if index == 0 => path = vec!["std".into()],
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                "self" => {}
                _ => path.push(segment),
            }
        }
        Import { opening: opening.trim_start().into(), path }
    };
    let is_needed = |import: &Import| !IN_PRELUDE.contains(&import.name());
    Ok(paths(&lex(tree)?).into_iter().map(import).filter(is_needed).collect())
}

fn paths(tree: &[TokenTree]) -> Vec<Vec<String>> {
    let words = tree.iter().filter(|token| matches!(token, TokenTree::Ident(_)) || is(token, "*"));
    let start = words.map(ToString::to_string).collect_vec();
    let Some(group) = tree.iter().find(|token| is_block(token)) else { return vec![start] };
    let branches = inside(group);
    let branches = branches.split(|token| is(token, ",")).filter(|branch| !branch.is_empty());
    branches.flat_map(paths).map(|rest| [start.clone(), rest].concat()).collect()
}

/// The `use` lines of the bundle's module `at`.
pub fn print(imports: &BTreeSet<Import>, at: &[String]) -> String {
    let relative = |Import { opening, path }: &Import| {
        let shared = path.iter().zip(at).take_while(|(one, other)| one == other).count();
        let (start, rest) = if path[0] == "std" {
            ("std".into(), &path[1..])
        } else if shared == at.len() {
            ("self".into(), &path[shared..])
        } else {
            (vec!["super"; at.len() - shared].join("::"), &path[shared..])
        };
        let is_here = start == "self" && rest.len() == 1;
        (!is_here).then(|| (format!("{opening}use {start}::"), rest.join("::")))
    };
    let mut lines = String::new();
    for (start, names) in imports.iter().filter_map(relative).into_group_map().iter().sorted() {
        for some in names.chunks(NAMES_ON_A_LINE) {
            lines += &match some {
                [one] => format!("{start}{one};\n"),
                _ => format!("{start}{{{}}};\n", some.join(", ")),
            };
        }
    }
    lines
}

impl Import {
    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }
}
