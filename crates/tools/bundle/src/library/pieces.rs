//! The library's items at one level, as a tree of pieces of text, each with the comments above it.

use super::conditions::settle;
use super::imports::Import;
use super::marks::Marks;
use crate::code::file::File;
use crate::code::item::{Item, Kind};
use crate::code::tokens::{
    Names, continues_path, edited, is, names_in, starts_path, walk, without,
};
use itertools::Itertools;
use proc_macro2::TokenTree;

#[derive(Default)]
pub struct Piece {
    pub kind: Kind,
    /// The piece's name. For an `impl`, this is the name of its trait, if it has one.
    pub name: String,
    /// The piece's text. If it has members, this is only what comes before them.
    pub text: String,
    /// A module's opening comment.
    pub heading: String,
    pub members: Vec<Piece>,
    pub imports: Vec<Import>,
    /// Every identifier in `text`.
    pub names: Names,
    /// The names in the piece that may be those of a member of a type or a trait.
    pub calls: Names,
    /// The names that stand before `::` in a path, unless that starts in `std`.
    pub prefixes: Names,
    pub marks: Marks,
    pub is_kept: bool,
    /// Whether it is plain `pub`, so that a program may name it.
    is_public: bool,
}

/// The library as one module, for these features.
pub fn of(root: &Item, features: &[&str]) -> Piece {
    let mut library = Piece { kind: Kind::Module, ..Piece::default() };
    if let Some(file) = &root.file {
        library.fill(root, file, &[], features);
    }
    library
}

impl Piece {
    /// The piece for an item of this file, in the module at `path`.
    fn new(item: &Item, file: &File, path: &[String], features: &[&str]) -> Self {
        let has_members = matches!(item.kind, Kind::Module | Kind::Trait | Kind::Impl);
        let first = item.members.first().filter(|_| has_members && item.file.is_none());
        let start = item.extent.start;
        let end = first.map_or(item.extent.end, |member| member.extent.start);
        let tokens = &item.tokens[..item.tokens.len() - usize::from(first.is_some())];

        let edits = settle(tokens, file, features);
        let removals = edits.iter().filter(|(_, text)| text.is_empty());
        let removed = removals.map(|(range, _)| range.clone()).collect_vec();
        let edits =
            edits.into_iter().map(|(range, text)| (range.start - start..range.end - start, text));
        let text = edited(&file.text[start..end], edits.collect());
        let (marks, text) = Marks::take(&text.lines().collect_vec());

        let mut piece =
            Self { kind: item.kind, name: item.name.clone(), marks, text, ..Self::default() };
        piece.is_public =
            matches!(item.code(), [first, TokenTree::Ident(_), ..] if is(first, "pub"));
        piece.note_names(&without(tokens, &removed));
        piece.imports = Import::all_of(item, &piece.text, path);
        if item.file.is_some() {
            piece.text = piece.text.replace(";\n", " {\n");
        }
        if has_members {
            let own = (item.kind == Kind::Module).then(|| item.name.clone());
            let path = path.iter().cloned().chain(own).collect_vec();
            piece.fill(item, item.file.as_deref().unwrap_or(file), &path, features);
        }
        piece
    }

    /// Adds the members of an item, which lie in this file.
    fn fill(&mut self, item: &Item, file: &File, path: &[String], features: &[&str]) {
        if item.file.is_some() {
            let comments = file.text.lines().filter_map(|line| line.strip_prefix("//!"));
            self.heading = comments.map(|comment| format!("//{comment}\n")).collect();
        }
        let members = item.members.iter();
        let members = members.filter(|one| one.kind != Kind::ExternCrate && !one.is_off(features));
        self.members = members.map(|member| Self::new(member, file, path, features)).collect();
    }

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
        self.kind == Kind::Module && self.is_public
    }

    /// The modules that code outside the imports names in a path.
    pub fn named_modules(&self) -> Names {
        let code = self.all().into_iter().filter(|piece| piece.kind != Kind::Use);
        code.flat_map(|piece| piece.prefixes.clone()).collect()
    }

    /// This piece and all below it.
    pub fn all(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.members.iter().flat_map(Self::all)).collect()
    }
}
