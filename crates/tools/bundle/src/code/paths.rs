//! Paths, and the names that a `use` brings in.

use super::place::Place;
use proc_macro2::{Ident, Span};
use syn::UseTree;
use syn::ext::IdentExt;
use syn::spanned::Spanned;

/// A path without its generic arguments. It has at least one segment.
#[derive(Clone)]
pub struct Path {
    /// Where the `::` is that opens it, if one does.
    pub colons: Option<Span>,
    pub segments: Vec<Ident>,
}

impl Path {
    pub fn of(path: &syn::Path) -> Self {
        let segments = path.segments.iter().map(|segment| segment.ident.clone()).collect();
        Self { colons: path.leading_colon.map(|colons| colons.spans[0]), segments }
    }

    pub fn names(&self) -> Vec<String> {
        self.segments.iter().map(name_of).collect()
    }
}

/// `r#type` and `type` are one name.
pub fn name_of(identifier: &Ident) -> String {
    identifier.unraw().to_string()
}

/// One name or one `*` of a `use`.
#[derive(Clone)]
pub struct Import {
    pub path: Path,
    /// The name that it gives. A `*` has none.
    pub name: Option<String>,
    pub is_renamed: bool,
    /// Each entry of a `{…}` list that it lies in, the outermost first, and then its own last part.
    pub branches: Vec<Place>,
}

impl Import {
    pub fn all_of(item: &syn::ItemUse) -> Vec<Self> {
        let colons = item.leading_colon.map(|colons| colons.spans[0]);
        let path = Path { colons, segments: Vec::new() };
        Self { path, name: None, is_renamed: false, branches: Vec::new() }.continued(&item.tree)
    }

    /// Its own entry in the innermost list, or else the whole `line`.
    pub fn written<'a>(&'a self, line: &'a Place) -> &'a Place {
        self.branches.iter().rev().nth(1).unwrap_or(line)
    }

    fn continued(mut self, tree: &UseTree) -> Vec<Self> {
        let (last, alias) = match tree {
            UseTree::Path(step) => {
                self.path.segments.push(step.ident.clone());
                return self.continued(&step.tree);
            }
            UseTree::Group(list) => {
                let entry = |branch: &UseTree| {
                    let mut entry = self.clone();
                    entry.branches.push(Place::of(branch.span()));
                    entry.continued(branch)
                };
                return list.items.iter().flat_map(entry).collect();
            }
            UseTree::Name(leaf) => (Some(&leaf.ident), None),
            UseTree::Rename(leaf) => (Some(&leaf.ident), Some(&leaf.rename)),
            UseTree::Glob(_) => (None, None),
        };
        self.path.segments.extend(last.filter(|name| *name != "self").cloned());
        if self.path.segments.is_empty() {
            return Vec::new();
        }
        self.name = last.and(alias.or(self.path.segments.last())).map(name_of);
        self.is_renamed = alias.is_some();
        self.branches.push(Place::of(tree.span()));
        vec![self]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_use_gives_one_import_for_each_name() {
        let item = syn::parse_str("pub use {a::{self, b as c, d::*}, r#e};").unwrap();
        let shown = |one: Import| format!("{}={:?}", one.path.names().join("::"), one.name);
        let expected = [r#"a=Some("a")"#, r#"a::b=Some("c")"#, "a::d=None", r#"e=Some("e")"#];
        assert!(Import::all_of(&item).into_iter().map(shown).eq(expected));
    }
}
