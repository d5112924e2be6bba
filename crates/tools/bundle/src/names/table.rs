//! Every item and import of every crate, and the names that they give.

use super::found::{Found, NodeId, Want};
use super::globs::Globs;
use crate::code::item::{Item, Kind};
use crate::code::paths::{Import, Path};
use crate::code::place::Place;
use crate::code::tokens::{Names, is, names_after, names_in};
use crate::graph::{Crate, Graph};
use crate::macros::Macro;
use proc_macro2::TokenTree;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::ops::Index;
use std::rc::Rc;

/// In code that cannot be parsed, a name after one of these may be a definition.
const DEFINING: [&str; 11] =
    ["fn", "struct", "enum", "union", "trait", "type", "mod", "const", "static", "mut", "ref"];

/// An item of a module, or one name of a `use`.
#[derive(Default)]
pub struct Node {
    pub item: Rc<Item>,
    pub import: Option<Import>,
    /// Its crate's index, which is also the node of that crate's root.
    pub owner: usize,
    /// The module that it stands in. A root stands in itself.
    pub module: NodeId,
    /// The call of a macro that has made it, if one has.
    pub made_by: Option<NodeId>,
    /// For a call that has been expanded, the nodes that it has made.
    pub made: Option<Vec<NodeId>>,
    /// The last macro that was defined before this node and is still in scope. That macro's node links
    /// to the one before it.
    pub(super) last_macro: Option<NodeId>,
    pub rules: Option<Rc<Macro>>,
    /// The items that it holds or makes, and that a condition switches off. They are no nodes.
    pub off: Vec<Rc<Item>>,
    pub(super) scope: Scope,
}

/// The names in a module.
#[derive(Default)]
pub(super) struct Scope {
    pub named: HashMap<String, Vec<NodeId>>,
    pub globs: Vec<NodeId>,
    /// The calls of macros that stand as items.
    pub calls: Vec<NodeId>,
    /// At a crate's root, the `extern crate` lines. All its modules see those.
    pub externs: Vec<NodeId>,
}

pub struct Table<'a> {
    pub graph: &'a Graph,
    pub nodes: Vec<Node>,
    /// The node that stands for `std` and its kin.
    pub std: NodeId,
    /// The macros that have `#[macro_export(local_inner_macros)]`.
    pub with_local_inner_macros: Vec<NodeId>,
    /// The rules of all the macros of each name.
    pub(super) macros: HashMap<String, Vec<Rc<Macro>>>,
    /// What each import has been found to mean.
    pub(super) imported: RefCell<HashMap<(NodeId, Want), Found>>,
    /// Where the globs of each module have been found to lead.
    pub(super) globbed: RefCell<HashMap<NodeId, Rc<Globs>>>,
    /// The imports that are being followed. They may lead to each other in a circle.
    pub(super) following: RefCell<Vec<NodeId>>,
    /// How many more calls may be expanded. A lone file's macro may never end.
    pub(super) expansions_left: Cell<usize>,
}

impl Index<NodeId> for Table<'_> {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id]
    }
}

