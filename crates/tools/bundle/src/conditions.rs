//! Settling the `cfg` conditions of a source file.

use crate::tokens::{edited, first_node, inside, is, lex, walk};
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
    let mut edits = Vec::new();
    walk(&lex(text)?, &mut |_, rest| {
        let [hash, attribute, ..] = rest else { return };
        let (line, parts) = (hash.span().start().line, inside(attribute));
        let whole_line = || (offset(line - 1)..offset(line), String::new());
        match &parts[..] {
            _ if !is(hash, "#") => {}
            [name, condition] if is(name, "cfg") => match evaluate(&inside(condition), features) {
                Condition::Known(true) => edits.push(whole_line()),
                Condition::Known(false) => {
                    let is_about_it = |line: &&&str| line.trim_start().starts_with(['/', '#']);
                    let above = lines[..line - 1].iter().rev().take_while(is_about_it).count();
                    let last = first_node(rest).last().map_or(line, |last| last.span().end().line);
                    edits.push((offset(line - 1 - above)..offset(last), String::new()));
                }
                Condition::Open(open) => {
                    edits.push((condition.span().byte_range(), format!("({open})")))
                }
            },
            [name, _] if is(name, "allow") && lines[line - 1].contains("(unsafe_code") => {}
            [name, _] if ["allow", "cfg_attr", "doc"].iter().any(|lint| is(name, lint)) => {
                edits.push(whole_line())
            }
            _ => {}
        }
    });
    Ok(edited(text, edits))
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
