//! Where the bytes of a bundle go, for when nothing fits.

use crate::code::item::Kind;
use crate::code::place::Place;
use crate::code::tokens::{is, walk};
use crate::graph::PROGRAM;
use crate::names::NodeId;
use crate::reach::Reach;
use itertools::Itertools;
use proc_macro2::TokenTree;
use std::cmp::Reverse;

const MOST_LISTED: usize = 8;

/// A line for each of the largest modules of the user's crates, with the code that leads to it.
pub fn largest_modules(reach: &Reach) -> String {
    let table = reach.table;
    let is_listed = |&id: &NodeId| {
        let node = &table[id];
        id > table.std
            && node.owner != PROGRAM
            && node.made_by.is_none()
            && !matches!(node.item.kind, Kind::Module | Kind::Use)
    };
    let by_module =
        reach.kept.keys().copied().filter(is_listed).into_group_map_by(|&id| table[id].module);
    let sized = by_module.iter().map(|(&module, nodes)| {
        (Reverse(nodes.iter().map(|&id| size(reach, id)).sum::<usize>()), module)
    });
    let line = |(Reverse(size), module): (Reverse<usize>, NodeId)| {
        let inner =
            table.modules_around(module).chain([module]).filter(|&id| id > table.std).sorted();
        let path = [&table.crate_of(module).name]
            .into_iter()
            .chain(inner.map(|id| &table[id].item.name))
            .join("::");
        let is_elsewhere = |place: &Place| {
            by_module[&module].iter().all(|&id| !table[id].item.place.contains(place))
        };
        let mut causes = by_module[&module].iter().filter_map(|id| reach.kept[id]).map(Place::of);
        let cause = causes
            .find(is_elsewhere)
            .map(|place| format!(", used at {}", table.graph.shown(&place)));
        format!("\n{size:>9} bytes in {path}{}", cause.unwrap_or(", for a trait or an impl".into()))
    };
    sized.sorted().take(MOST_LISTED).map(line).collect()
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
