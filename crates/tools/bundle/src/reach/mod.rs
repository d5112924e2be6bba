//! What a program needs of the user's crates.
//!
//! All of the program stays. `scan` reads the paths in each node that stays, and what they lead to stays
//! too. So does each `impl` whose types and trait all stay (`impls`, `hidden_impls`), and each item
//! that could be lost without an error, if its name is used. On the way, `scan` notes each
//! token that would mean something else in one file (`mention`).

mod calls;
mod features;
mod hidden_impls;
mod impls;
mod mention;
mod paths;
mod scan;
#[cfg(test)]
mod tests;

pub use mention::{MacroOrigin, Meaning, Mention};

use crate::code::attribute::switch_off;
use crate::code::conditional::Conditional;
use crate::code::item::Kind;
use crate::code::place::Place;
use crate::code::tokens::{Names, names_in, without};
use crate::graph::PROGRAM;
use crate::names::{ImplicitUse, NodeId, Silent, Table, Want};
use impls::Impl;
use itertools::Itertools;
use proc_macro2::{Span, TokenTree};
use scan::Scan;
use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::rc::Rc;

/// An item with one of these attributes acts although nothing names it.
const ACTING_UNNAMED: [&str; 6] =
    ["global_allocator", "no_mangle", "used", "export_name", "link_section", "unsafe"];

/// The code that rustc has found unused. It is left out even if a path seems to lead to it.
#[derive(Clone, Default, PartialEq)]
pub struct Unused {
    /// The places of methods.
    pub methods: HashSet<Place>,
    pub imports: HashSet<NodeId>,
}

pub struct Reach<'a> {
    pub table: &'a Table<'a>,
    pub unused: Unused,
    /// The nodes that stay, each with where the path is that first led to it.
    pub kept: BTreeMap<NodeId, Option<Span>>,
    pub mentions: Vec<Mention>,
    /// For each crate, the identifiers in its code that stays.
    pub names: Vec<Names>,
    /// The identifiers in code that only some judges compile.
    pub conditional_names: Names,
    /// The modules that such code stands in.
    pub conditional_modules: HashSet<NodeId>,
    impls: Rc<[Impl]>,
    /// The identifiers in code that stays, apart from those that an import does not take.
    used_names: Names,
    unread: VecDeque<NodeId>,
    /// For each module, the names that its code has after a `.` or a `::`.
    members: HashMap<NodeId, Names>,
}

impl<'a> Reach<'a> {
    /// Unless it `is_pruned`, all the code of every crate stays.
    pub fn new(table: &'a Table<'a>, is_pruned: bool) -> Self {
        table.renew_budget();
        Self::with(table, impls::of(table).into(), Unused::default(), is_pruned)
    }

    /// What stays if this `unused` code is left out.
    pub fn without(&self, unused: Unused) -> Self {
        Self::with(self.table, self.impls.clone(), unused, true)
    }

    fn with(table: &'a Table<'a>, impls: Rc<[Impl]>, unused: Unused, is_pruned: bool) -> Self {
        let mut reach = Self {
            table,
            unused,
            kept: BTreeMap::new(),
            mentions: Vec::new(),
            names: vec![Names::new(); table.std],
            conditional_names: Names::new(),
            conditional_modules: HashSet::new(),
            impls,
            used_names: Names::new(),
            unread: VecDeque::new(),
            members: HashMap::new(),
        };
        table.renew_budget();
        for id in (0..table.nodes.len()).filter(|&id| !table.is_foreign(id)) {
            if table[id].owner == PROGRAM || !is_pruned {
                reach.keep(id, None);
            }
        }
        reach.spread();
        reach
    }

    pub fn has(&self, id: NodeId) -> bool {
        self.kept.contains_key(&id)
    }

    fn spread(&mut self) {
        let mut traits = HashMap::new();
        let mut silent = HashMap::new();
        while !self.unread.is_empty() {
            while let Some(id) = self.unread.pop_front() {
                self.read(id);
            }
            let in_scope = [self.needed_traits(&mut traits), self.guarded(&mut silent)].concat();
            let wanted = in_scope.into_iter().map(|id| (id, None)).chain(self.needed_impls());
            for (id, cause) in wanted.sorted_by_key(|(id, _)| *id) {
                self.keep(id, cause);
            }
        }
    }

    /// The nodes that keep a trait in scope where one of its methods is named. `known` caches each
    /// module's scope.
    fn needed_traits(&self, known: &mut HashMap<NodeId, Vec<ImplicitUse>>) -> Vec<NodeId> {
        let mut nodes = Vec::new();
        for (&module, members) in &self.members {
            let in_scope = || self.table.implicit_uses_in(module, &self.unused.imports);
            for implicit in known.entry(module).or_insert_with(in_scope) {
                if implicit.members.as_ref().is_none_or(|own| !own.is_disjoint(members)) {
                    nodes.extend(&implicit.nodes);
                }
            }
        }
        nodes
    }

