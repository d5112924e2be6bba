//! When an `impl` must stay. Nothing names one, and a program may still compile without it: a lost
//! `Drop` or a lost inherent method changes what it does.

use super::scan::Scan;
use crate::code::item::{Item, Kind};
use crate::code::nested::Header;
use crate::code::paths::Path;
use crate::code::tokens::{Names, names_after};
use crate::graph::PROGRAM;
use crate::names::{NodeId, Table, Want};
use quote::quote;

/// So deep are aliases, and calls inside the expansions of calls, followed.
const DEEPEST: usize = 8;

pub struct Impl {
    /// The node that is or holds it.
    pub node: NodeId,
    /// For each of the user's types and traits in its header, the nodes that this may be.
    pub needs: Vec<Vec<NodeId>>,
    /// The same for its type's arguments. `Graph::new()` may choose `impl Graph<Edge>` and name no `Edge`,
    /// so these need not stay if one of its `members` is named.
    arguments: Vec<Vec<NodeId>>,
    members: Option<Names>,
}

impl Impl {
    /// Whether it must stay, if the code that stays has these names after a `.` or a `::`.
    pub fn is_needed(&self, stays: impl Fn(NodeId) -> bool, members: &Names) -> bool {
        let all_stay =
            |needs: &[Vec<NodeId>]| needs.iter().all(|nodes| nodes.iter().any(|&id| stays(id)));
        let is_named = || self.members.as_ref().is_none_or(|own| !own.is_disjoint(members));
        all_stay(&self.needs) && (all_stay(&self.arguments) || is_named())
    }
}

pub fn of(table: &Table) -> Vec<Impl> {
    let mut all = Vec::new();
    for node in (table.std + 1..table.nodes.len()).filter(|&id| table[id].owner != PROGRAM) {
        let item = &table[node].item;
        if table.is_opaque(node) {
            // Whatever `impl` it makes must be of one of the user's types or traits, which it then names.
            let named = Scan::of(table, node, &item.tokens).reached.into_iter().map(|(id, _)| id);
            let needs = vec![named.filter(|&id| is_type(table, id)).collect()];
            all.push(Impl { node, needs, arguments: Vec::new(), members: None });
        } else if table[node].made.is_none() {
            for header in headers(table, item, node, &Names::new(), DEEPEST) {
                let mut own = needs(table, &header.of_type, node, DEEPEST);
                let arguments = own.split_off(own.len().min(1));
                own.extend(needs(table, &header.of_trait, node, DEEPEST));
                if item.kind == Kind::Impl || !own.is_empty() {
                    all.push(Impl { node, needs: own, arguments, members: header.members });
                }
            }
        }
    }
    all
}

/// The headers in an item, but for those of a type that is defined in there too.
fn headers(table: &Table, item: &Item, at: NodeId, outer: &Names, depth: usize) -> Vec<Header> {
    let is_one_impl = item.kind == Kind::Impl && item.nested.impls.len() == 1;
    if item.nested.calls.is_empty() && (is_one_impl || item.nested.impls.is_empty()) {
        return item.nested.impls.clone();
    }
    let mut inner = outer.clone();
    for keyword in ["struct", "enum", "union", "trait"] {
        inner.extend(names_after(item.code().get(2..).unwrap_or_default(), &[keyword]));
    }
    let mut all = item.nested.impls.clone();
    let own = usize::from(item.kind == Kind::Impl);
    let mut nested = all.split_off(own);
    let is_inner = |path: &Path| inner.contains(&path.names()[0]);
    nested.retain(|header| !header.of_type.iter().chain(&header.of_trait).any(is_inner));
    all.extend(nested);
    for call in item.nested.calls.iter().filter(|_| depth > 0) {
        if let Some(tokens) = table.expansion_of(call, at)
            && let Ok(function) = syn::parse2(quote!(fn expansion() { #tokens }))
        {
            all.extend(headers(table, &Item::new(function), at, &inner, depth - 1));
        }
    }
    all
}

/// An alias need not stay for its `impl` to count, but the types behind it must.
fn needs(table: &Table, paths: &[Path], at: NodeId, depth: usize) -> Vec<Vec<NodeId>> {
    let mut all = Vec::new();
    for path in paths {
        match table.resolve(path, at, Want::Container).nodes[..] {
            [alias] if table[alias].item.kind == Kind::Alias && depth > 0 => {
                all.extend(needs(table, &table[alias].item.nested.aliased, alias, depth - 1));
            }
            ref nodes if !nodes.is_empty() && nodes.iter().all(|&id| is_type(table, id)) => {
                all.push(nodes.into())
            }
            _ => {}
        }
    }
    all
}

fn is_type(table: &Table, id: NodeId) -> bool {
    matches!(table[id].item.kind, Kind::Type | Kind::Trait)
}
