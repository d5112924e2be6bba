//! The text that each mentioned token needs in a bundle.

use super::obstacles::refusal_at;
use super::relocation::Relocation;
use crate::code::paths::Import;
use crate::code::place::Place;
use crate::graph::{Origin, PROGRAM};
use crate::names::NodeId;
use crate::reach::{MacroOrigin, Meaning, Mention};
use common::Compiled;
use itertools::Itertools;
use std::collections::BTreeMap;

/// The text that one mention requires of its token.
struct Requirement {
    /// A text that has the right meaning. It is `None` if only the token as written has.
    text: Option<String>,
    /// Whether the token as written would have another.
    is_needed: bool,
}

impl Requirement {
    fn exactly(text: Option<String>) -> Self {
        Self { is_needed: text.is_some(), text }
    }
}

impl Relocation<'_> {
    /// Rewrites each mentioned token. A token in a macro has one text for all the calls, so it is an
    /// error if they require different ones.
    pub(super) fn rewrite_mentions(&mut self) -> Compiled<()> {
        let mut requirements: BTreeMap<&Place, Vec<Requirement>> = BTreeMap::new();
        for mention in &self.reach.mentions {
            requirements.entry(&mention.place).or_default().extend(self.requirement(mention));
        }
        for (place, requirements) in requirements
            .iter()
            .filter(|(_, requirements)| requirements.iter().any(|one| one.is_needed))
        {
            let Ok(Some(text)) = requirements.iter().map(|one| &one.text).all_equal_value() else {
                let cause = "this part of a macro means one thing in one crate that calls it, and another \
                    in the next; write `$crate` for the macro's own crate, and test no feature in it";
                return Err(refusal_at(self.reach.table.graph, place, cause));
            };
            self.changes.replace(place, text);
        }
        Ok(())
    }

    fn requirement(&mut self, Mention { node, meaning, .. }: &Mention) -> Option<Requirement> {
        let owner = self.reach.table[*node].owner;
        let if_moved = |text: String| Requirement::exactly((owner != PROGRAM).then_some(text));
        let own_path = self.path(owner);
        Some(match meaning {
            Meaning::OwnRoot => if_moved(own_path),
            Meaning::OwnVisibility => if_moved(format!("in {own_path}")),
            Meaning::FromRoot { name } => if_moved(format!(" {own_path}::{name}")),
            Meaning::MacroReexport => if_moved("pub(crate)".into()),
            Meaning::Feature { is_on } => Requirement::exactly(is_on.then(|| "all()".into())),
            Meaning::Crate { name, index, is_importable, import } => {
                let is_needed =
                    !self.give_name(*node, name, *index, *is_importable, import.as_ref());
                Requirement { text: Some(format!(" {}", self.path(*index))), is_needed }
            }
            Meaning::ExternCrate { name, index, is_renamed } => {
                Requirement::exactly(self.extern_crate(*node, name, *index, *is_renamed))
            }
            Meaning::Macro { name, origin, exporter } => {
                self.macro_name(owner, name, *origin, *exporter)
            }
            Meaning::CallOf { .. } | Meaning::Obstacle(_) | Meaning::IncludedDocs => return None,
        })
    }

    /// Returns what a macro's bare name requires. In the bundle, the name might find no macro, or one
    /// of the program's, which come first in the file.
    fn macro_name(
        &self,
        owner: usize,
        name: &str,
        origin: MacroOrigin,
        exporter: Option<usize>,
    ) -> Requirement {
        let start = match (exporter, origin) {
            (Some(index), _) => Some(self.path(index)),
            (None, MacroOrigin::Scope) => Some("self".into()),
            (None, MacroOrigin::Prelude) => Some("::std".into()),
            _ => None,
        };
        let is_needed = match origin {
            MacroOrigin::Above => false,
            MacroOrigin::ExportedOnly => true,
            _ => owner != PROGRAM && self.programs_macros.contains(name),
        };
        Requirement { text: start.map(|start| format!(" {start}::{name}")), is_needed }
    }

    /// Makes a crate's name usable in a node's module by adding an import, so that the author's text
    /// stays as it is. Every module sees a crate by its name, but only its parent sees a module so.
    /// Returns false if the path must be rewritten instead.
    fn give_name(
        &mut self,
        node: NodeId,
        name: &str,
        index: usize,
        is_importable: bool,
        import: Option<&Import>,
    ) -> bool {
        let table = self.reach.table;
        let module = table[node].module;
        let path = self.path(index);
        let is_in_root_module = module == PROGRAM && path == format!("crate::{name}");
        let whole = import
            .filter(|one| one.path.segments.len() == 1 && one.name.is_some() && !one.is_renamed);
        if path == format!("::{name}") || is_in_root_module && is_importable && whole.is_none() {
            return true;
        }
        let is_free = !table.defines(module, name) && table[module].made_by.is_none();
        if is_importable && is_free && whole.is_none() {
            self.imports.insert((module, name.into(), index));
            return true;
        }
        if let Some(leaf) = whole.and_then(|import| import.branches.last())
            && self.aliased.insert(leaf.clone())
        {
            // The program's root has the library's module under that name already.
            let is_twice = is_in_root_module && table[node].import.is_some();
            self.changes
                .replace(&leaf.after(), format!(" as {}", if is_twice { "_" } else { name }));
        }
        false
    }

    /// Returns the replacement for an `extern crate` line. Only at the root of a file could that import
    /// macros, or give a name to every module.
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
        if let Some(macro_use) = node.item.attribute("macro_use") {
            self.changes.replace(&macro_use.place, "#[allow(unused_imports)]");
            self.at_root.extend(
                (!is_inlined).then(|| format!("#[macro_use] extern crate {real_name} as _;\n")),
            );
        }
        let path = self.path(index?);
        let is_twice = node.module == PROGRAM && path == format!("crate::{name}");
        let alias = if is_twice { "_" } else { name };
        Some(if is_renamed { format!("use {path}") } else { format!("use {path} as {alias}") })
    }
}
