//! Keeping a program's lint levels, such as `#![deny(warnings)]`, from applying to the libraries in its
//! bundle.

use crate::code::item::Item;
use crate::code::place::Place;
use crate::code::print::Changes;
use crate::code::tokens::{inside, is};
use itertools::Itertools;
use proc_macro2::TokenTree;

/// The lints in the program's attributes like `#![forbid(unsafe_code)]`, for this level.
pub fn named(program: &Item, level: &str) -> Vec<String> {
    lists(program, level).into_iter().flat_map(|(_, lints)| lints).collect()
}

/// Returns the `#[allow]` for a bundled module. It covers these `own` lints, and all that the program
/// warns of or denies. If the bundle `is_safe`, `forbid(unsafe_code)` keeps applying.
pub fn allowance(program: &Item, own: &str, is_safe: bool) -> String {
    let softened = softened(program, is_safe).into_iter().flat_map(|(_, lints)| lints);
    let raised =
        ["deny", "warn"].into_iter().flat_map(|level| named(program, level)).chain(softened);
    format!("#[allow({})]\n", [own.into()].into_iter().chain(raised).join(", "))
}

/// Replaces each `forbid` with `deny`, since no module could allow a forbidden lint again.
pub fn soften(program: &Item, is_safe: bool, changes: &mut Changes) {
    for (level, _) in softened(program, is_safe) {
        changes.replace(&Place::of(level.span()), "deny");
    }
}

fn softened(program: &Item, is_safe: bool) -> Vec<(TokenTree, Vec<String>)> {
    let mut forbidden = lists(program, "forbid");
    forbidden.retain(|(_, lints)| !is_safe || lints != &["unsafe_code"]);
    forbidden
}

/// Returns each of the program's attributes for this lint level, as the level's token and the lints.
fn lists(program: &Item, level: &str) -> Vec<(TokenTree, Vec<String>)> {
    let mut found = Vec::new();
    for attribute in &program.attributes {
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
