//! The conditions of `cfg` attributes.

use super::tokens::{inside, is};
use itertools::Itertools;
use proc_macro2::TokenTree;

/// Among the features, this stands for a machine that has none of the vector kernels.
pub const NOT_X86: &str = "not x86";

/// No judge builds with these.
const NEVER_SET: [&str; 4] = ["test", "doc", "doctest", "fuzzing"];

pub enum Condition {
    Known(bool),
    /// What is left of a condition that depends on the judge's machine or options.
    Open(String),
}

/// Evaluates a condition for a build that has these features, and is no test.
pub fn evaluate(condition: &[TokenTree], features: &[impl AsRef<str>]) -> Condition {
    let has = |name: &str| features.iter().any(|feature| feature.as_ref() == name);
    let (operator, parts) = match condition {
        [name, _, value] if is(name, "feature") => {
            return Condition::Known(has(value.to_string().trim_matches('"')));
        }
        [name] if NEVER_SET.iter().any(|never| is(name, never)) => return Condition::Known(false),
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
