//! The types for resolving a path: what kind of item is wanted, and which nodes are found.

/// The index of a node in the table. A crate's root has the same index as the crate has in the graph.
pub type NodeId = usize;

/// The namespace in which a name is looked up. One name may be a module, a function and a macro at
/// once.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Want {
    /// A module, a type or a crate: the name stands before `::`.
    Container,
    /// Anything but a macro.
    Item,
    Macro,
    /// Anything at all: the name stands in a `use` or in an attribute.
    Any,
}

/// What a path may mean.
#[derive(Clone, Default)]
pub struct Found {
    /// The nodes that the path may name. A path into a type ends at that type, and a path into a crate
    /// whose source is not read ends at that crate's root.
    pub nodes: Vec<NodeId>,
    /// The modules and the imports that the path leads through.
    pub route: Vec<NodeId>,
    /// The root of the crate whose name opens the path, if one does.
    pub named_crate: Option<NodeId>,
}

impl Found {
    pub(super) fn of(node: NodeId) -> Self {
        Self { nodes: vec![node], ..Self::default() }
    }

    /// Adds another meaning, with the route to it.
    pub fn add(&mut self, other: Self, route: &[NodeId]) {
        if !other.nodes.is_empty() {
            self.nodes.extend(other.nodes);
            self.route.extend(other.route.iter().chain(route));
        }
    }
}
