//! What a module's code may use without naming it: the methods of the traits that are in scope.

use super::found::{NodeId, Want};
use super::table::Table;
use crate::code::item::Kind;
use crate::code::tokens::{Names, names_after};
use crate::graph::Origin;
use std::collections::HashSet;

/// A trait or a glob in a module's scope, which code can use without naming it.
pub struct ImplicitUse {
    /// The nodes that must stay if it is used.
    pub nodes: Vec<NodeId>,
    /// The names of its members. They are not known for a trait or a glob of a crate that is not read.
    pub members: Option<Names>,
}

impl Table<'_> {
    /// All such things in a module's scope, without those that only the `unused` imports bring in.
    pub fn implicit_uses_in(&self, module: NodeId, unused: &HashSet<NodeId>) -> Vec<ImplicitUse> {
        let mut all = Vec::new();
        let globs = self.globs(module, unused);
        for &inner in [module].iter().chain(&globs.sources) {
            let route = globs.routes_to(inner);
            let with_route = |nodes: &[NodeId]| [nodes, &route].concat();
            if self[inner].item.kind != Kind::Module && !self.is_proc_macro(inner) {
                all.push(ImplicitUse { nodes: with_route(&[inner]), members: None });
            }
            for (name, ids) in &self[inner].scope.named {
                for &id in
                    ids.iter().filter(|&&id| self.is_visible(id, module) && !unused.contains(&id))
                {
                    let import = self.follow(id, Want::Container);
                    for &meant in import.nodes.iter().chain([&id]) {
                        if self.may_be_trait(meant, name) {
                            all.push(ImplicitUse {
                                nodes: with_route(&[id, meant]),
                                members: self.members_of(meant),
                            });
                        }
                    }
                }
            }
        }
        all
    }

    fn may_be_trait(&self, id: NodeId, name: &str) -> bool {
        if !self.is_foreign(id) {
            let item = &self[id].item;
            return item.kind == Kind::Trait
                || self.is_opaque(id) && names_after(&item.tokens, &["trait"]).contains(name);
        }
        // The library's traits have no methods for a program to call.
        let is_library = self.graph.crates.get(id).is_some_and(|own| own.origin == Origin::Library);
        !is_library && !name.starts_with(char::is_lowercase)
    }

    fn members_of(&self, id: NodeId) -> Option<Names> {
        let item = &self[id].item;
        let are_known =
            item.kind == Kind::Trait && item.members.iter().all(|one| one.kind != Kind::MacroCall);
        are_known.then(|| item.members.iter().map(|member| member.name.clone()).collect())
    }
}
