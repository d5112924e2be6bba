//! Making a crate's own paths and visibilities fit the module that it has become.

use crate::code::items::Contents;
use crate::code::tokens::{Edits, edited, follows_attribute, inside, is, is_block, lex};
use anyhow::Result;
use proc_macro2::TokenTree;

/// What surrounds some tokens.
#[derive(Clone, Copy)]
struct Context {
    /// How many modules below the crate's root they are. In a macro, that is not known.
    depth: Option<usize>,
    /// In an exported macro, `crate` means the caller's crate.
    is_in_exported_macro: bool,
}

/// The code of a crate whose module has this `path`.
pub fn relocated(code: &str, path: &str) -> Result<String> {
    let tokens = lex(code)?;
    let mut edits = Edits::new();
    // Only a crate may have most of these, and the user's standards are not the judge's.
    for attribute in Contents::of(&tokens).attributes {
        let is_comment = !code[attribute.place.clone()].starts_with('#');
        if !is_comment && !attribute.is("allow") && !attribute.is("cfg") {
            edits.push((attribute.place, String::new()));
        }
    }
    relocate(&tokens, Context { depth: Some(0), is_in_exported_macro: false }, path, &mut edits);
    Ok(edited(code, edits))
}

fn relocate(tokens: &[TokenTree], context: Context, path: &str, edits: &mut Edits) {
    for (index, token) in tokens.iter().enumerate() {
        let before = &tokens[..index];
        let follows = |word: &str| before.last().is_some_and(|last| is(last, word));
        let place = token.span().byte_range();
        let inner = inside(token);
        if is(token, "crate") {
            if follows("$") || !follows("extern") && !context.is_in_exported_macro {
                edits.push((place, path.into()));
            }
        } else if follows("pub") && matches!(&inner[..], [only] if is(only, "crate")) {
            if !context.is_in_exported_macro {
                edits.push((place, visibility_in_crate(context.depth, path)));
            }
        } else {
            relocate(&inner, context.within(before, token), path, edits);
        }
    }
}

impl Context {
    /// The context inside a group that comes after these tokens.
    fn within(self, before: &[TokenTree], group: &TokenTree) -> Self {
        match before {
            [earlier @ .., keyword, _, _] if is(keyword, "macro_rules") => {
                let is_exported = follows_attribute(earlier, "macro_export");
                Self { depth: None, is_in_exported_macro: self.is_in_exported_macro || is_exported }
            }
            [.., bang] if is(bang, "!") => Self { depth: None, ..self },
            [.., keyword, _] if is(keyword, "mod") && is_block(group) => {
                Self { depth: self.depth.map(|depth| depth + 1), ..self }
            }
            _ => self,
        }
    }
}

/// What takes the place of `(crate)` after `pub`, which would now let the program in.
fn visibility_in_crate(depth: Option<usize>, path: &str) -> String {
    match depth {
        Some(0) => "(self)".into(),
        Some(1) => "(super)".into(),
        _ => format!("(in {path})"),
    }
}
