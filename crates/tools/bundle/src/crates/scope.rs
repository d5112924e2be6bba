//! Giving a crate's code the names of the crates that it uses.
//!
//! Any module sees a crate by its bare name, but only its parent sees a module so. Each crate of a
//! bundle therefore gets a small module that holds those names, and its own modules import all of
//! that. A name of their own wins over such an import, just as it wins over a crate's.

use super::graph::LIBRARY;
use super::macros::EXPORTED;
use crate::code::items::{Contents, Item};
use crate::code::tokens::{
    Edits, Names, continues_path, edited, inside, is, is_block, lex, names_in, starts_path, walk,
};
use anyhow::Result;
use itertools::Itertools;
use proc_macro2::TokenTree;
use std::collections::BTreeMap;

/// A `::` after one of these opens a path, although it follows a word.
const KEYWORDS: [&str; 17] = [
    "as", "break", "const", "dyn", "else", "for", "if", "impl", "in", "let", "match", "move",
    "mut", "return", "use", "where", "while",
];

/// The crates that one crate of a bundle uses.
pub struct Scope {
    /// The path of the module that holds their names.
    pub path: String,
    /// The path in the bundle for each name that no longer leads to a crate.
    pub moved: BTreeMap<String, String>,
    /// The crate's own path, which is `crate` for the program.
    pub own_path: String,
}

/// A crate's code once it has its scope.
pub struct Scoped {
    pub code: String,
    /// The body of the scope's module. It is empty if the code needs none.
    pub names: String,
    /// The lines that must stand at the root of the bundle.
    pub at_root: String,
}

impl Scope {
    pub fn apply(mut self, code: &str) -> Result<Scoped> {
        let tokens = lex(code)?;
        let mut scoped =
            Scoped { code: String::new(), names: String::new(), at_root: String::new() };
        let mut edits = Edits::new();
        for item in Contents::of(&tokens).items {
            self.note_extern_crate(&item, &mut scoped, &mut edits);
        }
        walk(&tokens, &mut |before, rest| edits.extend(self.redirection(before, rest)));
        if self.is_program() {
            keep_library_unshadowed(&tokens, &mut edits);
        }

        // A macro may bring a name into any module.
        let is_needed_everywhere = !scoped.names.is_empty() || self.is_named_in_a_macro(&tokens);
        let mut is_imported = false;
        for body in module_bodies(&tokens) {
            if is_needed_everywhere || self.is_named_in(&inside(&body)) {
                let end = body.span().byte_range().end - 1;
                edits.push((end..end, self.import(&inside(&body)) + " "));
                is_imported = true;
            }
        }
        scoped.code = edited(code, edits);
        let root_sees_all = self.is_program() && self.moved.keys().all(|name| name == LIBRARY);
        if !scoped.names.is_empty() || !root_sees_all && !self.moved.is_empty() {
            scoped.code += &(self.import(&tokens) + "\n");
            is_imported = true;
        }
        if is_imported {
            let line = |(name, path)| format!("pub(crate) use {path} as {name};\n");
            scoped.names.extend(self.moved.iter().map(line));
        }
        Ok(scoped)
    }

    /// The line that brings the scope into a module with these tokens. The module can pass on a crate,
    /// as in `pub use a as b`, only if that line is not private.
    fn import(&self, module: &[TokenTree]) -> String {
        let mut passes_one_on = false;
        for item in
            Contents::of(module).items.iter().filter(|item| item.is("use") && item.is_visible())
        {
            walk(&item.tokens, &mut |before, rest| {
                let is_whole = !starts_path(rest) && !continues_path(before)
                    || names_in(&rest[1..]).contains("self");
                passes_one_on |= is_whole && self.moved.contains_key(&rest[0].to_string());
            });
        }
        let visibility = if passes_one_on { "pub(crate) " } else { "" };
        format!("#[allow(unused_imports)] {visibility}use {}::*;", self.path)
    }

    fn is_program(&self) -> bool {
        self.own_path == "crate"
    }

    /// At a crate's root, `extern crate` gives a name, and perhaps macros, to all its modules.
    fn note_extern_crate(&mut self, item: &Item, scoped: &mut Scoped, edits: &mut Edits) {
        let Some([name, alias]) = item.extern_crate() else { return };
        let moved_to = self.path_of(&name).map(String::from);
        if moved_to.is_none() && self.is_program() {
            return;
        }
        if let Some(macro_use) = item.attribute("macro_use") {
            edits.push((macro_use.place.clone(), String::new()));
            match &moved_to {
                Some(path) if path.ends_with(LIBRARY) => {}
                Some(path) if !path.starts_with("::") => {
                    scoped.names += &format!("pub(crate) use {path}::{EXPORTED}::*;\n")
                }
                _ => {
                    let real = moved_to.as_deref().map_or(&*name, |path| &path[2..]);
                    scoped.at_root += &format!("#[macro_use] extern crate {real} as _;\n");
                }
            }
        }
        match moved_to {
            _ if alias == "_" => {}
            Some(path) => drop(self.moved.insert(alias, path)),
            None => scoped.names += &format!("pub(crate) extern crate {name} as {alias};\n"),
        }
    }