    /// The nodes that stay because their loss might be silent. `known` caches each module's scope.
    fn guarded(&self, known: &mut HashMap<NodeId, Vec<Silent>>) -> Vec<NodeId> {
        let mut nodes = Vec::new();
        for &module in self.kept.keys().filter(|&&id| self.table[id].item.kind == Kind::Module) {
            let in_scope = || self.table.silent_in(module, &self.unused.imports);
            for silent in known.entry(module).or_insert_with(in_scope) {
                if silent.name.as_ref().is_none_or(|name| self.used_names.contains(name)) {
                    nodes.extend(&silent.nodes);
                }
            }
        }
        nodes
    }

    /// The nodes that are or hold a needed `impl`, each with a path that leads to its type.
    fn needed_impls(&self) -> Vec<(NodeId, Option<Span>)> {
        let all_members = self.members.values().flatten().cloned().collect();
        let is_needed = |one: &&Impl| {
            self.has(self.table[one.node].owner) && one.is_needed(|id| self.has(id), &all_members)
        };
        let cause = |one: &Impl| one.needs.iter().flatten().find_map(|id| *self.kept.get(id)?);
        self.impls.iter().filter(is_needed).map(|one| (one.node, cause(one))).collect()
    }

    fn keep(&mut self, id: NodeId, cause: Option<Span>) {
        if self.has(id) {
            return;
        }
        self.kept.insert(id, cause);
        if self.table.is_foreign(id) {
            return;
        }
        self.unread.push_back(id);
        // A call stays whole, with all that it makes.
        let node = &self.table[id];
        for &other in node.made.iter().flatten().chain(&node.made_by).chain([&node.module]) {
            self.keep(other, cause);
        }
        if id < self.table.std {
            let own = (0..self.table.nodes.len()).filter(|&other| self.table[other].owner == id);
            for other in own.filter(|&other| self.acts_without_name(other)).collect_vec() {
                self.keep(other, cause);
            }
        }
    }

    /// Whether a node must stay just because its crate does.
    fn acts_without_name(&self, id: NodeId) -> bool {
        let has = |name: &str| self.table[id].item.attribute(name).is_some();
        // Nothing tells which macros an outside crate has.
        let is_foreign = || {
            self.table
                .follow(id, Want::Container)
                .nodes
                .iter()
                .any(|&root| self.table.is_foreign(root))
        };
        ACTING_UNNAMED.into_iter().any(has) || has("macro_use") && is_foreign()
    }

    fn read(&mut self, id: NodeId) {
        let node = &self.table[id];
        let tokens = self.live_tokens(id);
        let mut scan = Scan::of(self.table, id, &tokens);
        // Code that is switched off may stay in the text, and must then stay off.
        let off = self.switched_off_in(id).into_iter().map(|one| &one.attributes);
        for attribute in off.chain(node.off.iter().map(|item| &item.attributes)).flatten() {
            scan.condition(&attribute.parts);
        }
        let names = &names_in(&tokens) | &scan.names;
        let is_in_conditional = self
            .table
            .modules_around(id)
            .any(|module| self.table[module].item.attribute("cfg").is_some());
        if scan.is_conditional || is_in_conditional {
            self.conditional_names.extend(names.iter().cloned());
            self.conditional_modules.insert(node.module);
        }
        match &node.import {
            Some(import) => self.used_names.extend(import.path.names()),
            None => self.used_names.extend(names.iter().map(|name| name.replace("r#", ""))),
        }
        self.names[node.owner].extend(names);
        if !matches!(
            node.item.kind,
            Kind::Module | Kind::Use | Kind::ExternCrate | Kind::MacroRules
        ) {
            for module in scan.globbed.into_iter().chain([node.module]) {
                self.members.entry(module).or_default().extend(scan.members.iter().cloned());
            }
        }
        self.mentions.extend(scan.mentions);
        scan.reached.retain(|(reached, _)| !self.unused.imports.contains(reached));
        for (reached, span) in scan.reached {
            // An import tells less of why its target stays than the code that uses the import.
            let through = self.kept[&id].filter(|_| node.import.is_some());
            self.keep(reached, through.or(Some(span)));
        }
    }

    fn switched_off_in(&self, id: NodeId) -> Vec<&'a Conditional> {
        let node = &self.table[id];
        let own = self.table.crate_of(id);
        let is_written = node.made_by.is_none() && node.item.kind != Kind::Module;
        let file = own.tree.file_of(&node.item.place).filter(|_| is_written);
        let inner = file
            .iter()
            .flat_map(|file| &file.conditionals)
            .filter(|one| node.item.place.contains(&one.place));
        inner.filter(|one| switch_off(&one.attributes, &own.features)).collect()
    }

    /// The places inside a node of what is switched off or unused.
    pub fn left_out_of(&self, id: NodeId) -> Vec<Place> {
        let off = self.switched_off_in(id).into_iter().map(|one| one.place.clone());
        let members = self.table[id].item.members.iter();
        let unused = members.filter(|member| self.unused.methods.contains(&member.place));
        off.chain(unused.map(|member| member.place.at(member.extent.clone()))).collect()
    }

    /// Returns the node's tokens, without disabled code and unused methods.
    pub fn live_tokens(&self, id: NodeId) -> Vec<TokenTree> {
        let left_out = self.left_out_of(id).iter().map(Place::range).collect_vec();
        without(&self.table[id].item.tokens, &left_out)
    }
}
