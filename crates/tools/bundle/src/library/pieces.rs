//! The library's source as a tree of pieces of text, each with the comments above it.
//!
//! A parser would lose those comments and the layout, so the pieces are cut by their tokens.

use super::conditions::settle;
use super::marks::Marks;
use crate::code::tokens::{
    Names, continues_path, first_node, inside, is, lex, names_in, starts_path, walk,
};
use anyhow::{Context, Result};
use itertools::Itertools;
use proc_macro2::TokenTree;
use std::path::Path;

const DEFINING: [&str; 7] = ["fn", "struct", "enum", "type", "static", "trait", "mod"];

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    /// Something with a name, and no pieces of its own.
    #[default]
    Plain,
    Module,
    Trait,
    Impl,
    Import,
    MacroCall,
}

#[derive(Default)]
pub struct Piece {
    pub kind: Kind,
    /// The piece's name. For an `impl`, this is the name of its trait, if it has one.
    pub name: String,
    /// All of it, or what comes before its members.
    pub text: String,
    /// A module's opening comment.
    pub heading: String,
    pub members: Vec<Piece>,
    /// Every identifier in `text`.
    pub names: Names,
    /// The names in the piece that may be those of a member of a type or a trait.
    pub calls: Names,
    /// The names that stand before `::` in a path, unless that starts in `std`.
    pub prefixes: Names,
    pub marks: Marks,
    pub is_kept: bool,
}

/// The library whose root is this file, as one module, for these features.
pub fn read(file: &Path, features: &[&str]) -> Result<Piece> {
    let mut root = Piece { kind: Kind::Module, ..Piece::default() };
    Reader { features }.fill(&mut root, file, &file.with_file_name(""))?;
    Ok(root)
}

struct Reader<'a> {
    features: &'a [&'a str],
}

impl Reader<'_> {
    /// Reads a module's file. Its own modules are in `folder`.
    fn fill(&self, module: &mut Piece, file: &Path, folder: &Path) -> Result<()> {
        let mut code = String::new();
        for line in common::read_text(file)?.lines() {
            if let Some(comment) = line.strip_prefix("//!") {
                module.heading += &format!("//{comment}\n");
            } else if !line.starts_with("#![") {
                code += &format!("{line}\n");
            }
        }
        let code = settle(&code, self.features)
            .with_context(|| format!("cannot read {}", file.display()))?;
        module.members = self.pieces(&code.lines().collect_vec(), 0, &lex(&code)?, folder)?;
        Ok(())
    }

    /// Cuts up the `tokens`, which lie in the `lines` after the first `done`.
    fn pieces(
        &self,
        lines: &[&str],
        mut done: usize,
        mut tokens: &[TokenTree],
        folder: &Path,
    ) -> Result<Vec<Piece>> {
        let mut pieces = Vec::new();
        while let node @ [head @ .., last] = first_node(tokens) {
            tokens = &tokens[node.len()..];
            let (kind, name) = identify(node);
            let mut piece = Piece { kind, name, ..Piece::default() };
            let folder = folder.join(&piece.name);
            let opens = last.span().start().line;
            let ends = last.span().end().line;
            let has_members =
                matches!(kind, Kind::Module | Kind::Trait | Kind::Impl) && opens < ends;
            let own = &lines[done..if has_members { opens } else { ends }];
            (piece.marks, piece.text) = Marks::take(own);
            piece.note_names(if has_members { head } else { node });
            done = ends;

            if has_members {
                piece.members = self.pieces(lines, opens, &inside(last), &folder)?;
            } else if node.iter().any(|token| is(token, "extern")) {
                continue;
            } else if kind == Kind::Module {
                piece.text = piece.text.replace(";\n", " {\n");
                let file = folder.with_extension("rs");
                let file = if file.exists() { file } else { folder.join("mod.rs") };
                self.fill(&mut piece, &file, &folder)?;
            }
            pieces.push(piece);
        }
        Ok(pieces)
    }
}

/// What kind of item this is, and its name.
fn identify(node: &[TokenTree]) -> (Kind, String) {
    let after = |keyword: &str| {
        let found = node.iter().tuple_windows().find(|(first, _)| is(first, keyword));
        found.map(|(_, name)| name.to_string()).unwrap_or_default()
    };
    let keywords = || ["use", "impl", "macro_rules"].into_iter().chain(DEFINING);
    match node.iter().find_map(|token| keywords().find(|keyword| is(token, keyword))) {
        Some("use") => (Kind::Import, String::new()),
        Some("impl") => (Kind::Impl, implemented_trait(node)),
        Some("macro_rules") => (Kind::Plain, after("!")),
        Some("mod") => (Kind::Module, after("mod")),
        Some("trait") => (Kind::Trait, after("trait")),
        Some(keyword) => (Kind::Plain, after(keyword)),
        None if node.iter().any(|token| is(token, "const")) => (Kind::Plain, after("const")),
        None => (Kind::MacroCall, String::new()),
    }
}

/// The last name before `for` that is outside angle brackets. It is empty if there is no `for`.
fn implemented_trait(node: &[TokenTree]) -> String {
    let Some(end) = node.iter().position(|token| is(token, "for")) else {
        return String::new();
    };
    let mut depth = 0;
    let mut name = String::new();
    for token in &node[..end] {
        if is(token, "<") {
            depth += 1;
        } else if is(token, ">") {
            depth -= 1;
        } else if depth == 0 && matches!(token, TokenTree::Ident(_)) {
            name = token.to_string();
        }
    }
    name
}

impl Piece {
    fn note_names(&mut self, tokens: &[TokenTree]) {
        self.names = names_in(tokens);
        let is_macro = self.names.contains("macro_rules");
        walk(tokens, &mut |before, rest| {
            let TokenTree::Ident(name) = &rest[0] else { return };
            let has_arguments =
                matches!(rest.get(1), Some(TokenTree::Group(_))) || starts_path(rest);
            let is_method = before.last().is_some_and(|dot| is(dot, ".")) && has_arguments;
            if is_macro || is_method || continues_path(before) {
                self.calls.insert(name.to_string());
            }
            let is_in_std =
                matches!(before, [.., first, _, _] if is(first, "std") || is(first, "core"));
            if starts_path(rest) && !is_in_std {
                self.prefixes.insert(name.to_string());
            }
        });
    }

    pub fn is_public_module(&self) -> bool {
        self.kind == Kind::Module && self.text.contains("pub mod")
    }

    /// The modules that code outside the imports names in a path.
    pub fn named_modules(&self) -> Names {
        let code = self.all().into_iter().filter(|piece| piece.kind != Kind::Import);
        code.flat_map(|piece| piece.prefixes.clone()).collect()
    }

    /// This piece and all below it.
    pub fn all(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.members.iter().flat_map(Self::all)).collect()
    }
}
