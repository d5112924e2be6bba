//! Settling the `cfg` conditions of a source file.

use crate::code::cfg::{Condition, evaluate};
use crate::code::tokens::{edited, first_node, inside, is, lex, walk};
use anyhow::Result;
use common::editions::ADVICE;
use itertools::Itertools;
use proc_macro2::TokenTree;

/// The file without what these features switch off, and without what speaks only to linters.
pub fn settle(text: &str, features: &[&str]) -> Result<String> {
    let lines = text.split_inclusive('\n').collect_vec();
    let offset = |line: usize| lines[..line].concat().len();
    // The lines from `first` to `last`, counted from 1.
    let removal = |first: usize, last: usize| (offset(first - 1)..offset(last), String::new());
    let mut edits = Vec::new();
    walk(&lex(text)?, &mut |_, rest| {
        let [hash, attribute, ..] = rest else { return };
        if !is(hash, "#") {
            return;
        }
        let line = hash.span().start().line;
        match &inside(attribute)[..] {
            [name, condition] if is(name, "cfg") => match evaluate(&inside(condition), features) {
                Condition::Known(true) => edits.push(removal(line, line)),
                Condition::Known(false) => {
                    let is_about_it = |line: &&&str| line.trim_start().starts_with(['/', '#']);
                    let above = lines[..line - 1].iter().rev().take_while(is_about_it).count();
                    let last = first_node(rest).last().map_or(line, |last| last.span().end().line);
                    edits.push(removal(line - above, last));
                }
                Condition::Open(open) => {
                    edits.push((condition.span().byte_range(), format!("({open})")))
                }
            },
            [name, ..] if is(name, "diagnostic") && features.contains(&ADVICE) => {
                let place = attribute.span().byte_range();
                let advice = &text[place.start + 1..place.end - 1];
                edits.push((place, format!("[cfg_attr({ADVICE}, {advice})]")));
            }
            parts if is_only_advice(parts) => {
                edits.push(removal(line, attribute.span().end().line))
            }
            _ => {}
        }
    });
    Ok(edited(text, edits))
}

/// Whether an attribute changes nothing in a bundle. Old compilers would refuse some of these.
fn is_only_advice(attribute: &[TokenTree]) -> bool {
    match attribute {
        [name, _] => is(name, "allow") || is(name, "cfg_attr") || is(name, "doc"),
        [name, ..] => is(name, "diagnostic") || is(name, "must_use"),
        [] => false,
    }
}
