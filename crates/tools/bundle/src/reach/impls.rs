//! When an `impl` must stay. Nothing names one, and a program may still compile without it: a lost
//! `Drop` or a lost inherent method changes what it does.

use super::hidden_impls::HiddenImpls;
use super::scan::Scan;
use crate::code::item::Kind;
use crate::code::paths::Path;
use crate::code::tokens::Names;
use crate::graph::PROGRAM;
use crate::names::{NodeId, Table, Want};

/// The most aliases that are followed, one behind the other.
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
    /// Whether this `impl` must stay. `members` are the names that follow a `.` or a `::` in the code
    /// that stays.
    pub fn is_needed(&self, stays: impl Fn(NodeId) -> bool, members: &Names) -> bool {
        let all_stay =
            |needs: &[Vec<NodeId>]| needs.iter().all(|nodes| nodes.iter().any(|&id| stays(id)));
        let is_named = || self.members.as_ref().is_none_or(|own| !own.is_disjoint(members));
        all_stay(&self.needs) && (all_stay(&self.arguments) || is_named())
    }
}

pub fn of(table: &Table) -> Vec<Impl> {
    let hidden = HiddenImpls::new(table);
    let mut all = Vec::new();
    for node in (table.std + 1..table.nodes.len()).filter(|&id| table[id].owner != PROGRAM) {
        let item = &table[node].item;
        if let Some(header) = &item.syntax.header {
            let mut own = needs(table, &header.of_type, node, DEEPEST);
            let arguments = own.split_off(own.len().min(1));
            own.extend(needs(table, &header.of_trait, node, DEEPEST));
            all.push(Impl { node, needs: own, arguments, members: header.members.clone() });
        }
        let mut types = hidden.types_in(node);
        if table.is_opaque(node) {
            // Whatever `impl` it makes must be of one of the user's types or traits, which it then names.
            for (id, _) in Scan::of(table, node, &item.tokens).reached {
                types.extend(is_type(table, id).then_some(id));
                types.extend(needs(table, &table[id].item.syntax.aliased, id, DEEPEST).concat());
            }
        }
        if !types.is_empty() {
            all.push(Impl { node, needs: vec![types], arguments: Vec::new(), members: None });
        }
    }
    all
}

/// Resolves the user's types and traits among these paths, through aliases. An alias need not stay for
/// its `impl` to count, but the types behind it must.
fn needs(table: &Table, paths: &[Path], at: NodeId, depth: usize) -> Vec<Vec<NodeId>> {
    let mut all = Vec::new();
    for path in paths {
        match table.resolve(path, at, Want::Container).nodes[..] {
            [alias] if table[alias].item.kind == Kind::Alias && depth > 0 => {
                all.extend(needs(table, &table[alias].item.syntax.aliased, alias, depth - 1));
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
