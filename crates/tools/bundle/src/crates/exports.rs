//! A crate's exported macros.
//!
//! `#[macro_export]` would put them at the root of the bundle, among the program's own. So each module
//! passes them on to its parent, in a small module of their own, until they reach the crate's root.

use super::relocation::Relocation;
use crate::code::cfg::Condition;
use crate::code::item::Kind;
use crate::code::place::Place;
use crate::code::tokens::{is, walk};
use crate::graph::PROGRAM;
use crate::names::NodeId;
use std::collections::{BTreeMap, BTreeSet};

/// The name of those small modules.
const EXPORTED: &str = "exported_macros";

impl Relocation<'_> {
    pub(super) fn export_macros(&mut self) {
        let table = self.reach.table;
        let mut passed: BTreeMap<NodeId, BTreeSet<String>> = BTreeMap::new();
        for &id in self.reach.kept.keys() {
            let node = &table[id];
            if node.owner == PROGRAM || table.is_foreign(id) || node.made_by.is_some() {
                continue;
            }
            self.move_dollar_crate(id);
            let export =
                node.item.attribute("macro_export").filter(|_| node.item.kind == Kind::MacroRules);
            let Some(export) = export else { continue };
            self.changes.remove(&export.place);
            let mut line = format!("{}pub(crate) use {}; ", self.conditions(id), node.item.name);
            for module in table.modules_around(id) {
                passed.entry(module).or_default().insert(line);
                let name = table[module]
                    .item
                    .code()
                    .iter()
                    .rev()
                    .nth(1)
                    .map(ToString::to_string)
                    .unwrap_or_default();
                line = format!(
                    "{}pub(crate) use super::{name}::{EXPORTED}::*; ",
                    self.conditions(module)
                );
            }
        }
        for (module, lines) in passed {
            self.append(
                module,
                &format!("pub(crate) mod {EXPORTED} {{ {}}} ", String::from_iter(lines)),
            );
            if module < table.std {
                self.append(module, &format!("pub(crate) use self::{EXPORTED}::*;\n"));
            }
        }
    }

    /// Rewrites `$crate` in a macro, since it would now mean the root of the bundle.
    fn move_dollar_crate(&mut self, id: NodeId) {
        let node = &self.reach.table[id];
        let path = self.path(node.owner);
        walk(&node.item.tokens, &mut |before, rest| {
            if is(&rest[0], "crate") && before.last().is_some_and(|last| is(last, "$")) {
                self.changes.replace(&Place::of(rest[0].span()), &path);
            }
        });
    }

    /// A node's `cfg` attributes, which its import needs too.
    fn conditions(&self, id: NodeId) -> String {
        let features = &self.reach.table.crate_of(id).features;
        let open = |condition| match condition {
            Condition::Open(open) => Some(format!("#[cfg({open})] ")),
            Condition::Known(_) => None,
        };
        self.reach.table[id]
            .item
            .attributes
            .iter()
            .filter_map(|one| open(one.condition(features)))
            .collect()
    }
}
