//! The library's source as a tree of pieces of text, each with the comments above it.
//!
//! A parser would lose those comments and the layout, so the pieces are cut by their tokens.

use crate::conditions::settle;
use crate::tokens::{Names, first_node, inside, is, is_block, lex, names_in, walk};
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
    /// For an `impl`, that of its trait, if any.
    pub name: String,
    /// All of it, or what comes before its members.
    pub text: String,
    /// A module's opening comment.
    pub heading: String,
    pub members: Vec<Piece>,
    /// Every identifier in `text`.
    pub names: Names,
    /// Those of them that may be a member of a type or a trait.
    pub calls: Names,
    /// Those that stand before `::` in a path, unless that starts in `std`.
    pub prefixes: Names,
    pub is_kept: bool,
}

/// The library as one module, for these features and without the modules that are `left_out`.
pub fn read(features: &[&str], left_out: &[&str]) -> Result<Piece> {
    let mut root = Piece { kind: Kind::Module, ..Piece::default() };
    let folder = checkout::root().join("crates/topk-core/src");
    Reader { features, left_out }.fill(&mut root, &folder.join("lib.rs"), &folder)?;
    Ok(root)
}

struct Reader<'a> {
    features: &'a [&'a str],
    left_out: &'a [&'a str],
}

impl Reader<'_> {
    /// Reads a module's file. Its own modules are in `folder`.
    fn fill(&self, module: &mut Piece, file: &Path, folder: &Path) -> Result<()> {
        let text = checkout::read_text(file)?;
        let is_opening = |line: &&str| line.starts_with("//!") || line.starts_with("#![");
        let (opening, code): (Vec<_>, Vec<_>) = text.lines().partition(is_opening);
        module.heading = opening.iter().map(|line| line.replacen("//!", "//", 1) + "\n").collect();
        let code = settle(&(code.join("\n") + "\n"), self.features)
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
        while let node @ [.., last] = first_node(tokens) {
            tokens = &tokens[node.len()..];
            let (kind, name) = identify(node);
            let (opens, ends) = (last.span().start().line, last.span().end().line);
            let mut piece = Piece { kind, name, ..Piece::default() };
            let folder = folder.join(&piece.name);
            let has_members =
                matches!(kind, Kind::Module | Kind::Trait | Kind::Impl) && opens < ends;
            let own = &lines[done..if has_members { opens } else { ends }];
            piece.text = own.iter().map(|line| format!("{line}\n")).collect();
            piece.note_names(&node[..node.len() - usize::from(has_members)]);
            done = ends;

            if has_members {
                piece.members = self.pieces(lines, opens, &inside(last), &folder)?;
            } else if node.iter().any(|token| is(token, "extern"))
                || kind == Kind::Module && self.left_out.contains(&&*piece.name)
            {
                continue;
            } else if kind == Kind::Module {
                piece.text = piece.text.replace(";\n", " {\n");
                let file = Some(folder.with_extension("rs")).filter(|file| file.exists());
                self.fill(&mut piece, &file.unwrap_or(folder.join("mod.rs")), &folder)?;
            }
            pieces.push(piece);
        }
        Ok(pieces)
    }
}

fn identify(node: &[TokenTree]) -> (Kind, String) {
    let after = |keyword: &str| {
        let found = node.iter().tuple_windows().find(|(first, _)| is(first, keyword));
        found.map(|(_, name)| name.to_string())
    };
    let keywords = || ["use", "impl", "macro_rules"].into_iter().chain(DEFINING);
    match node.iter().find_map(|token| keywords().find(|keyword| is(token, keyword))) {
        Some("use") => (Kind::Import, String::new()),
        Some("impl") => {
            let header = node.iter().take_while(|token| !is(token, "for") && !is_block(token));
            // The last name outside angle brackets.
            let (mut depth, mut name) = (0, String::new());
            for token in header.filter(|_| after("for").is_some()) {
                depth += i32::from(is(token, "<")) - i32::from(is(token, ">"));
                if depth == 0 && matches!(token, TokenTree::Ident(_)) {
                    name = token.to_string();
                }
            }
            (Kind::Impl, name)
        }
        Some("macro_rules") => (Kind::Plain, after("!").unwrap_or_default()),
        Some(keyword @ "mod") => (Kind::Module, after(keyword).unwrap_or_default()),
        Some(keyword @ "trait") => (Kind::Trait, after(keyword).unwrap_or_default()),
        Some(keyword) => (Kind::Plain, after(keyword).unwrap_or_default()),
        None => after("const").map_or((Kind::MacroCall, String::new()), |name| (Kind::Plain, name)),
    }
}

impl Piece {
    fn note_names(&mut self, tokens: &[TokenTree]) {
        self.names = names_in(tokens);
        let is_macro = self.names.contains("macro_rules");
        walk(tokens, &mut |before, rest| {
            let is_call = match (before, rest) {
                ([.., colon, other], _) if is(colon, ":") && is(other, ":") => true,
                ([.., dot], [_, next, ..]) if is(dot, ".") => {
                    is(next, ":") || matches!(next, TokenTree::Group(_))
                }
                _ => is_macro,
            };
            let is_prefix = matches!(rest, [_, one, other, ..] if is(one, ":") && is(other, ":"))
                && !matches!(before, [.., first, _, _] if is(first, "std") || is(first, "core"));
            if let TokenTree::Ident(name) = &rest[0] {
                self.calls.extend(is_call.then(|| name.to_string()));
                self.prefixes.extend(is_prefix.then(|| name.to_string()));
            }
        });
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
