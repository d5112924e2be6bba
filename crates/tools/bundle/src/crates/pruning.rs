//! Taking out of the user's crates what nothing reaches. The program's own text stays whole.

use crate::code::item::Kind;
use crate::code::place::Place;
use crate::code::print::Changes;
use crate::graph::PROGRAM;
use crate::names::NodeId;
use crate::reach::{Meaning, Reach};
use itertools::Itertools;
use std::collections::HashMap;
use std::rc::Rc;

pub fn removals(reach: &Reach) -> Changes {
    let table = reach.table;
    let mut changes = Changes::default();
    let is_written = |&id: &NodeId| {
        table[id].made_by.is_none() && table[id].owner != PROGRAM && !table.is_foreign(id)
    };
    let kept = reach.kept.keys().copied().filter(is_written).collect_vec();
    // A `use` has a node for each of its names.
    let nodes_of: HashMap<_, _> =
        kept.iter().copied().into_group_map_by(|&id| Rc::as_ptr(&table[id].item));
    for &id in &kept {
        let item = &table[id].item;
        reach.left_out_of(id).iter().for_each(|place| changes.remove(place));
        for member in item.members.iter().filter(|_| item.kind == Kind::Module) {
            let Some(nodes) = nodes_of.get(&Rc::as_ptr(member)) else {
                changes.remove(&member.place.at(member.extent.clone()));
                continue;
            };
            let used = nodes
                .iter()
                .filter_map(|&id| table[id].import.as_ref()?.branches.last())
                .collect_vec();
            for import in &member.imports {
                let unused = import
                    .branches
                    .iter()
                    .find(|branch| used.iter().all(|leaf| !branch.contains(leaf)));
                if let Some(branch) = unused {
                    changes.remove(&with_comma(branch, reach));
                }
            }
        }
    }
    for mention in reach.mentions.iter().filter(|one| matches!(one.meaning, Meaning::IncludedDocs))
    {
        changes.remove(&mention.place);
    }
    changes
}

/// An entry of a list, with the comma and the spacing after it.
fn with_comma(entry: &Place, reach: &Reach) -> Place {
    let file = reach.table.graph.crates.iter().find_map(|own| own.tree.file_of(entry));
    let text = file.map_or("", |file| &file.text);
    let rest = text.get(entry.end..).and_then(|rest| rest.trim_start().strip_prefix(','));
    entry.at(entry.start..rest.map_or(entry.end, |rest| text.len() - rest.trim_start().len()))
}