impl<'a> Table<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let std = graph.crates.len();
        let root = |index: usize| {
            let item = graph.crates.get(index).map(|own| own.tree.root.clone()).unwrap_or_default();
            Node { item, owner: index, module: index, ..Node::default() }
        };
        let mut table = Self {
            graph,
            nodes: (0..=std).map(root).collect(),
            std,
            with_local_inner_macros: Vec::new(),
            macros: HashMap::new(),
            imported: RefCell::default(),
            globbed: RefCell::default(),
            following: RefCell::default(),
            expansions_left: Cell::new(0),
        };
        for (index, own) in graph.crates.iter().enumerate() {
            table.declare_all(&own.tree.root.members, index, None, None);
        }
        table.expand_calls();
        table
    }

    /// Adds these items to a module, and returns the last macro that is in scope after them.
    pub(super) fn declare_all(
        &mut self,
        items: &[Rc<Item>],
        module: NodeId,
        made_by: Option<NodeId>,
        mut last_macro: Option<NodeId>,
    ) -> Option<NodeId> {
        let owner = self[module].owner;
        let features = &self.graph.crates[owner].features;
        for item in items {
            if item.is_off(features) {
                self.nodes[made_by.unwrap_or(module)].off.push(item.clone());
                continue;
            }
            let node = |import| Node {
                item: item.clone(),
                import,
                owner,
                module,
                made_by,
                last_macro,
                ..Node::default()
            };
            match item.kind {
                Kind::Use => {
                    for import in &item.imports {
                        self.add(node(Some(import.clone())));
                    }
                }
                Kind::ExternCrate => {
                    let id = self.add(node(as_import(item)));
                    self.nodes[module].scope.externs.push(id);
                }
                Kind::MacroRules => {
                    let id = self.add(Node { rules: rules_of(item), ..node(None) });
                    last_macro = Some(id);
                    let rules = self[id].rules.clone();
                    self.macros.entry(item.name.clone()).or_default().extend(rules);
                    if item.attribute("macro_export").is_some_and(|export| export.parts.len() > 1) {
                        self.with_local_inner_macros.push(id);
                    }
                }
                Kind::Module => {
                    let id = self.add(node(None));
                    let last_inside = self.declare_all(&item.members, id, made_by, last_macro);
                    if item.attribute("macro_use").is_some() {
                        last_macro = last_inside;
                    }
                }
                _ => {
                    self.add(node(None));
                }
            }
        }
        last_macro
    }

    fn add(&mut self, node: Node) -> NodeId {
        let id = self.nodes.len();
        let Node { module, owner, .. } = node;
        let item = node.item.clone();
        match (&node.import, item.kind) {
            (Some(Import { name: None, .. }), _) => self.nodes[module].scope.globs.push(id),
            (Some(Import { name: Some(name), .. }), _) => self.bind(module, name, id),
            (_, Kind::MacroRules) if item.attribute("macro_export").is_some() => {
                self.bind(owner, &item.name, id)
            }
            (_, Kind::MacroCall) => self.nodes[module].scope.calls.push(id),
            (_, Kind::MacroRules | Kind::Impl | Kind::Opaque) => {}
            _ => self.bind(module, &item.name, id),
        }
        self.nodes.push(node);
        id
    }

    pub(super) fn bind(&mut self, module: NodeId, name: &str, id: NodeId) {
        self.nodes[module].scope.named.entry(name.into()).or_default().push(id);
    }

    /// Whether it is code of which only the tokens are known, such as a call of `thread_local!`.
    pub fn is_opaque(&self, id: NodeId) -> bool {
        let node = &self[id];
        matches!(node.item.kind, Kind::MacroCall | Kind::Opaque)
            && node.made.is_none()
            && id > self.std
    }

    /// Whether it is the root of a crate whose code is not read.
    pub fn is_foreign(&self, id: NodeId) -> bool {
        id == self.std || self.graph.crates.get(id).is_some_and(|own| !own.has_source())
    }

    /// Whether it is the root of a proc-macro crate.
    pub fn is_proc_macro(&self, id: NodeId) -> bool {
        self.graph.crates.get(id).is_some_and(|own| own.is_proc_macro)
    }

    pub fn crate_of(&self, id: NodeId) -> &'a Crate {
        &self.graph.crates[self[id].owner]
    }

    /// The index of the crate that has this place in its source.
    pub fn owner_of(&self, place: &Place) -> Option<usize> {
        self.graph.crates.iter().position(|own| own.tree.file_of(place).is_some())
    }

    /// The modules that a node stands in, from the innermost to its crate's root.
    pub fn modules_around(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        let outer = |&inner: &NodeId| Some(self[inner].module).filter(|&outer| outer != inner);
        std::iter::successors(Some(self[id].module), outer)
    }

    /// Returns a macro, and the earlier ones of its name that would apply if a `cfg` disabled it.
    pub fn with_shadowed_macros(&self, definition: NodeId) -> Vec<NodeId> {
        let earlier = |&id: &NodeId| {
            let is_conditional = |id: NodeId| self[id].item.attribute("cfg").is_some();
            let may_be_off = is_conditional(id) || self.modules_around(id).any(is_conditional);
            self.macro_in_text(&self[id].item.name, id).filter(|_| may_be_off)
        };
        std::iter::successors(Some(definition), earlier).collect()
    }

    /// Whether a module has an item or an import of this name, apart from those of its globs.
    pub fn defines(&self, module: NodeId, name: &str) -> bool {
        self[module].scope.named.contains_key(name)
    }
}

/// The names that opaque code may define.
pub(super) fn perhaps_defined(tokens: &[TokenTree]) -> Names {
    let defined: Names = DEFINING.iter().flat_map(|word| names_after(tokens, &[word])).collect();
    if defined.is_empty() { names_in(tokens) } else { defined }
}

fn rules_of(item: &Item) -> Option<Rc<Macro>> {
    let [_, _, _, TokenTree::Group(rules), ..] = item.code() else { return None };
    Some(Macro::new(rules).into())
}

/// `extern crate a as b;` gives the name that `use ::a as b;` would.
fn as_import(item: &Item) -> Option<Import> {
    let mut words = item.code().iter().skip_while(|word| !is(word, "extern")).skip(2);
    let TokenTree::Ident(name) = words.next()? else { return None };
    let path = Path { colons: Some(name.span()), segments: vec![name.clone()] };
    Some(Import { path, name: Some(item.name.clone()), is_renamed: true, branches: Vec::new() })
}
