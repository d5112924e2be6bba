//! The conditions of `cfg` attributes.

use super::tokens::{edited, inside, is, lex, walk};
use anyhow::Result;
use itertools::Itertools;
use proc_macro2::TokenTree;
use std::ops::Range;

/// Among the features, this stands for a machine that has none of the vector kernels.
pub const NOT_X86: &str = "not x86";

pub enum Condition {
    Known(bool),
    /// What is left of a condition that depends on the judge's machine or options.
    Open(String),
}

/// What a condition comes to in a build that has these features, and is no test.
pub fn evaluate(condition: &[TokenTree], features: &[impl AsRef<str>]) -> Condition {
    let has = |name: &str| features.iter().any(|feature| feature.as_ref() == name);
    let (operator, parts) = match condition {
        [name, _, value] if is(name, "feature") => {
            return Condition::Known(has(value.to_string().trim_matches('"')));
        }
        [name] if is(name, "test") || is(name, "fuzzing") => return Condition::Known(false),
        [name, ..] if is(name, "target_arch") && has(NOT_X86) => {
            return Condition::Known(false);
        }
        [operator, parts] => (operator.to_string(), inside(parts)),
        other => return Condition::Open(other.iter().join(" ")),
    };
    let mut open = Vec::new();
    for part in parts.split(|token| is(token, ",")).filter(|part| !part.is_empty()) {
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

/// The code with each of these features known to be on. A bundle has none, so the rest stay off.
pub fn with_features_on(code: &str, features: &[String]) -> Result<String> {
    let mut tests = features_tested(&lex(code)?);
    tests.retain(|(name, _)| features.contains(name));
    Ok(edited(code, tests.into_iter().map(|(_, place)| (place, "all()".into())).collect()))
}

/// The name and the place of each `feature = "name"` in a condition.
pub fn features_tested(tokens: &[TokenTree]) -> Vec<(String, Range<usize>)> {
    let mut tests = Vec::new();
    walk(tokens, &mut |before, rest| {
        let is_condition = match before {
            [.., name, bang] if is(bang, "!") => is(name, "cfg"),
            [.., name] => is(name, "cfg") || is(name, "cfg_attr"),
            [] => false,
        };
        if !is_condition {
            return;
        }
        walk(&inside(&rest[0]), &mut |_, rest| {
            if let [key, equals, name, ..] = rest
                && is(key, "feature")
                && is(equals, "=")
            {
                let place = key.span().byte_range().start..name.span().byte_range().end;
                tests.push((name.to_string().trim_matches('"').into(), place));
            }
        });
    });
    tests
}
