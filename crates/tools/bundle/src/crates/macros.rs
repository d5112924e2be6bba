//! A crate's exported macros.
//!
//! `#[macro_export]` would put them at the root of the bundle, among the program's own. So each module
//! passes them on to its parent, in a small module of their own, until they reach the crate's root.

use crate::code::items::{Contents, Item};
use crate::code::tokens::{
    Edits, continues_path, edited, follows_attribute, inside, is, lex, macros_defined, walk,
};
use anyhow::Result;
use proc_macro2::TokenTree;

/// The name of those small modules.
pub const EXPORTED: &str = "exported_macros";

/// The crate's code, with its exported macros at its own root.
pub fn with_macros_at_root(code: &str) -> Result<String> {
    let mut edits = Edits::new();
    let imports = gather(code, &lex(code)?, &mut edits);
    let mut code = edited(code, edits) + &module_of(&imports) + "\n";
    if !imports.is_empty() {
        code += &format!("pub(crate) use self::{EXPORTED}::*;\n");
    }
    Ok(code)
}

/// The code with what `#[macro_export(local_inner_macros)]` means written out: each call in such a
/// macro is of the crate's own macro.
pub fn with_inner_macros_local(code: &str) -> Result<String> {
    let tokens = lex(code)?;
    let own = macros_defined(&tokens);
    let mut edits = Edits::new();
    walk(&tokens, &mut |before, rest| {
        let [keyword, _, _, body, ..] = rest else { return };
        if !is(keyword, "macro_rules") || !follows_attribute(before, "local_inner_macros") {
            return;
        }
        walk(&inside(body), &mut |before, rest| {
            let is_bare =
                !continues_path(before) && !before.last().is_some_and(|last| is(last, "$"));
            if let [name, bang, ..] = rest
                && is(bang, "!")
                && is_bare
                && own.contains(&name.to_string())
            {
                edits.push((name.span().byte_range(), format!("$crate::{name}")));
            }
        });
    });
    Ok(edited(code, edits))
}

/// A `pub use` can no longer name an exported macro, or another crate. Within one file,
/// `pub(crate) use` says the same.
pub fn with_reexports_narrowed(code: &str) -> Result<String> {
    let mut edits = Edits::new();
    walk(&lex(code)?, &mut |_, rest| {
        if let [visibility, keyword, ..] = rest
            && is(visibility, "pub")
            && is(keyword, "use")
        {
            edits.push((visibility.span().byte_range(), "pub(crate)".into()));
        }
    });
    Ok(edited(code, edits))
}

/// Returns the lines that import the macros which a module, or one inside it, exports.
fn gather(code: &str, tokens: &[TokenTree], edits: &mut Edits) -> String {
    let mut imports = String::new();
    for item in Contents::of(tokens).items {
        if let Some((name, export)) = item.macro_name().zip(item.attribute("macro_export")) {
            edits.push((export.place.clone(), String::new()));
            imports += &format!("{}pub(crate) use {name}; ", conditions(code, &item));
        } else if let Some((name, body)) = item.module() {
            let inner = gather(code, &inside(body), edits);
            if !inner.is_empty() {
                let end = body.span().byte_range().end - 1;
                edits.push((end..end, module_of(&inner)));
                imports += &format!(
                    "{}pub(crate) use super::{name}::{EXPORTED}::*; ",
                    conditions(code, &item)
                );
            }
        }
    }
    imports
}

fn module_of(imports: &str) -> String {
    format!("pub(crate) mod {EXPORTED} {{ {imports}}} ")
}

/// An item's `cfg` attributes, which its import needs too.
fn conditions(code: &str, item: &Item) -> String {
    let conditions = item.attributes.iter().filter(|attribute| attribute.is("cfg"));
    conditions.map(|condition| format!("{} ", &code[condition.place.clone()])).collect()
}
