//! Following a path through modules, imports, globs and crates.

use super::found::{Found, NodeId, Want};
use super::globs::Globs;
use super::table::Table;
use crate::code::item::Kind;
use crate::code::paths::{Path, name_of};
use crate::code::place::Place;
use crate::macros::DOLLAR_CRATE;
use proc_macro2::Ident;
use std::collections::HashSet;
use std::rc::Rc;

impl Table<'_> {
    /// Resolves a path that stands in the code of the node `at`.
    pub fn resolve(&self, path: &Path, at: NodeId, want: Want) -> Found {
        let (first, rest) = path.segments.split_first().expect("a path has a segment");
        let start = self.start(
            first,
            path.colons.is_some(),
            at,
            if rest.is_empty() { want } else { Want::Container },
        );
        self.descend(start, rest, at, want)
    }

    /// Resolves the path of a `use`. A path into `std`, `core` or `alloc` gives the node that stands
    /// for those.
    pub fn resolve_import(&self, path: &Path, at: NodeId, want: Want) -> Found {
        // In edition 2015 it starts at the crate's root, as a path with `::` does.
        let colons =
            path.colons.or((self.crate_of(at).edition == "2015").then(|| path.segments[0].span()));
        let mut found = self.resolve(&Path { colons, segments: path.segments.clone() }, at, want);
        if found.nodes.is_empty()
            && ["std", "core", "alloc"].iter().any(|name| path.segments[0] == name)
        {
            found.nodes.push(self.std);
        }
        found
    }

    fn start(&self, first: &Ident, is_absolute: bool, at: NodeId, want: Want) -> Found {
        let name = name_of(first);
        let root = self[at].owner;
        let module = self[at].module;
        match &*name {
            "self" if is_absolute && self[at].item.kind == Kind::ExternCrate => {
                return Found::of(root);
            }
            "crate" => return Found::of(root),
            "self" => return Found::of(module),
            "super" => return Found::of(self[module].module),
            DOLLAR_CRATE => {
                return self.owner_of(&Place::of(first.span())).map(Found::of).unwrap_or_default();
            }
            _ => {}
        }
        let mut found = Found::default();
        if !is_absolute {
            found = self.lookup(module, &name, at, want);
            if matches!(want, Want::Macro | Want::Any) {
                found = self.with_bare_macro(found, &name, at, want);
            }
        } else if self.crate_of(at).edition == "2015" && self[at].item.kind != Kind::ExternCrate {
            found = self.lookup(root, &name, at, want);
        }
        // A crate's name counts only where a module could stand, and only if nothing of the user's
        // hides it.
        let is_container =
            |&id: &NodeId| self.is_wanted(id, Want::Container) && !self.is_opaque(id);
        if matches!(want, Want::Container | Want::Any) && !found.nodes.iter().any(is_container) {
            found.named_crate = self.crate_called(&name, at);
            found.nodes.extend(found.named_crate);
        }
        found
    }

    /// Adds the other ways to find a macro by its bare name: a definition above the call, or a crate
    /// with `#[macro_use]`.
    fn with_bare_macro(&self, mut found: Found, name: &str, at: NodeId, want: Want) -> Found {
        if let Some(earlier) = self.macro_in_text(name, at) {
            if want == Want::Macro {
                return Found::of(earlier);
            }
            found.nodes.push(earlier);
        }
        for &line in &self[self[at].owner].scope.externs {
            if found.nodes.is_empty() && self[line].item.attribute("macro_use").is_some() {
                for root in self.follow(line, Want::Container).nodes {
                    found.add(self.lookup(root, name, at, Want::Macro), &[]);
                }
            }
        }
        found
    }

    /// The macro of this name that was last defined above a node.
    pub fn macro_in_text(&self, name: &str, at: NodeId) -> Option<NodeId> {
        let mut earlier = std::iter::successors(self[at].last_macro, |&id| self[id].last_macro);
        earlier.find(|&id| self[id].item.name == name)
    }

    /// The root of the crate that has this name in every module of a node's crate.
    pub fn crate_called(&self, name: &str, at: NodeId) -> Option<NodeId> {
        let root = self[at].owner;
        let mut lines = self[root].scope.externs.iter().filter(|&&line| line != at);
        if let Some(&line) = lines.find(|&&line| self[line].item.name == name) {
            return self.follow(line, Want::Container).nodes.into_iter().find(|&id| id < self.std);
        }
        self.crate_of(at).dependencies.iter().find(|used| used.name == name).map(|used| used.index)
    }

    /// Resolves the `rest` of a path, from the nodes that its first segment names.
    pub fn descend(&self, mut found: Found, rest: &[Ident], at: NodeId, want: Want) -> Found {
        for (index, segment) in rest.iter().enumerate() {
            let want = if index + 1 == rest.len() { want } else { Want::Container };
            for container in std::mem::take(&mut found.nodes) {
                let inner = if self[container].item.kind != Kind::Module {
                    let has_only_macros = self.is_proc_macro(container);
                    if has_only_macros && !matches!(want, Want::Macro | Want::Any) {
                        continue;
                    }
                    Found::of(container)
                } else if segment == "super" {
                    Found::of(self[container].module)
                } else {
                    let known = self.lookup(container, &name_of(segment), at, want);
                    // The name may be of another kind than is wanted, or its import may be under way.
                    let is_unknown =
                        known.nodes.is_empty() && !self.defines(container, &name_of(segment));
                    if is_unknown { self.unread_name(container) } else { known }
                };
                found.route.push(container);
                found.add(inner, &[]);
            }
        }
        found
    }

    /// A name that a module has, and that is none of the user's items. It must come through a glob of an
    /// enum or of a crate that is not read, for which the node of `std` stands in.
    fn unread_name(&self, module: NodeId) -> Found {
        let globs = self.all_globs(module);
        let mut found = Found::default();
        for &source in globs.sources.iter().filter(|&&id| self[id].item.kind != Kind::Module) {
            found.add(Found::of(self.std), &globs.routes_to(source));
        }
        found
    }

    /// Looks up a name in a module, for the code of the node `at`. The module's own names hide those of
    /// its globs.
    pub fn lookup(&self, module: NodeId, name: &str, at: NodeId, want: Want) -> Found {
        let mut found = self.own_name(module, name, None, want);
        let has_several_kinds = matches!(want, Want::Item | Want::Any);
        if has_several_kinds
            || found.nodes.iter().all(|&id| self.is_opaque(id) || self.is_foreign(id))
        {
            // A glob cannot hide a crate's name from an import, and this spares a search in circles.
            let is_import_of_crate = self[at].import.is_some()
                && module == self[at].module
                && self.crate_called(name, at).is_some();
            let globs = if is_import_of_crate { Rc::default() } else { self.all_globs(module) };
            for &source in &globs.sources {
                let there = self.own_name(source, name, Some(module), want);
                if !there.nodes.is_empty() {
                    found.add(there, &globs.routes_to(source));
                }
            }
        }
        found
    }

    /// Looks up a name among a module's own items and imports. With a `viewer`, only those count that
    /// are visible in that module.
    fn own_name(&self, module: NodeId, name: &str, viewer: Option<NodeId>, want: Want) -> Found {
        if self.is_foreign(module) {
            // Any macro may be this crate's. It is the import that keeps the crate, unless that is unused.
            return if self.is_proc_macro(module) && want == Want::Macro {
                Found::of(self.std)
            } else {
                Found::default()
            };
        }
        let mut found = Found::default();
        for &id in self[module].scope.named.get(name).into_iter().flatten() {
            if viewer.is_some_and(|viewer| !self.is_visible(id, viewer)) {
                continue;
            }
            if self[id].import.is_some() {
                found.add(self.follow(id, want), &[id]);
            } else if self.is_wanted(id, want) {
                found.nodes.push(id);
            }
        }
        found
    }

    pub(super) fn is_visible(&self, id: NodeId, viewer: NodeId) -> bool {
        let item = &self[id].item;
        item.is_visible()
            || item.kind == Kind::MacroRules
            || self.is_opaque(id)
            || self.modules_around(viewer).chain([viewer]).any(|around| around == self[id].module)
    }

    pub fn is_wanted(&self, id: NodeId, want: Want) -> bool {
        match (self[id].item.kind, want) {
            (_, Want::Any) | (Kind::MacroCall | Kind::Opaque, _) => true,
            (kind, Want::Macro) => kind == Kind::MacroRules,
            (kind, Want::Item) => kind != Kind::MacroRules,
            (kind, Want::Container) => {
                !matches!(kind, Kind::MacroRules | Kind::Function | Kind::Value)
            }
        }
    }

    fn all_globs(&self, module: NodeId) -> Rc<Globs> {
        if let Some(known) = self.globbed.borrow().get(&module) {
            return known.clone();
        }
        let globs = Rc::new(self.globs(module, &HashSet::new()));
        // While an import is being followed, the globs that depend on it lead nowhere.
        if self.following.borrow().is_empty() {
            self.globbed.borrow_mut().insert(module, globs.clone());
        }
        globs
    }

    /// Where a module's globs lead, and theirs in turn, without the `unused` imports.
    pub(super) fn globs(&self, module: NodeId, unused: &HashSet<NodeId>) -> Globs {
        let mut globs = Globs::default();
        let mut next = module;
        for done in 0.. {
            let is_open =
                |&&glob: &&NodeId| self.is_visible(glob, module) && !unused.contains(&glob);
            for &glob in self[next].scope.globs.iter().filter(is_open) {
                let target = self.follow(glob, Want::Container);
                for &source in target.nodes.iter().filter(|&&source| source != module) {
                    globs.add_step(next, source, [&[glob], &target.route[..]].concat());
                }
            }
            let Some(&source) = globs.sources.get(done) else { break };
            next = source;
        }
        globs
    }

    /// Resolves an import, and caches the result.
    pub fn follow(&self, id: NodeId, want: Want) -> Found {
        if let Some(known) = self.imported.borrow().get(&(id, want)) {
            return known.clone();
        }
        let Some(import) =
            self[id].import.as_ref().filter(|_| !self.following.borrow().contains(&id))
        else {
            return Found::default();
        };
        self.following.borrow_mut().push(id);
        let found = self.resolve_import(&import.path, id, want);
        self.following.borrow_mut().pop();
        // Inside a cycle of imports, an empty result may be incomplete, so it is not cached.
        if found.nodes.iter().any(|&node| node != self.std) || self.following.borrow().is_empty() {
            self.imported.borrow_mut().insert((id, want), found.clone());
        }
        found
    }
}
