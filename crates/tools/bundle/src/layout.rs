//! Printing the kept pieces of the library as the body of one module.
//!
//! Most of its modules serve only to make files, so their items are merged into the root. A module
//! stays one if it is public, depends on the machine, or is named in a path.

use crate::imports::{self, Import};
use crate::library::{Kind, Piece};
use crate::tokens::{Names, edited, is, lex, walk};
use anyhow::Result;
use itertools::Itertools;
use proc_macro2::TokenTree;
use std::collections::BTreeSet;

/// The library, with its comments. The program defines the macros `shadowed`.
pub fn print(library: &Piece, shadowed: &Names) -> Result<String> {
    let all = library.all();
    let kept = all.iter().filter(|piece| piece.is_kept && piece.kind != Kind::Impl);
    let kept: Names =
        kept.filter(|piece| has_text(piece)).map(|piece| piece.name.clone()).collect();
    let mut printer = Printer { kept, merged: BTreeSet::new() };
    printer.find_merged(library, &[], &library.named_modules());
    let body = printer.module(library, &[])?;

    let mut edits = Vec::new();
    walk(&lex(&body)?, &mut |before, rest| {
        let (TokenTree::Ident(name), [_, next, ..]) = (&rest[0], rest) else { return };
        let is_first = !matches!(before, [.., one, other] if is(one, ":") && is(other, ":"));
        let (place, name) = (name.span().byte_range(), name.to_string());
        match &*name {
            "core" | "alloc" if is_first && is(next, ":") => edits.push((place, "std".into())),
            _ if is_first && is(next, "!") && shadowed.contains(&name) => edits
                .extend((!printer.kept.contains(&name)).then(|| (place, format!("std::{name}")))),
            _ => {}
        }
    });
    // No judge builds with Cargo, and the tools have the version of the library.
    let version = format!("{:?}", env!("CARGO_PKG_VERSION"));
    Ok(tidied(&edited(&body, edits).replace("env!(\"CARGO_PKG_VERSION\")", &version)))
}

struct Printer {
    /// The names of the pieces that are printed.
    kept: Names,
    /// The paths of the modules that are merged into the root.
    merged: BTreeSet<Vec<String>>,
}

impl Printer {
    fn find_merged(&mut self, module: &Piece, path: &[String], named: &Names) {
        self.merged.insert(path.into());
        for inner in module.members.iter().filter(|piece| piece.kind == Kind::Module) {
            let is_public = inner.text.contains("pub mod");
            if !is_public && !inner.names.contains("cfg") && !named.contains(&inner.name) {
                self.find_merged(inner, &[path, std::slice::from_ref(&inner.name)].concat(), named);
            }
        }
    }

    /// A path without the merged modules that it starts with.
    fn shortened(&self, path: &[String]) -> Vec<String> {
        let merged = (1..=path.len()).take_while(|&length| self.merged.contains(&path[..length]));
        path[merged.count()..].into()
    }

    fn module(&self, module: &Piece, path: &[String]) -> Result<String> {
        let mut imports = BTreeSet::new();
        let items = self.items(module, path, &mut imports)?;
        Ok(imports::print(&imports, &self.shortened(path)) + &items)
    }

    fn items(
        &self,
        module: &Piece,
        path: &[String],
        imports: &mut BTreeSet<Import>,
    ) -> Result<String> {
        let own = module
            .members
            .iter()
            .filter(|piece| !matches!(piece.kind, Kind::Module | Kind::Import));
        let own = own.flat_map(Piece::all).collect_vec();
        let is_named = |name: &str, even_if_dropped: bool| {
            own.iter().any(|piece| (piece.is_kept || even_if_dropped) && piece.names.contains(name))
        };
        let (mut text, mut inner_modules) = (String::new(), String::new());
        for piece in &module.members {
            if piece.kind == Kind::Import {
                for mut import in imports::parse(&piece.text, path)? {
                    let name = import.name();
                    let is_needed = match import.path[0] == "std" {
                        // Before edition 2021 these traits are not in the prelude.
                        true if import.path[1] == "convert" => true,
                        // What no code names is a trait, imported for its methods.
                        true => is_named(name, false) || !is_named(name, true),
                        false if name == "*" => true,
                        false => {
                            self.kept.contains(name)
                                && (is_named(name, false) || piece.names.contains("pub"))
                        }
                    };
                    // A function may share its name with a merged module, so the name itself stays.
                    let name = import.path.pop();
                    import.path = self.shortened(&import.path).into_iter().chain(name).collect();
                    import.opening = self.rescoped(&import.opening, path);
                    imports.extend(is_needed.then_some(import));
                }
            } else if piece.kind == Kind::Module && has_text(piece) {
                let inner = [path, std::slice::from_ref(&piece.name)].concat();
                inner_modules += &match self.merged.contains(&inner) {
                    true => format!("\n{}{}", piece.heading, self.items(piece, &inner, imports)?),
                    false => {
                        let (opening, body) =
                            (self.rescoped(&piece.text, path), self.module(piece, &inner)?);
                        format!("\n{}{}{body}}}\n", piece.heading, opening.trim_start())
                    }
                };
            } else if has_text(piece) {
                text += &self.rescoped(&whole(piece), path);
            }
        }
        Ok(text + &inner_modules)
    }

    /// The text with the library's root for the crate in each visibility.
    fn rescoped(&self, text: &str, module: &[String]) -> String {
        match self.shortened(module).len() {
            0 => text.replace("pub(crate) ", "").replace("pub(super) ", ""),
            1 => text.replace("pub(crate)", "pub(super)"),
            depth => {
                text.replace("pub(crate)", &format!("pub(in {})", vec!["super"; depth].join("::")))
            }
        }
    }
}

fn has_text(piece: &Piece) -> bool {
    let is_only_a_frame =
        piece.kind == Kind::Module || piece.kind == Kind::Impl && piece.name.is_empty();
    piece.is_kept && (!is_only_a_frame || piece.members.iter().any(has_text))
}

fn whole(piece: &Piece) -> String {
    let members =
        piece.members.iter().filter(|member| member.is_kept).map(|member| &member.text).join("");
    let closing = if piece.members.is_empty() { "" } else { "}\n" };
    format!("{}{members}{closing}", piece.text)
}

/// Formatted code with tabs, without the examples in its comments, and with no stray blank line.
pub fn tidied(code: &str) -> String {
    let (mut lines, mut is_example) = (Vec::<String>::new(), false);
    for line in code.lines() {
        let bare = line.trim_start();
        let (is_fence, last) =
            (bare.starts_with("/// ```"), lines.last().map_or("{", |last| last.trim()));
        let is_stray = bare.is_empty() && (last.is_empty() || last.ends_with('{'));
        if is_fence && last == "///" || bare == "}" && last.is_empty() {
            lines.pop();
        }
        if let Some(opening) = lines.last_mut().filter(|last| bare == "}" && last.ends_with('{')) {
            opening.push('}');
        } else if !is_fence && !is_example && !is_stray {
            lines.push("\t".repeat((line.len() - bare.len()) / 4) + bare);
        }
        is_example ^= is_fence;
    }
    lines.join("\n").trim_end().to_owned() + "\n"
}

pub fn without_comments(code: &str) -> String {
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    tidied(&lines.map(|line| line.replace('\t', "    ")).join("\n"))
}
