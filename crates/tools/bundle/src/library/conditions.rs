//! Settling the `cfg` conditions of a source file.

use crate::code::tokens::{edited, first_node, inside, is, lex, walk};
use anyhow::Result;
use itertools::Itertools;
use proc_macro2::TokenTree;

/// Among the settings, it stands for a machine that has none of the vector kernels.
pub const NOT_X86: &str = "not x86";

enum Condition {
    Known(bool),
    /// It depends on the judge's machine.
    Open(String),
}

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

fn evaluate(condition: &[TokenTree], features: &[&str]) -> Condition {
    let (operator, parts) = match condition {
        [name, _, value] if is(name, "feature") => {
            return Condition::Known(features.contains(&value.to_string().trim_matches('"')));
        }
        [name] if is(name, "test") || is(name, "fuzzing") => return Condition::Known(false),
        [name, ..] if is(name, "target_arch") && features.contains(&NOT_X86) => {
            return Condition::Known(false);
        }
        [operator, parts] => (operator.to_string(), inside(parts)),
        other => return Condition::Open(other.iter().join(" ")),
    };
    let mut open = Vec::new();
    for part in parts.split(|token| is(token, ",")) {
        match evaluate(part, features) {
            Condition::Known(holds) if operator == "not" => return Condition::Known(!holds),
            Condition::Known(holds) if holds == (operator == "any") => {
                return Condition::Known(holds);
            }
            Condition::Known(_) => {}
            Condition::Open(part) => open.push(part),
        }
    }
    match open.len() {
        0 => Condition::Known(operator == "all"),
        1 if operator != "not" => Condition::Open(open.remove(0)),
        _ => Condition::Open(format!("{operator}({})", open.join(", "))),
    }
}
