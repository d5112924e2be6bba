//! Where the bytes of a bundle go, for when nothing fits.

use crate::code::item::Kind;
use crate::code::place::Place;
use crate::code::tokens::{is, walk};
use crate::graph::PROGRAM;
use crate::names::{NodeId, Table};
use crate::reach::Reach;
use itertools::Itertools;
use proc_macro2::TokenTree;
use std::cmp::Reverse;

const MOST_LISTED: usize = 8;

/// Returns a line for each of the largest modules of the user's crates, with the code that leads to it.
pub fn largest_modules(reach: &Reach) -> String {
    let items = reach.kept.keys().copied().filter(|&id| is_library_item(reach.table, id));
    let mut modules = Vec::new();
    for (module, items) in items.into_group_map_by(|&id| reach.table[id].module) {
        let bytes: usize = items.iter().map(|&id| size(reach, id)).sum();
        modules.push((bytes, module, items));
    }
    modules.sort_by_key(|&(bytes, module, _)| (Reverse(bytes), module));

    let mut lines = String::new();
    for (bytes, module, items) in modules.into_iter().take(MOST_LISTED) {
        let path = path_of(reach.table, module);
        let cause = match first_use(reach, &items) {
            Some(place) => format!("used at {}", reach.table.graph.shown(&place)),
            None => "for a trait or an impl".into(),
        };
        lines += &format!("\n{bytes:>9} bytes in {path}, {cause}");
    }
    lines
}

/// Whether a node is an item that is written out in one of the user's crates, other than the program.
fn is_library_item(table: &Table, id: NodeId) -> bool {
    let node = &table[id];
    let is_crate_root = id <= table.std;
    let is_code = !matches!(node.item.kind, Kind::Module | Kind::Use);
    !is_crate_root && is_code && node.owner != PROGRAM && node.made_by.is_none()
}

/// Returns a module's path, such as `algo::graph::flow`.
fn path_of(table: &Table, module: NodeId) -> String {
    let inner_first = [module].into_iter().chain(table.modules_around(module));
    let below_root = inner_first.filter(|&id| id > table.std);
    let mut names = below_root.map(|id| &table[id].item.name).collect_vec();
    names.push(&table.crate_of(module).name);
    names.iter().rev().join("::")
}

/// Returns the first path outside these items that keeps one of them in the bundle.
fn first_use(reach: &Reach, items: &[NodeId]) -> Option<Place> {
    let is_inside =
        |place: &Place| items.iter().any(|&id| reach.table[id].item.place.contains(place));
    let mut uses = items.iter().filter_map(|id| reach.kept[id]).map(Place::of);
    uses.find(|place| !is_inside(place))
}

/// About how long a node is without its comments and its spacing.
fn size(reach: &Reach, id: NodeId) -> usize {
    let mut size = 0;
    walk(&reach.live_tokens(id), &mut |before, rest| {
        let is_doc = matches!(before, [name, _] if is(name, "doc"));
        size += match &rest[0] {
            TokenTree::Group(_) => 2,
            _ if is_doc => 0,
            token => token.to_string().len(),
        };
    });
    size
}
