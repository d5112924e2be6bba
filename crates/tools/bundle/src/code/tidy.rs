//! The layout of formatted code in a bundle. A string that runs over several lines is left alone.

use super::tokens::{edited, inside, is, lex, walk};
use anyhow::Result;
use itertools::Itertools;
use proc_macro2::TokenTree;
use std::collections::{HashMap, HashSet};

/// The code with tabs, without the examples in its comments, and with no stray blank line.
pub fn tidied(code: &str) -> String {
    let in_strings = lines_in_strings(code);
    let mut lines: Vec<String> = Vec::new();
    let mut is_in_example = false;
    for (number, line) in (1..).zip(code.lines()) {
        let bare = line.trim_start();
        if in_strings.contains(&number) {
            lines.push(line.into());
        } else if bare.starts_with("/// ```") {
            lines.pop_if(|last| last.trim() == "///");
            is_in_example = !is_in_example;
        } else if !is_in_example {
            append(line, &mut lines);
        }
    }
    lines.join("\n").trim_end().to_owned() + "\n"
}

/// The code with no `Debug` derived, and with no `Clone` but those that `Copy` needs.
pub fn without_optional_derives(code: &str) -> Result<String> {
    let mut edits = Vec::new();
    walk(&lex(code)?, &mut |_, rest| {
        let [hash, attribute, next, ..] = rest else { return };
        let [name, list] = &inside(attribute)[..] else { return };
        if !is(hash, "#") || !is(name, "derive") {
            return;
        }
        let traits = inside(list);
        let is_copy = traits.iter().any(|name| is(name, "Copy"));
        let is_optional = |name: &TokenTree| is(name, "Debug") || is(name, "Clone") && !is_copy;
        let kept = traits.iter().filter(|name| !is(name, ",") && !is_optional(name)).join(", ");
        if kept.is_empty() {
            let whole = hash.span().byte_range().start..next.span().byte_range().start;
            edits.push((whole, String::new()));
        } else {
            edits.push((list.span().byte_range(), format!("({kept})")));
        }
    });
    Ok(edited(code, edits))
}

/// The code with the members of a type's `impl` blocks gathered in the first of them.
pub fn with_merged_impls(code: &str) -> Result<String> {
    let mut first_ends = HashMap::new();
    let mut edits = Vec::new();
    for item in syn::parse_file(code)?.items {
        // A block with an attribute is left alone, and one for a trait has no twin.
        let syn::Item::Impl(block) = item else { continue };
        let start = block.impl_token.span.byte_range().start;
        let body = block.brace_token.span.join().byte_range();
        if !block.attrs.is_empty() {
            continue;
        }
        let first_end = *first_ends.entry(&code[start..body.start]).or_insert(body.end - 1);
        if first_end < body.start {
            edits.push((first_end..first_end, code[body.start + 1..body.end - 1].into()));
            edits.push((start..body.end, String::new()));
        }
    }
    Ok(edited(code, edits))
}

fn append(line: &str, lines: &mut Vec<String>) {
    let bare = line.trim_start();
    if bare == "}" {
        lines.pop_if(|last| last.is_empty());
    }
    let is_after_opening = lines.last().is_none_or(|last| last.ends_with('{'));
    if bare.is_empty() && (is_after_opening || lines.last().is_some_and(String::is_empty)) {
        return;
    }
    match lines.last_mut() {
        Some(opening) if bare == "}" && is_after_opening => opening.push('}'),
        _ => lines.push(line[..line.len() - bare.len()].replace("    ", "\t") + bare),
    }
}

/// The numbers of the lines that start inside a literal.
fn lines_in_strings(code: &str) -> HashSet<usize> {
    let mut numbers = HashSet::new();
    walk(&lex(code).unwrap_or_default(), &mut |_, rest| {
        if let TokenTree::Literal(literal) = &rest[0] {
            numbers.extend(literal.span().start().line + 1..=literal.span().end().line);
        }
    });
    numbers
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_string_keeps_every_byte() {
        let string = "\"{\n\n\n  -o FILE\n    // no comment\n}\n\"";
        let code = format!("fn f() {{\n\n    {string};\n\n}}\n");
        assert_eq!(super::tidied(&code), format!("fn f() {{\n\t{string};\n}}\n"));
    }
}
