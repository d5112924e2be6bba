//! The calls of macros in a node's code. What a call names is what its expansion names.

use super::mention::{MacroOrigin, Meaning};
use super::scan::Scan;
use crate::code::paths::{Path, name_of};
use crate::code::place::Place;
use crate::code::tokens::{is, is_block, names_after, names_in};
use crate::graph::PROGRAM;
use crate::macros::{DOLLAR_CRATE, Macro};
use crate::names::{NodeId, Want};
use proc_macro2::{Group, Ident, Span, TokenStream};
use std::rc::Rc;

const INCLUDING: [&str; 3] = ["include", "include_str", "include_bytes"];
/// The most nested calls that are expanded. Beyond that, a macro's whole body is scanned in place of
/// its expansion.
const DEEPEST: usize = 100;

impl Scan<'_> {
    /// Reads one call of a macro: finds the definitions that it may mean, and scans their expansions.
    pub(super) fn call(&mut self, path: &Path, arguments: &Group) {
        let table = self.table;
        let last = path.segments.last().expect("a path has a segment");
        let name = name_of(last);
        let is_bare = path.colons.is_none() && path.segments.len() == 1;
        let inner = self.macros.iter().rfind(|(own, _)| is_bare && *own == name);
        if let Some((_, rules)) = inner.cloned() {
            self.mention(
                last.span(),
                Meaning::Macro { name, origin: MacroOrigin::Above, exporter: None },
            );
            return self.expand(&rules, table[self.node].owner, arguments, last.span());
        }
        let defining_crate = self.crate_of_inner_call(last).filter(|_| is_bare);
        let from_root = Path {
            colons: None,
            segments: vec![Ident::new(DOLLAR_CRATE, last.span()), last.clone()],
        };
        let found =
            self.path(if defining_crate.is_some() { &from_root } else { path }, Want::Macro, None);
        let definitions: Vec<NodeId> =
            found.nodes.iter().copied().filter(|&id| table[id].rules.is_some()).collect();
        if is_bare {
            let exported = definitions
                .first()
                .filter(|&&id| table[id].item.attribute("macro_export").is_some());
            let exporter = defining_crate.or(exported.map(|&id| table[id].owner));
            let origin = if defining_crate.is_some() {
                MacroOrigin::ExportedOnly
            } else {
                self.origin(&name, exporter.is_some())
            };
            self.mention(last.span(), Meaning::Macro { name: name.clone(), origin, exporter });
        }
        for &definition in &definitions {
            // With `cfg`, several macros may have this name. The judge's build picks one, so all are
            // read.
            for other in table.with_shadowed_macros(definition) {
                self.reached.push((other, last.span()));
                if let Some(rules) = &table[other].rules {
                    self.expand(rules, table[other].owner, arguments, last.span());
                }
            }
        }
        if definitions.is_empty() {
            self.foreign_call(&name, last.span(), arguments);
        }
    }

    /// If a call stands in a macro with `local_inner_macros`, returns that macro's crate, in which the
    /// bare name is looked up.
    fn crate_of_inner_call(&self, name: &Ident) -> Option<usize> {
        let is_in = |id: &&NodeId| self.table[**id].item.place.contains(&Place::of(name.span()));
        self.table.with_local_inner_macros.iter().find(is_in).map(|&id| self.table[id].owner)
    }

    /// Works out how a bare name has led to its macro.
    fn origin(&self, name: &str, is_exported: bool) -> MacroOrigin {
        let table = self.table;
        let mut in_scope = table.lookup(table[self.node].module, name, self.node, Want::Macro);
        in_scope.add(self.by_local_imports(name, Want::Macro), &[]);
        match table.macro_in_text(name, self.node) {
            Some(_) => MacroOrigin::Above,
            None if !in_scope.nodes.is_empty() => MacroOrigin::Scope,
            None if is_exported => MacroOrigin::ExportedOnly,
            None => MacroOrigin::Prelude,
        }
    }

    /// Reads a call of a macro that the crate `owner` defines.
    fn expand(&mut self, rules: &Rc<Macro>, owner: usize, arguments: &Group, span: Span) {
        let table = self.table;
        let own = &table.graph.crates[owner];
        let edition = &table.graph.crates[PROGRAM].edition;
        let arguments = arguments.stream();
        let rule_in = |edition| rules.expand(&arguments, edition).map(|expansion| expansion.rule);
        if own.edition != *edition && rule_in(&own.edition) != rule_in(edition) {
            let conflict = table.graph.edition_conflict(own);
            let cause = format!("{conflict}\n    its macro would read this call in another way");
            self.mention(span, Meaning::Obstacle(cause));
        }
        self.mention(span, Meaning::CallOf { index: owner });
        // The items that this call makes are nodes of their own, and are scanned by themselves.
        if table[self.node].made.is_some() {
            return;
        }
        if rules.has_several_rules() {
            // If rustc takes another rule, the traits for that rule's methods must be in scope.
            let bodies = Vec::from_iter(rules.bodies());
            let members = &names_after(&bodies, &["."]) | &names_after(&bodies, &[":", ":"]);
            if members.contains("$") {
                self.members.extend(names_in(&Vec::from_iter(arguments.clone())));
            }
            self.members.extend(members);
        }
        let is_shallow = self.expanding < DEEPEST;
        let expansion = is_shallow.then(|| table.expand(rules, &arguments, &own.edition)).flatten();
        match expansion {
            Some(tokens) => self.read_expansion(tokens),
            // Without an expansion, the arguments and all the rules are scanned as they stand.
            None => {
                let arguments = Vec::from_iter(arguments);
                self.condition(&arguments);
                self.tokens(&arguments, Want::Any);
                if !self.read_whole.iter().any(|known| Rc::ptr_eq(known, rules)) {
                    self.read_whole.push(rules.clone());
                    self.read_expansion(rules.bodies());
                }
            }
        }
    }

    fn read_expansion(&mut self, tokens: TokenStream) {
        let tokens = Vec::from_iter(tokens);
        self.names.extend(names_in(&tokens));
        self.expanding += 1;
        self.tokens(&tokens, Want::Item);
        self.expanding -= 1;
    }

    /// Reads a call of one of `std`'s macros, or of an outside crate's.
    fn foreign_call(&mut self, name: &str, span: Span, arguments: &Group) {
        let tokens = Vec::from_iter(arguments.stream());
        let call = || format!("`{name}!({})`", arguments.stream());
        let variable = tokens.first().map(ToString::to_string).unwrap_or_default();
        let is_from_cargo = variable.starts_with("\"CARGO") || variable == "\"OUT_DIR\"";
        match name {
            "cfg" => return self.condition(&tokens),
            "cfg_select" => {
                self.is_conditional = true;
                // Each arm's condition ends at `=>`, and its code at a comma or with its block.
                for arm in tokens.split(|token| is(token, ",") || is_block(token)) {
                    self.condition(arm.split(|token| is(token, ">")).next().unwrap_or_default());
                }
            }
            "env" | "option_env" if is_from_cargo => {
                let cause = format!(
                    "only Cargo sets the variable in {}; put its value in the code",
                    call()
                );
                self.mention(span, Meaning::Obstacle(cause));
            }
            _ if INCLUDING.contains(&name) => {
                let cause = format!(
                    "a judge has no such file as {} names; put its contents in the code",
                    call()
                );
                self.mention(span, Meaning::Obstacle(cause));
            }
            _ => {}
        }
        self.tokens(&tokens, Want::Item);
    }
}