    fn path_of(&self, name: &str) -> Option<&str> {
        if name == "self" && !self.is_program() {
            return Some(&self.own_path);
        }
        self.moved.get(name).map(String::as_str)
    }

    /// The edit for `extern crate name` or `::name`, which can mean nothing but a crate.
    fn redirection(&self, before: &[TokenTree], rest: &[TokenTree]) -> Edits {
        let name = rest[0].to_string();
        let Some(path) = self.path_of(&name).filter(|_| matches!(rest[0], TokenTree::Ident(_)))
        else {
            return Edits::new();
        };
        let [.., first, second] = before else { return Edits::new() };
        let place = first.span().byte_range().start..rest[0].span().byte_range().end;
        if is(first, "extern") && is(second, "crate") {
            let has_alias = rest.get(1).is_some_and(|next| is(next, "as"));
            // The program's root has the library's module under that name already.
            let alias = if self.is_program() && name == LIBRARY { "_" } else { &name };
            let ending = if has_alias { String::new() } else { format!(" as {alias}") };
            return vec![(place, format!("use {path}{ending}"))];
        }
        if name != "self" && continues_path(before) && opens_path(before, rest) {
            return vec![(place, format!(" {path}"))];
        }
        Edits::new()
    }

    fn is_named_in(&self, tokens: &[TokenTree]) -> bool {
        crates_named(tokens).iter().any(|name| self.moved.contains_key(name))
    }

    fn is_named_in_a_macro(&self, tokens: &[TokenTree]) -> bool {
        let mut is_named = false;
        walk(tokens, &mut |_, rest| {
            if let [keyword, _, _, body, ..] = rest {
                is_named |= is(keyword, "macro_rules") && self.is_named_in(&inside(body));
            }
        });
        is_named
    }
}

/// The names that stand where a crate's name could.
pub fn crates_named(tokens: &[TokenTree]) -> Names {
    let mut names = Names::new();
    walk(tokens, &mut |before, rest| {
        if matches!(rest[0], TokenTree::Ident(_)) && opens_path(before, rest) {
            names.insert(rest[0].to_string());
        } else if is_block(&rest[0]) && before.last().is_some_and(|last| is(last, "use")) {
            let list = inside(&rest[0]);
            names.extend(
                list.split(|token| is(token, ","))
                    .filter_map(|import| Some(import.first()?.to_string())),
            );
        }
    });
    names
}

/// Whether a name is the first of a path, or is all that a `use` or an `extern crate` names.
fn opens_path(mut before: &[TokenTree], rest: &[TokenTree]) -> bool {
    let is_keyword = |token| KEYWORDS.iter().any(|word| is(token, word));
    if continues_path(before) {
        before = &before[..before.len() - 2];
        if before
            .last()
            .is_some_and(|last| matches!(last, TokenTree::Ident(_)) && !is_keyword(last))
        {
            return false;
        }
    }
    match before {
        [.., last] if is(last, "use") || is(last, "crate") => true,
        // `::<` follows a function or a type.
        _ => starts_path(rest) && !rest.get(3).is_some_and(|next| is(next, "<")),
    }
}

/// The block of each module, even of one in a function or a macro.
fn module_bodies(tokens: &[TokenTree]) -> Vec<TokenTree> {
    let mut bodies = Vec::new();
    walk(tokens, &mut |before, rest| {
        let mut before = before.iter().rev().skip(1).skip_while(|token| is(token, "$"));
        if is_block(&rest[0]) && before.next().is_some_and(|keyword| is(keyword, "mod")) {
            bodies.push(rest[0].clone());
        }
    });
    bodies
}

/// At the program's root, `use topk_core;` and `use topk_core::{self}` would name its module twice.
fn keep_library_unshadowed(tokens: &[TokenTree], edits: &mut Edits) {
    for item in Contents::of(tokens).items.iter().filter(|item| item.is("use")) {
        let parts = item.unqualified()[1..].iter().filter(|token| !is(token, ":")).collect_vec();
        let list = parts.get(1).map(|list| inside(list)).unwrap_or_default();
        let imports_itself = match parts[..] {
            [name, ..] if !is(name, LIBRARY) => None,
            [name, _] => Some(name),
            _ => list.split(|token| is(token, ",")).find_map(|import| match import {
                [only] if is(only, "self") => Some(only),
                _ => None,
            }),
        };
        if let Some(name) = imports_itself {
            let end = name.span().byte_range().end;
            edits.push((end..end, " as _".into()));
        }
    }
}
