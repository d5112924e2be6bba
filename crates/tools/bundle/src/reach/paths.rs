//! Following the paths in a node's code, which may have `use` lines of its own.

use super::mention::{Meaning, Mention};
use super::scan::Scan;
use crate::code::paths::{Import, Path, name_of};
use crate::code::place::Place;
use crate::code::tokens::is;
use crate::names::{Found, Want};
use proc_macro2::{Ident, Span, TokenTree};

impl Scan<'_> {
    /// Reads the `use` lines among these tokens, which hold for all of their block. Returns where they are.
    pub(super) fn use_lines(&mut self, tokens: &[TokenTree]) -> Vec<std::ops::Range<usize>> {
        let mut lines = Vec::new();
        for start in (0..tokens.len()).filter(|&at| is(&tokens[at], "use")) {
            let Some(length) = tokens[start..].iter().position(|token| is(token, ";")) else {
                continue;
            };
            let line = start..start + length + 1;
            let Ok(parsed) = syn::parse2(tokens[line.clone()].iter().cloned().collect()) else {
                continue;
            };
            for import in Import::all_of(&parsed) {
                let found = self.import(&import);
                // A glob brings in traits, whose methods the code may call.
                self.globbed.extend(found.nodes.iter().filter(|_| import.name.is_none()));
                self.imports.push((import.name, found));
            }
            lines.push(line);
        }
        lines
    }

    pub(super) fn import(&mut self, import: &Import) -> Found {
        let want = if import.name.is_some() { Want::Any } else { Want::Container };
        self.path(&import.path, want, Some(import))
    }

    pub(super) fn extern_crate(&mut self, tokens: &[TokenTree], name: &Ident, is_renamed: bool) {
        let own = self.table[self.node].owner;
        let mut dependencies = self.table.graph.crates[own].dependencies.iter();
        let index = dependencies.find(|used| *name == used.name).map(|used| used.index);
        let index = index.or((name == "self").then_some(own));
        self.reached.extend(index.map(|root| (root, name.span())));
        let meaning = Meaning::ExternCrate { name: name.to_string(), index, is_renamed };
        self.mentions.push(Mention { place: Place::over(tokens), node: self.node, meaning });
    }

    /// Follows a path, which may be that of an `import`.
    pub(super) fn path(&mut self, path: &Path, want: Want, import: Option<&Import>) -> Found {
        let table = self.table;
        let (first, rest) = path.segments.split_first().expect("a path has a segment");
        let mut found = Found::default();
        if path.colons.is_none() {
            let start = self.by_local_imports(
                &name_of(first),
                if rest.is_empty() { want } else { Want::Container },
            );
            found = table.descend(start, rest, self.node, want);
        }
        let is_hidden = !rest.is_empty() && !found.nodes.is_empty();
        // In the node's own inner module, `super` may be the module that the node stands in.
        let supers =
            path.segments.iter().take(self.depth).take_while(|name| *name == "super").count();
        let mut path = path.clone();
        if supers > 0 {
            path.segments.splice(..supers, [Ident::new("self", first.span())]);
        }
        if !is_hidden {
            let in_module = match import {
                Some(_) if self.table[self.node].import.is_some() => table.follow(self.node, want),
                Some(_) => table.resolve_import(&path, self.node, want),
                None => table.resolve(&path, self.node, want),
            };
            self.note_start(&path, &in_module, import);
            found.route.extend(in_module.route);
            found.nodes.extend(in_module.nodes);
        }
        self.reach(&found, first.span());
        found
    }

    /// Notes the first name of a path if it means a crate.
    fn note_start(&mut self, path: &Path, found: &Found, import: Option<&Import>) {
        let first = &path.segments[0];
        let name = first.to_string();
        let is_of_2015 = self.table.crate_of(self.node).edition == "2015"
            && (import.is_some() || path.colons.is_some());
        let meaning = match found.named_crate {
            _ if name == "crate" => Meaning::OwnRoot,
            Some(index) if !found.nodes.is_empty() => {
                let is_importable = path.colons.is_none() && self.depth == 0 && !is_of_2015;
                Meaning::Crate { name, index, is_importable, import: import.cloned() }
            }
            None if is_of_2015 && self.table.defines(self.table[self.node].owner, &name) => {
                Meaning::FromRoot { name }
            }
            _ => return,
        };
        let own = Place::of(first.span());
        // A macro may have put the `::` before a name from elsewhere.
        let colons = path
            .colons
            .map(Place::of)
            .filter(|colons| colons.file == own.file && colons.start + 2 == own.start);
        let place = own.at(colons.map_or(own.start, |colons| colons.start)..own.end);
        self.mentions.push(Mention { place, node: self.node, meaning });
    }

    pub(super) fn by_local_imports(&self, name: &str, want: Want) -> Found {
        let mut found = Found::default();
        for (given, imported) in &self.imports {
            match given {
                Some(given) if given == name => {
                    let wanted =
                        imported.nodes.iter().filter(|&&id| self.table.is_wanted(id, want));
                    found.nodes.extend(wanted);
                }
                Some(_) => {}
                None => {
                    for &module in &imported.nodes {
                        found.add(self.table.lookup(module, name, self.node, want), &[]);
                    }
                }
            }
        }
        found
    }

    pub(super) fn reach(&mut self, found: &Found, span: Span) {
        if !found.nodes.is_empty() {
            self.reached.extend(found.nodes.iter().chain(&found.route).map(|&id| (id, span)));
        }
    }
}
