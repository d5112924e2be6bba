//! The names that a module could lose without an error from rustc.
//!
//! If a constant or a unit variant goes, a pattern with its name becomes a new variable. If an item goes
//! that shadows another, the name means the other. So these stay if their name stands anywhere in code
//! that stays, whatever the resolver and the macro matcher have made of that code.

use super::found::{NodeId, Want};
use super::table::Table;
use crate::code::item::Kind;
use crate::code::tokens::{Names, is, is_keyword, names_in};
use itertools::Itertools;
use proc_macro2::TokenTree;
use std::collections::HashSet;

/// The names that every module has, and that a library may well define again.
const PRELUDE: &str = "Box Clone Default Drop Err From Into Iterator None Ok Option Ord Result Some \
    String ToString Vec drop size_of bool char f32 f64 i64 i128 str u32 u64 u128 usize";

/// Something in a module's scope that could be lost in silence.
pub struct Silent {
    /// Its name. A glob that may bring in any name has none.
    pub name: Option<String>,
    /// The nodes that keep it in scope.
    pub nodes: Vec<NodeId>,
}

impl Table<'_> {
    /// All such things in a module's scope, without those that only the `unused` imports bring in.
    pub fn silent_in(&self, module: NodeId, unused: &HashSet<NodeId>) -> Vec<Silent> {
        let globs = self.globs(module, unused);
        let sources = [module].into_iter().chain(globs.sources.iter().copied()).collect_vec();
        let has_unread_source = sources.iter().any(|&id| self[id].item.kind != Kind::Module);
        let providers = sources.iter().flat_map(|&id| self[id].scope.named.keys()).counts();
        let mut all = Vec::new();
        for &source in &sources {
            let scope = &self[source].scope;
            let routes = globs.routes_to(source);
            let mut add = |name: Option<&String>, id: NodeId| {
                // A call has no visibility of its own.
                let is_visible = self.is_visible(id, module) || self[id].made.is_some();
                if is_visible && !unused.contains(&id) {
                    all.push(Silent { name: name.cloned(), nodes: [&[id], &routes[..]].concat() });
                }
            };
            let may_shadow = |name: &String| {
                let has_rival = has_unread_source || providers.get(name) > Some(&1);
                source == module && has_rival || PRELUDE.split(' ').contains(&name.as_str())
            };
            for (name, ids) in &scope.named {
                let silent = ids.iter().filter(|&&id| may_shadow(name) || self.may_be_pattern(id));
                silent.for_each(|&id| add(Some(name), id));
            }
            for &call in &scope.calls {
                let code = self.code_of_any_rule(call);
                if (0..code.len()).any(|at| is_keyword(&code, at, &["use", "trait"])) {
                    add(None, call);
                }
                let mut names = defined_in(&code, &["const", "struct"], &self[call].item.tokens);
                names.retain(|name| !name.starts_with(char::is_lowercase));
                let others = defined_in(&code, &["fn", "type", "enum"], &[]);
                names.extend(others.into_iter().filter(may_shadow));
                names.iter().for_each(|name| add(Some(name), call));
            }
            let unread = scope.globs.iter().filter(|&&glob| self.leads_to_unknown_names(glob));
            unread.for_each(|&glob| add(None, glob));
        }
        all
    }

    /// Whether a node's bare name could be a pattern.
    fn may_be_pattern(&self, id: NodeId) -> bool {
        let item = &self[id].item;
        let Some(import) = &self[id].import else {
            let is_unit_struct =
                matches!(item.code(), [.., keyword, _, _] if is(keyword, "struct"));
            return item.kind == Kind::Value || is_unit_struct || self.is_opaque(id);
        };
        // The path of a variant ends at its enum, and that of anything in `std` at `std`.
        let own_name = import.path.names().pop().unwrap_or_default();
        let is_member = |&target: &NodeId| {
            self[target].item.name != own_name && !own_name.starts_with(char::is_lowercase)
        };
        let targets = self.follow(id, Want::Any).nodes;
        targets.is_empty() || targets.iter().any(|one| is_member(one) || self.may_be_pattern(*one))
    }

    /// Whether a glob is of `std`, or of something that the resolver has not found.
    fn leads_to_unknown_names(&self, glob: NodeId) -> bool {
        let targets = self.follow(glob, Want::Container).nodes;
        targets.is_empty() || targets.contains(&self.std)
    }

    /// The outermost tokens that a call could expand to, if the matcher has taken the wrong rule. They
    /// are those of its arguments, of every rule, and of the macros that these call.
    fn code_of_any_rule(&self, call: NodeId) -> Vec<TokenTree> {
        let (Some(rules), Some(syntax)) =
            (self.macro_with_choice(call), &self[call].item.syntax.call)
        else {
            return Vec::new();
        };
        let mut code = Vec::from_iter(syntax.tokens.clone().into_iter().chain(rules.bodies()));
        let mut called = Names::new();
        let mut at = 0;
        while let Some([name, bang]) = code.get(at..at + 2) {
            if is(bang, "!") && called.insert(name.to_string()) {
                let macros = self.macros.get(&name.to_string()).into_iter().flatten();
                code.extend(macros.flat_map(|rules| rules.bodies()));
            }
            at += 1;
        }
        code
    }
}

/// The names that follow these keywords. A macro's variable may be any name in its `arguments`.
fn defined_in(code: &[TokenTree], keywords: &[&str], arguments: &[TokenTree]) -> Names {
    let mut names = Names::new();
    for (at, name) in code.iter().skip(1).enumerate() {
        if is_keyword(code, at, keywords) {
            names.extend(names_in(if is(name, "$") {
                arguments
            } else {
                std::slice::from_ref(name)
            }));
        }
    }
    names
}
