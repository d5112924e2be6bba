//! The modules whose names come into one module through glob imports.

use super::found::NodeId;
use std::collections::{HashMap, HashSet};

/// A glob import, as a step from the module that has it to the module that it names.
struct Step {
    from: NodeId,
    /// The import, and the nodes that its path leads through.
    nodes: Vec<NodeId>,
}

#[derive(Default)]
pub struct Globs {
    /// The modules, enums and unread crates that the globs lead to, the nearest first.
    pub sources: Vec<NodeId>,
    /// For each source, every step that ends there.
    steps_to: HashMap<NodeId, Vec<Step>>,
}

impl Globs {
    pub fn add_step(&mut self, from: NodeId, to: NodeId, nodes: Vec<NodeId>) {
        let steps = self.steps_to.entry(to).or_default();
        if steps.is_empty() {
            self.sources.push(to);
        }
        steps.push(Step { from, nodes });
    }

    /// The nodes on every route to a source. One route would not do: it may be private or disabled, and
    /// all the modules of `std` are one node.
    pub fn routes_to(&self, source: NodeId) -> Vec<NodeId> {
        let mut nodes = Vec::new();
        let mut seen = HashSet::from([source]);
        let mut unread = vec![source];
        while let Some(next) = unread.pop() {
            for step in self.steps_to.get(&next).into_iter().flatten() {
                nodes.extend(&step.nodes);
                unread.extend(seen.insert(step.from).then_some(step.from));
            }
        }
        nodes
    }
}
