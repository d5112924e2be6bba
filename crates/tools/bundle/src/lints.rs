//! Keeping a program's standards off the code that is joined to it.

use crate::code::items::Contents;
use crate::code::tokens::{Edits, edited, inside, is, tokens_of_program};
use itertools::Itertools;
use proc_macro2::TokenTree;

/// The lints in the program's attributes like `#![forbid(unsafe_code)]`, for this level.
pub fn named(program: &str, level: &str) -> Vec<String> {
    let lists = lists(program, level).into_iter().map(|(_, lints)| lints);
    lists.flatten().collect()
}

/// The attribute that allows these `own` lints in a module, and all that the program has raised.
pub fn allowance(program: &str, own: &str) -> String {
    let raised = ["deny", "warn"].into_iter().flat_map(|level| named(program, level));
    format!("#[allow({})]\n", [own.into()].into_iter().chain(raised).join(", "))
}

/// The program with `deny` for each `forbid`, which no module could lift. `forbid(unsafe_code)` stays
/// if the rest of the bundle `is_safe`.
pub fn with_forbid_softened(program: &str, is_safe: bool) -> String {
    let mut edits = Edits::new();
    for (level, lints) in lists(program, "forbid") {
        if !is_safe || lints != ["unsafe_code"] {
            edits.push((level.span().byte_range(), "deny".into()));
        }
    }
    edited(program, edits)
}

/// Each of the program's attributes for this level: the level's name in it, and its lints.
fn lists(program: &str, level: &str) -> Vec<(TokenTree, Vec<String>)> {
    let mut found = Vec::new();
    for attribute in Contents::of(&tokens_of_program(program)).attributes {
        // The level may stand inside a `cfg_attr`.
        let parts = match &attribute.parts[..] {
            [_, conditional] if attribute.is("cfg_attr") => inside(conditional),
            parts => parts.to_vec(),
        };
        for (name, list) in parts.into_iter().tuple_windows().filter(|(name, _)| is(name, level)) {
            let list = inside(&list);
            let lints = list.split(|token| is(token, ",")).map(|lint| lint.iter().join(""));
            let is_lint = |lint: &String| !lint.is_empty() && !lint.starts_with("reason=");
            found.push((name, lints.filter(is_lint).collect()));
        }
    }
    found
}
