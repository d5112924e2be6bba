//! The program's text and the modules that its crates have become.

use super::pruning::removals;
use super::relocation::Relocation;
use crate::code::notices::notices;
use crate::code::print::{Changes, Lines, Printed};
use crate::code::tokens::Names;
use crate::graph::{Dependency, Origin, PROGRAM};
use crate::reach::Reach;
use common::Compiled;
use itertools::Itertools;
use proc_macro2::TokenTree;

pub struct Inlined<'a> {
    pub reach: &'a Reach<'a>,
    relocation: Relocation<'a>,
}

impl<'a> Inlined<'a> {
    pub fn new(reach: &'a Reach<'a>) -> Compiled<Self> {
        Ok(Self { reach, relocation: Relocation::new(reach, removals(reach))? })
    }

    /// The edits that make the program and its crates fit into one file.
    pub fn changes(&self) -> Changes {
        self.relocation.changes.clone()
    }

    fn used(&self, origin: Origin) -> impl Iterator<Item = usize> {
        let crates = &self.reach.table.graph.crates;
        (PROGRAM + 1..crates.len())
            .filter(move |&index| crates[index].origin == origin && self.reach.has(index))
    }

    /// The indices of the user's crates that go into the bundle.
    pub fn modules(&self) -> impl Iterator<Item = usize> {
        self.used(Origin::Local)
    }

    /// The index of the library, if any code uses that.
    pub fn library(&self) -> Option<usize> {
        self.used(Origin::Library).next()
    }

    /// The crates that the judge must offer, each under its own name.
    pub fn outside(&self) -> Vec<Dependency> {
        let crates = &self.reach.table.graph.crates;
        self.used(Origin::Outside)
            .map(|index| Dependency { name: crates[index].name.clone(), index })
            .collect()
    }

    /// The names in the code that may use the library.
    pub fn names_for_library(&self) -> Names {
        let users = self.modules().filter(|&index| self.reach.table.graph.may_use_library(index));
        users.chain([PROGRAM]).flat_map(|index| self.reach.names[index].iter().cloned()).collect()
    }

    /// The module that holds the user's crates. It is empty if none is used.
    pub fn holder(&self, changes: &Changes) -> Printed {
        let mut printed = Printed::default();
        if self.modules().next().is_none() {
            return printed;
        }
        printed.text += &format!("mod {} {{\n", self.relocation.holder);
        for index in self.modules() {
            printed.text += &format!("pub mod {} {{\n", self.relocation.module_name(index));
            printed.add_file(&self.reach.table[index].item, changes, Lines::Unmarked);
            printed.text += "}\n";
        }
        printed.text += "}\n";
        printed
    }

    /// The notices of copyright and licence in the files of the user's crates that have code in the bundle.
    pub fn notices(&self) -> Vec<String> {
        let nodes = self.reach.kept.keys().map(|&id| &self.reach.table[id]);
        let files =
            nodes.filter(|node| node.owner != PROGRAM).filter_map(|node| node.item.file.as_ref());
        files.flat_map(|file| notices(&file.text)).unique().collect()
    }

    /// The lines that must stand at the root of the bundle.
    pub fn at_root(&self) -> String {
        self.relocation.at_root.iter().join("")
    }

    /// The attribute that gives the file the highest `recursion_limit` of its crates, if one of those sets it.
    pub fn recursion_limit(&self) -> Option<String> {
        let limit = |index: usize| match &self.reach.table[index]
            .item
            .attribute("recursion_limit")?
            .parts[..]
        {
            [_, _, TokenTree::Literal(limit)] => {
                limit.to_string().trim_matches('"').parse::<usize>().ok()
            }
            _ => None,
        };
        let highest = self
            .modules()
            .filter_map(limit)
            .max()
            .filter(|&highest| Some(highest) > limit(PROGRAM))?;
        Some(format!("#![recursion_limit = \"{highest}\"] "))
    }

    /// Prints the kept code of one crate as a crate by itself.
    pub(super) fn alone(&self, index: usize) -> Printed {
        let mut printed = Printed::default();
        printed.add_file(&self.reach.table[index].item, &removals(self.reach), Lines::Unmarked);
        printed
    }
}
