//! Keeping the meaning of each token, once every crate is a module of one file.

use super::graph::{LIBRARY, Origin, PROGRAM};
use super::obstacles::refusal_at;
use crate::code::item::Kind;
use crate::code::paths::Import;
use crate::code::place::Place;
use crate::code::print::Changes;
use crate::code::tokens::Names;
use crate::names::NodeId;
use crate::reach::{MacroOrigin, Meaning, Mention, Reach};
use common::Compiled;
use std::collections::{BTreeMap, BTreeSet};

/// The module that holds the user's crates, unless the program has this name already.
const HOLDER: &str = "bundled";
/// What a crate's root may keep of its own attributes. The user's standards are not the judge's.
const KEPT_AT_ROOT: [&str; 3] = ["allow", "cfg", "doc"];
const STANDARDS: [&str; 3] = ["deny", "forbid", "warn"];

pub struct Relocation<'a> {
    pub(super) reach: &'a Reach<'a>,
    pub holder: String,
    pub changes: Changes,
    /// The lines that must stand at the root of the bundle.
    pub at_root: BTreeSet<String>,
    /// The names of the program's macros, which are in scope in all that follows it in the file.
    programs_macros: Names,
    /// The names of crates that each module is to import, with their indices.
    imports: BTreeSet<(NodeId, String, usize)>,
    /// The imports of whole crates that have been given an `as`.
    aliased: BTreeSet<Place>,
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

    /// A token of a macro has one text for all its calls, so they must agree on what that is.
    fn rewrite_mentions(&mut self) -> Compiled<()> {
        let mut rewritten: BTreeMap<&Place, Option<String>> = BTreeMap::new();
        for mention in &self.reach.mentions {
            if matches!(
                mention.meaning,
                Meaning::CallOf { .. } | Meaning::Obstacle(_) | Meaning::IncludedDocs
            ) {
                continue;
            }
            let text = self.rewritten(mention);
            if *rewritten.entry(&mention.place).or_insert_with(|| text.clone()) != text {
                let cause = "this part of a macro means one thing in one crate that calls it, and another \
                    in the next; write `$crate` for the macro's own crate, and test no feature in it";
                return Err(refusal_at(self.reach.table.graph, &mention.place, cause));
            }
        }
        for (place, text) in rewritten {
            if let Some(text) = text {
                self.changes.replace(place, text);
            }
        }
        Ok(())
    }

    /// What must stand in a mention's place, if that is something else.
    fn rewritten(&mut self, Mention { node, meaning, .. }: &Mention) -> Option<String> {
        let table = self.reach.table;
        let owner = table[*node].owner;
        let is_moved = owner != PROGRAM;
        let own_path = self.path(owner);
        match meaning {
            Meaning::Feature { is_on } => is_on.then(|| "all()".into()),
            Meaning::Crate { name, index, is_importable, import } => {
                self.crate_name(*node, name, *index, *is_importable, import.as_ref())
            }
            Meaning::ExternCrate { name, index, is_renamed } => {
                self.extern_crate(*node, name, *index, *is_renamed)
            }
            Meaning::Macro { name, origin } => {
                let is_hidden = is_moved && self.programs_macros.contains(name);
                let start = match *origin {
                    MacroOrigin::Lent(index) => self.path(index),
                    MacroOrigin::Scope(Some(index)) if is_hidden => self.path(index),
                    MacroOrigin::Scope(None) if is_hidden => "self".into(),
                    MacroOrigin::Prelude if is_hidden => "::std".into(),
                    _ => return None,
                };
                Some(format!(" {start}::{name}"))
            }
            _ if !is_moved => None,
            Meaning::OwnRoot => Some(own_path),
            Meaning::OwnVisibility => Some(format!("in {own_path}")),
            Meaning::FromRoot { name } => Some(format!(" {own_path}::{name}")),
            Meaning::MacroReexport => Some("pub(crate)".into()),
            Meaning::Gen => (table.graph.crates[PROGRAM].edition == "2024").then(|| "r#gen".into()),
            Meaning::CallOf { .. } | Meaning::Obstacle(_) | Meaning::IncludedDocs => None,
        }
    }

    /// Any module sees a crate by its bare name, but only its parent sees a module so. The module gets
    /// an import if it can have one, so that its author's text stays as it is.
    fn crate_name(
        &mut self,
        node: NodeId,
        name: &str,
        index: usize,
        is_importable: bool,
        import: Option<&Import>,
    ) -> Option<String> {
        let table = self.reach.table;
        let module = table[node].module;
        let path = self.path(index);
        let is_at_home = module == PROGRAM && path == format!("crate::{name}");
        let whole = import
            .filter(|one| one.path.segments.len() == 1 && one.name.is_some() && !one.is_renamed);
        if path == format!("::{name}") || is_at_home && is_importable && whole.is_none() {
            return None;
        }
        let is_free = !table.defines(module, name) && table[module].made_by.is_none();
        if is_importable && is_free && whole.is_none() {
            self.imports.insert((module, name.into(), index));
            return None;
        }
        if let Some(leaf) = whole.and_then(|import| import.branches.last())
            && self.aliased.insert(leaf.clone())
        {
            // The program's root has the library's module under that name already.
            let is_twice = is_at_home && table[node].import.is_some();
            self.changes
                .replace(&leaf.after(), format!(" as {}", if is_twice { "_" } else { name }));
        }
        Some(format!(" {path}"))
    }

    /// Only the root of a file may lend a crate's macros, or give its name to every module.
    fn extern_crate(
        &mut self,
        node: NodeId,
        name: &str,
        index: Option<usize>,
        is_renamed: bool,
    ) -> Option<String> {
        let table = self.reach.table;
        let node = &table[node];
        let used = index.map(|index| &table.graph.crates[index]);
        let is_inlined = used.is_some_and(|used| used.origin != Origin::Outside);
        let real_name = used.filter(|_| name != "self").map_or(name, |used| &used.name);
        if node.owner == PROGRAM && (index == Some(PROGRAM) || !is_inlined && real_name == name) {
            return None;
        }
        if let Some(lending) = node.item.attribute("macro_use") {
            self.changes.remove(&lending.place);
            self.at_root.extend(
                (!is_inlined).then(|| format!("#[macro_use] extern crate {real_name} as _;\n")),
            );
        }
        let path = self.path(index?);
        let is_twice = node.module == PROGRAM && path == format!("crate::{name}");
        let alias = if is_twice { "_" } else { name };
        Some(if is_renamed { format!("use {path}") } else { format!("use {path} as {alias}") })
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
                if is_one_of(&STANDARDS) || id < table.std && !is_one_of(&KEPT_AT_ROOT) {
                    self.changes.remove(&attribute.place);
                }
            }
            if id < table.std && has_alloc(id) && !has_alloc(PROGRAM) {
                self.at_root.insert("extern crate alloc;\n".into());
            }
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
