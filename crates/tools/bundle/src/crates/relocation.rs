//! Keeping the meaning of each token, once every crate is a module of one file.

use crate::code::item::Kind;
use crate::code::place::Place;
use crate::code::print::Changes;
use crate::code::tokens::{Names, is, walk};
use crate::graph::{LIBRARY, Origin, PROGRAM};
use crate::names::NodeId;
use crate::reach::Reach;
use common::Compiled;
use std::collections::BTreeSet;

/// The module that holds the user's crates, unless the program has this name already.
const HOLDER: &str = "bundled";
/// The inner attributes that a crate's root keeps when it becomes a module.
const KEPT_AT_ROOT: [&str; 3] = ["allow", "cfg", "doc"];
const LINT_LEVELS: [&str; 3] = ["deny", "forbid", "warn"];

pub struct Relocation<'a> {
    pub(super) reach: &'a Reach<'a>,
    pub holder: String,
    pub changes: Changes,
    /// The lines that must stand at the root of the bundle.
    pub at_root: BTreeSet<String>,
    /// The names of the program's macros, which are in scope in all that follows it in the file.
    pub(super) programs_macros: Names,
    /// The names of crates that each module is to import, with their indices.
    pub(super) imports: BTreeSet<(NodeId, String, usize)>,
    /// The imports of whole crates that have been given an `as`.
    pub(super) aliased: BTreeSet<Place>,
}

impl<'a> Relocation<'a> {
    /// Adds its edits to these `changes`.
    pub fn new(reach: &'a Reach<'a>, changes: Changes) -> Compiled<Self> {
        let table = reach.table;
        let mut holder = HOLDER.to_owned();
        while reach.names[PROGRAM].contains(&holder) {
            holder += "_";
        }
        let macros = table
            .nodes
            .iter()
            .filter(|node| node.owner == PROGRAM && node.item.kind == Kind::MacroRules);
        let programs_macros = macros.map(|node| node.item.name.clone()).collect();
        let mut relocation = Self {
            reach,
            holder,
            changes,
            at_root: BTreeSet::new(),
            programs_macros,
            imports: BTreeSet::new(),
            aliased: BTreeSet::new(),
        };
        relocation.rewrite_mentions()?;
        relocation.move_attributes();
        relocation.export_macros();
        relocation.escape_gen();
        for (module, name, index) in std::mem::take(&mut relocation.imports) {
            let path = relocation.path(index);
            let alias = if path.ends_with(&format!("::{name}")) {
                String::new()
            } else {
                format!(" as {name}")
            };
            let allowance =
                if table[module].owner == PROGRAM { "#[allow(unused_imports)] " } else { "" };
            let end = if table[module].item.file.is_some() { "\n" } else { " " };
            relocation.append(module, &format!("{allowance}use {path}{alias};{end}"));
        }
        Ok(relocation)
    }

    fn move_attributes(&mut self) {
        let table = self.reach.table;
        let has_alloc = |root: NodeId| {
            table[root]
                .item
                .members
                .iter()
                .any(|item| item.kind == Kind::ExternCrate && item.name == "alloc")
        };
        for id in self
            .reach
            .kept
            .keys()
            .copied()
            .filter(|&id| table[id].owner != PROGRAM && !table.is_foreign(id))
        {
            let item = &table[id].item;
            for attribute in item.attributes.iter().filter(|one| one.is_inner) {
                let is_one_of = |names: &[&str]| names.iter().any(|name| attribute.is(name));
                if is_one_of(&LINT_LEVELS) || id < table.std && !is_one_of(&KEPT_AT_ROOT) {
                    self.changes.remove(&attribute.place);
                }
            }
            if id < table.std && has_alloc(id) && !has_alloc(PROGRAM) {
                self.at_root.insert("extern crate alloc;\n".into());
            }
        }
    }

    /// Edition 2024 has taken the name `gen`. `r#gen` is the same name in every edition.
    fn escape_gen(&mut self) {
        let table = self.reach.table;
        let is_older =
            |&&id: &&NodeId| !table.is_foreign(id) && *table.crate_of(id).edition < *"2024";
        for &id in self
            .reach
            .kept
            .keys()
            .filter(|_| table.graph.crates[PROGRAM].edition == "2024")
            .filter(is_older)
        {
            walk(&table[id].item.tokens, &mut |_, rest| {
                if is(&rest[0], "gen") && table[id].made_by.is_none() {
                    self.changes.replace(&Place::of(rest[0].span()), "r#gen");
                }
            });
        }
    }

    /// Adds text at the end of a module, where it moves no line.
    pub(super) fn append(&mut self, module: NodeId, text: &str) {
        if let Some(body) = &self.reach.table[module].item.body {
            self.changes.replace(&body.after(), text);
        }
    }

    /// The name of a crate's module. Two packages may have one name.
    pub fn module_name(&self, index: usize) -> String {
        let crates = &self.reach.table.graph.crates;
        let name = &crates[index].name;
        let has_namesake =
            (1..index).any(|other| crates[other].name == *name && self.reach.has(other));
        if has_namesake { format!("{name}_{index}") } else { name.clone() }
    }

    pub(super) fn path(&self, index: usize) -> String {
        let own = &self.reach.table.graph.crates[index];
        match own.origin {
            _ if index == PROGRAM => "crate".into(),
            Origin::Local => format!("crate::{}::{}", self.holder, self.module_name(index)),
            Origin::Library => format!("crate::{LIBRARY}"),
            Origin::Outside => format!("::{}", own.name),
        }
    }
}
