//! Finding an `impl` inside a function, a constant or a macro. It acts everywhere, even if nothing calls
//! the function.
//!
//! Its header may rest on a `use` in its block, or on a macro's argument, and so it may not resolve for
//! certain. This module therefore goes by names alone: the `impl` may be for any of the user's types and
//! traits that has a name in its header.

use crate::code::item::Kind;
use crate::code::paths::{Path, name_of};
use crate::code::tokens::{
    Names, continues_path, flattened, inside, is, is_block, is_keyword, names_in, walk,
};
use crate::names::{NodeId, Table};
use proc_macro2::TokenTree;
use std::collections::HashMap;

/// After one of these, `impl` opens a type, as in `f: impl Fn()`.
const BEFORE_TYPES: [&str; 5] = [":", "&", "<", "=", "mut"];
const DEFINING: [&str; 4] = ["struct", "enum", "union", "trait"];

/// What some code holds.
#[derive(Clone, Default)]
struct Contents {
    /// The tokens of each header, without its parameters and its `where` clause.
    headers: Vec<Vec<TokenTree>>,
    /// The names of the macros that it calls.
    calls: Names,
    /// The names in the arguments of those calls.
    arguments: Names,
    /// The names in each `use` and each `type`. Any of them may stand for the others.
    synonyms: Vec<Names>,
}

pub struct HiddenImpls<'a> {
    table: &'a Table<'a>,
    /// The user's types and traits, by name.
    types: HashMap<&'a str, Vec<NodeId>>,
    /// What the rules of the macros of each name hold.
    macros: HashMap<&'a str, Contents>,
    /// The names that each alias, and each import with an `as`, stands for.
    meanings: HashMap<&'a str, Names>,
}

impl<'a> HiddenImpls<'a> {
    pub fn new(table: &'a Table<'a>) -> Self {
        let mut all =
            Self { table, types: HashMap::new(), macros: HashMap::new(), meanings: HashMap::new() };
        for (id, node) in table.nodes.iter().enumerate() {
            let name =
                node.import.as_ref().and_then(|one| one.name.as_ref()).unwrap_or(&node.item.name);
            let renamed = node.import.iter().filter(|one| one.is_renamed).map(|one| &one.path);
            for path in renamed.chain(&node.item.syntax.aliased) {
                all.meanings.entry(name).or_default().extend(Path::names(path).pop());
            }
            match node.item.kind {
                Kind::Type | Kind::Trait => all.types.entry(name).or_default().push(id),
                Kind::MacroRules => all.macros.entry(name).or_default().read(&node.item.tokens),
                _ => {}
            }
        }
        all
    }

    /// The types and traits for which a node may hold a hidden `impl`. For a header with no known
    /// name, the crate's root stands in, so that the node stays if its crate does.
    pub fn types_in(&self, node: NodeId) -> Vec<NodeId> {
        let item = &self.table[node].item;
        let is_expanded = self.table[node].made.is_some();
        let is_certain = is_expanded && self.table.macro_with_choice(node).is_none();
        if is_certain || matches!(item.kind, Kind::Module | Kind::Use | Kind::MacroRules) {
            return Vec::new();
        }
        let mut own = Contents::default();
        // An `impl` that is a node has been resolved, so only its body is left to read.
        let body = item.tokens.len().saturating_sub(1);
        own.read(if item.kind == Kind::Impl { &item.tokens[body..] } else { &item.tokens });
        let contents = self.with_macros(own);
        let mut types = Vec::new();
        for header in &contents.headers {
            let mut names = names_in(header);
            if has_variable(header) {
                names.extend(contents.arguments.iter().cloned());
            }
            let names = self.with_meanings(names, &contents.synonyms);
            // The expansion has its own nodes. The other rules count only where a loss would be silent.
            let is_inherent = !header.iter().any(|token| is(token, "for"));
            if is_expanded && !is_inherent && !names.contains("Drop") {
                continue;
            }
            let named = names.iter().filter_map(|name| self.types.get(&**name)).flatten();
            let named = Vec::from_iter(named.copied());
            if named.is_empty() && !has_variable(header) {
                types.push(self.table[node].owner);
            }
            types.extend(named);
        }
        types.sort_unstable();
        types
    }

