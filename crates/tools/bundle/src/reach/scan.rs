//! Finding the paths in one node's code. The scan works on tokens, since a macro's arguments have no
//! syntax tree.

use super::mention::{Meaning, Mention};
use crate::code::attribute::Attribute;
use crate::code::cfg::{Condition, evaluate};
use crate::code::item::Kind;
use crate::code::paths::{Path, name_of};
use crate::code::place::Place;
use crate::code::tokens::{Names, captured_by, flattened, inside, is};
use crate::macros::Macro;
use crate::names::{Found, NodeId, Table, Want};
use proc_macro2::{Delimiter, Ident, Spacing, Span, TokenTree};
use std::rc::Rc;

/// A `::` after one of these opens a path, although it follows a word.
const KEYWORDS: [&str; 17] = [
    "as", "break", "const", "dyn", "else", "for", "if", "impl", "in", "let", "match", "move",
    "mut", "return", "use", "where", "while",
];

pub struct Scan<'a> {
    /// The nodes that the code leads to, each with the path that does so.
    pub reached: Vec<(NodeId, Span)>,
    pub mentions: Vec<Mention>,
    /// The names after a `.` or a `::`.
    pub members: Names,
    /// The modules that its own `use` lines have a glob of.
    pub globbed: Vec<NodeId>,
    /// The identifiers that its macros bring in.
    pub names: Names,
    /// Whether some of it is compiled only on some judges.
    pub is_conditional: bool,
    pub(super) table: &'a Table<'a>,
    pub(super) node: NodeId,
    /// The node's own `use` lines and macros that are in scope.
    pub(super) imports: Vec<(Option<String>, Found)>,
    pub(super) macros: Vec<(String, Rc<Macro>)>,
    /// How many expansions the tokens stand in.
    pub(super) expanding: usize,
    /// The macros that could not be expanded, and whose whole bodies have been read.
    pub(super) read_whole: Vec<Rc<Macro>>,
    /// How many of the node's own inner modules the tokens stand in.
    pub(super) depth: usize,
}

impl<'a> Scan<'a> {
    pub fn of(table: &'a Table<'a>, node: NodeId, tokens: &[TokenTree]) -> Self {
        let mut scan = Self {
            reached: Vec::new(),
            mentions: Vec::new(),
            // `write!` calls this.
            members: ["write_fmt".into()].into(),
            globbed: Vec::new(),
            names: Names::new(),
            is_conditional: false,
            table,
            node,
            imports: Vec::new(),
            macros: Vec::new(),
            expanding: 0,
            read_whole: Vec::new(),
            depth: 0,
        };
        let own = &table[node];
        if !matches!(own.item.kind, Kind::Use | Kind::Module) {
            scan.tokens(tokens, Want::Item);
            return scan;
        }
        own.item.attributes.iter().for_each(|attribute| scan.attribute(attribute));
        let code = flattened(own.item.code());
        let keyword = code.iter().position(|word| is(word, "use") || is(word, "mod"));
        let visibility = &code[..keyword.unwrap_or(0)];
        scan.tokens(visibility, Want::Item);
        if let Some(import) = &own.import {
            let found = scan.import(import);
            let is_macro = found.nodes.iter().any(|&id| table[id].item.kind == Kind::MacroRules);
            if let ([public], true) = (visibility, is_macro) {
                scan.mention(public.span(), Meaning::MacroReexport);
            }
        }
        scan
    }

    pub(super) fn tokens(&mut self, tokens: &[TokenTree], want: Want) {
        let tokens = flattened(tokens);
        let lines = self.use_lines(&tokens);
        let mut at = 0;
        while at < tokens.len() {
            let line = lines.iter().find(|line| line.start == at);
            at += line
                .map_or_else(|| self.step(&tokens[..at], &tokens[at..], want), |line| line.len());
        }
    }

