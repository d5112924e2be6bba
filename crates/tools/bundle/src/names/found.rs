//! The question that is asked about a path, and its answer.

/// A crate's root has the crate's index in the graph.
pub type NodeId = usize;

/// What a name must be, by where it stands. One name may be a module, a function and a macro at once.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Want {
    /// It stands before `::`.
    Container,
    /// It is anything but a macro.
    Item,
    Macro,
    /// It stands in a `use` or in an attribute.
    Any,
}

/// What a path may mean.
#[derive(Clone, Default)]
pub struct Found {
    /// A path into a type, or into a crate that is not read, ends at that type or that crate's root.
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