    /// Adds what the macros hold that some code calls, and those that they call.
    fn with_macros(&self, mut contents: Contents) -> Contents {
        let mut done = Names::new();
        loop {
            let called = self.with_meanings(contents.calls.clone(), &contents.synonyms);
            let new = &called - &done;
            if new.is_empty() {
                return contents;
            }
            for rules in new.iter().filter_map(|name| self.macros.get(&**name)).cloned() {
                contents.headers.extend(rules.headers);
                contents.calls.extend(rules.calls);
                contents.arguments.extend(rules.arguments);
                contents.synonyms.extend(rules.synonyms);
            }
            done = called;
        }
    }

    /// These names, and all that they may stand for.
    fn with_meanings(&self, mut names: Names, synonyms: &[Names]) -> Names {
        let mut unread = Vec::from_iter(names.clone());
        while let Some(name) = unread.pop() {
            let local = synonyms.iter().filter(|line| line.contains(&name));
            let meanings = local.chain(self.meanings.get(&*name)).flatten();
            unread.extend(meanings.filter(|&one| names.insert(one.clone())).cloned());
        }
        names
    }
}

impl Contents {
    fn read(&mut self, tokens: &[TokenTree]) {
        for token in tokens {
            self.read_group(&inside(token), &Names::new());
        }
        self.read_calls(tokens);
    }

    /// Reads the tokens of one group. The groups around it define the types called `outer`.
    fn read_group(&mut self, tokens: &[TokenTree], outer: &Names) {
        let tokens = flattened(tokens);
        let mut inner = outer.clone();
        inner.extend(defined_types(&tokens));
        for (at, token) in tokens.iter().enumerate() {
            let (before, rest) = tokens.split_at(at);
            if let TokenTree::Group(_) = token {
                // A module does not see the names of the block around it.
                let is_module = matches!(before, [.., keyword, _] if is(keyword, "mod"));
                self.read_group(
                    &inside(token),
                    &if is_module { Names::new() } else { inner.clone() },
                );
            } else if is_keyword(&tokens, at, &["use", "type"]) {
                let line = rest[1..].split(|token| is(token, ";")).next().unwrap_or_default();
                self.synonyms.push(names_in(line));
            } else if is_keyword(&tokens, at, &["impl"]) && !opens_type(before) {
                // No other code can use an `impl` for a type that only this block knows.
                self.headers.extend(header(&rest[1..]).filter(|one| !names_one_of(one, &inner)));
            }
        }
        self.read_calls(&tokens);
    }

    fn read_calls(&mut self, tokens: &[TokenTree]) {
        for call in tokens.windows(3) {
            if let [TokenTree::Ident(name), bang, arguments @ TokenTree::Group(_)] = call
                && is(bang, "!")
            {
                self.calls.insert(name_of(name));
                self.arguments.extend(names_in(&inside(arguments)));
            }
        }
    }
}

fn defined_types(tokens: &[TokenTree]) -> impl Iterator<Item = String> {
    let keywords = (0..tokens.len()).filter(|&at| is_keyword(tokens, at, &DEFINING));
    keywords.filter_map(|at| Some(tokens[at + 1..].iter().find(|one| !is(one, "$"))?.to_string()))
}

fn opens_type(before: &[TokenTree]) -> bool {
    match before {
        [.., dash, arrow] if is(dash, "-") && is(arrow, ">") => true,
        [.., last] => BEFORE_TYPES.iter().any(|word| is(last, word)),
        [] => false,
    }
}

/// The trait and the type among the tokens after an `impl`, if a block follows them.
fn header(tokens: &[TokenTree]) -> Option<Vec<TokenTree>> {
    let end = tokens.iter().position(|token| is_block(token) || is(token, "where"))?;
    let mut depth = 0;
    let mut is_in_parameters = |&at: &usize| {
        let was_inside = depth > 0;
        let is_arrow = at > 0 && is(&tokens[at - 1], "-");
        depth += i32::from(is(&tokens[at], "<")) - i32::from(is(&tokens[at], ">") && !is_arrow);
        was_inside || depth > 0
    };
    let start = (0..end).find(|at| !is_in_parameters(at)).unwrap_or(0);
    Some(tokens[start..end].into())
}

/// Whether one of these names stands in a header, with no path before it.
fn names_one_of(header: &[TokenTree], names: &Names) -> bool {
    (0..header.len())
        .any(|at| names.contains(&header[at].to_string()) && !continues_path(&header[..at]))
}

fn has_variable(header: &[TokenTree]) -> bool {
    let mut has_dollar = false;
    walk(header, &mut |_, rest| has_dollar |= is(&rest[0], "$"));
    has_dollar
}