    /// Reads what `rest` starts with, and returns its number of tokens.
    fn step(&mut self, before: &[TokenTree], rest: &[TokenTree], want: Want) -> usize {
        match rest {
            [hash, ..] if is(hash, "#") => {
                let Some((attribute, length)) = Attribute::starting(rest) else { return 1 };
                self.attribute(&attribute);
                length
            }
            [keyword, _, TokenTree::Ident(name), TokenTree::Group(rules), ..]
                if is(keyword, "macro_rules") =>
            {
                self.macros.push((name_of(name), Macro::new(rules).into()));
                4
            }
            [first, second, TokenTree::Ident(name), next, ..]
                if is(first, "extern") && is(second, "crate") =>
            {
                self.extern_crate(&rest[..3], name, is(next, "as"));
                3
            }
            [keyword, scope @ TokenTree::Group(_), ..]
                if is(keyword, "pub") && is_only(scope, "crate") =>
            {
                self.mention(inside(scope)[0].span(), Meaning::OwnVisibility);
                2
            }
            [keyword, _, body @ TokenTree::Group(_), ..] if is(keyword, "mod") => {
                self.depth += 1;
                self.block(body, want);
                self.depth -= 1;
                3
            }
            [TokenTree::Ident(_), ..] => self.word(before, rest, want),
            [TokenTree::Literal(text), ..] => {
                for name in captured_by(text) {
                    let found = self.table.lookup(
                        self.table[self.node].module,
                        &name,
                        self.node,
                        Want::Item,
                    );
                    self.reach(&found, text.span());
                    self.reach(&self.by_local_imports(&name, Want::Item), text.span());
                }
                1
            }
            _ => {
                self.block(&rest[0], want);
                1
            }
        }
    }

    /// Reads a group. Its `use` lines and its macros end with it.
    fn block(&mut self, group: &TokenTree, want: Want) {
        let imports = self.imports.len();
        let macros = self.macros.len();
        self.tokens(&inside(group), want);
        self.imports.truncate(imports);
        self.macros.truncate(macros);
    }

    fn word(&mut self, before: &[TokenTree], rest: &[TokenTree], want: Want) -> usize {
        let (segments, length) = segments(rest);
        let follows = |word: &str| before.last().is_some_and(|last| is(last, word));
        let colons = before
            .len()
            .checked_sub(2)
            .filter(|&at| are_colons(&before[at..]))
            .map(|at| before[at].span());
        let is_field = follows(".") && !matches!(before, [.., first, _] if is(first, "."));
        let first_member = usize::from(colons.is_none() && !is_field);
        self.members.extend(segments[first_member..].iter().map(name_of));
        // What follows `>::` is a member, unless the `>` has closed something else.
        let is_member = is_field
            || colons.is_some() && segments.len() == 1 && follows_type(&before[..before.len() - 2]);
        if is_member || follows("fn") || follows("$") || follows("'") {
            return length;
        }
        let path = Path { colons, segments };
        match &rest[length..] {
            [bang, TokenTree::Group(arguments), ..]
                if is(bang, "!") && !KEYWORDS.iter().any(|word| is(&rest[0], word)) =>
            {
                self.call(&path, arguments);
                length + 2
            }
            [arguments, ..] if is(&rest[0], "cfg") || is(&rest[0], "cfg_attr") => {
                self.condition(&inside(arguments));
                length
            }
            _ => {
                self.path(&path, want, None);
                length
            }
        }
    }

    fn attribute(&mut self, attribute: &Attribute) {
        if let [name, terms] = &flattened(&attribute.parts)[..]
            && is(name, "cfg")
        {
            let features = &self.table.crate_of(self.node).features;
            self.is_conditional |=
                matches!(evaluate(&flattened(&inside(terms)), features), Condition::Open(_));
            self.condition(&inside(terms));
        } else if attribute.reads_docs_from_a_file() {
            let place = attribute.place.clone();
            self.mentions.push(Mention { place, node: self.node, meaning: Meaning::IncludedDocs });
        } else if !attribute.is("doc") {
            self.tokens(&attribute.parts, Want::Macro);
        }
    }

    pub(super) fn mention(&mut self, span: Span, meaning: Meaning) {
        self.mentions.push(Mention { place: Place::of(span), node: self.node, meaning });
    }
}

/// The names of the path that these tokens start with, and its number of tokens.
fn segments(tokens: &[TokenTree]) -> (Vec<Ident>, usize) {
    let mut names = Vec::new();
    let mut at = 0;
    while let Some(TokenTree::Ident(name)) = tokens.get(at) {
        names.push(name.clone());
        if !are_colons(&tokens[at + 1..]) || KEYWORDS.iter().any(|word| name == word) {
            break;
        }
        at += 3;
    }
    let length = 3 * names.len() - 2;
    (names, length)
}

/// Whether these tokens start with `::`.
fn are_colons(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [TokenTree::Punct(first), second, ..]
        if first.as_char() == ':' && first.spacing() == Spacing::Joint && is(second, ":"))
}

fn follows_type(before: &[TokenTree]) -> bool {
    before.last().is_some_and(|last| is(last, ">"))
}

fn is_only(group: &TokenTree, word: &str) -> bool {
    let is_parenthesized =
        matches!(group, TokenTree::Group(group) if group.delimiter() == Delimiter::Parenthesis);
    is_parenthesized && matches!(&inside(group)[..], [only] if is(only, word))
}
