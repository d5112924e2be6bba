//! Printing the kept pieces of the library as the body of one module.
//!
//! Most of its modules serve only to make files, so their items are merged into the root. A module
//! stays one if it is public, depends on the machine, or is named in a path.

use super::imports::{self, Import};
use super::pieces::Piece;
use crate::code::item::Kind;
use crate::code::tidy::tidied;
use crate::code::tokens::{
    Names, continues_path, edited, is, lex, starts_path, walk, with_macros_from_std,
};
use anyhow::Result;
use itertools::Itertools;
use std::collections::BTreeSet;

/// The library, with its comments.
pub struct Printed {
    pub body: String,
    /// The names in it that a program may use.
    pub public_names: Vec<String>,
}

/// The program defines the macros `shadowed`.
pub fn print(library: &Piece, shadowed: &Names) -> Result<Printed> {
    let all = library.all();
    let kept = all.iter().filter(|piece| piece.is_kept && piece.kind != Kind::Impl);
    let kept: Names =
        kept.filter(|piece| has_text(piece)).map(|piece| piece.name.clone()).collect();
    let mut printer = Printer { kept, merged: BTreeSet::new() };
    printer.find_merged(library, &[], &library.named_modules());
    let body = printer.module(library, &[]);

    let body = with_macros_from_std(&with_std_paths(&body)?, &(shadowed - &printer.kept))?;
    // No judge builds with Cargo, and the tools have the version of the library.
    let version = format!("{:?}", env!("CARGO_PKG_VERSION"));
    let body = tidied(&body.replace("env!(\"CARGO_PKG_VERSION\")", &version));
    let mut public_names = public_names(library);
    public_names.retain(|name| printer.kept.contains(name));
    Ok(Printed { body, public_names })
}

/// The code with `std` for `core` and `alloc`, which edition 2015 does not know by itself.
fn with_std_paths(code: &str) -> Result<String> {
    let mut edits = Vec::new();
    walk(&lex(code)?, &mut |before, rest| {
        if (is(&rest[0], "core") || is(&rest[0], "alloc"))
            && starts_path(rest)
            && !continues_path(before)
        {
            edits.push((rest[0].span().byte_range(), "std".into()));
        }
    });
    Ok(edited(code, edits))
}

/// What the library's root makes public.
fn public_names(library: &Piece) -> Vec<String> {
    let mut names = Vec::new();
    for piece in library.members.iter().filter(|piece| piece.names.contains("pub")) {
        if piece.kind == Kind::Use {
            names.extend(piece.imports.iter().map(|import| import.name().to_owned()));
        } else {
            names.push(piece.name.clone());
        }
    }
    names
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
            if !inner.is_public_module()
                && !inner.names.contains("cfg")
                && !named.contains(&inner.name)
            {
                self.find_merged(inner, &[path, std::slice::from_ref(&inner.name)].concat(), named);
            }
        }
    }

    /// A path without the merged modules that it starts with.
    fn shortened(&self, path: &[String]) -> Vec<String> {
        let merged = (1..=path.len()).take_while(|&length| self.merged.contains(&path[..length]));
        path[merged.count()..].into()
    }

    fn module(&self, module: &Piece, path: &[String]) -> String {
        let mut imports = BTreeSet::new();
        let items = self.items(module, path, &mut imports);
        imports::print(&imports, &self.shortened(path)) + &items
    }

    fn items(&self, module: &Piece, path: &[String], imports: &mut BTreeSet<Import>) -> String {
        let mut text = String::new();
        let mut inner_modules = String::new();
        for piece in &module.members {
            if piece.kind == Kind::Use {
                for import in &piece.imports {
                    if self.needs(module, import) {
                        imports.insert(self.redirected(import.clone(), path));
                    }
                }
            } else if piece.kind == Kind::Module && has_text(piece) {
                let inner = [path, std::slice::from_ref(&piece.name)].concat();
                inner_modules += &format!("\n{}", piece.heading);
                if self.merged.contains(&inner) {
                    inner_modules += &self.items(piece, &inner, imports);
                } else {
                    inner_modules += self.rescoped(&piece.text, path).trim_start();
                    inner_modules += &self.module(piece, &inner);
                    inner_modules += "}\n";
                }
            } else if has_text(piece) {
                text += &self.rescoped(&whole(piece), path);
            }
        }
        text + &inner_modules
    }

    /// Whether what is kept of a module still needs one of its imports.
    fn needs(&self, module: &Piece, import: &Import) -> bool {
        let is_own = |piece: &&Piece| !matches!(piece.kind, Kind::Module | Kind::Use);
        let own = module.members.iter().filter(is_own).flat_map(Piece::all);
        let users = own.filter(|piece| piece.names.contains(import.name())).collect_vec();
        let is_used = users.iter().any(|piece| piece.is_kept);
        if import.path[0] == "std" {
            // What no code names is a trait, imported for its methods. Before edition 2021, those
            // in `convert` are not in the prelude.
            return is_used || users.is_empty() || import.path[1] == "convert";
        }
        let is_reexported = import.opening.contains("pub");
        import.name() == "*" || self.kept.contains(import.name()) && (is_used || is_reexported)
    }

    /// An import of the module at `path`, as it must read once modules have been merged.
    fn redirected(&self, mut import: Import, path: &[String]) -> Import {
        // A function may share its name with a merged module, so the name itself stays.
        let name = import.path.pop();
        Import {
            path: self.shortened(&import.path).into_iter().chain(name).collect(),
            opening: self.rescoped(&import.opening, path),
        }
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
