//! Merging the library's modules into the crate root, which spares their imports and every `pub`.
//!
//! Two items of one name would clash there, and the file would not compile.

use super::prune::{Names, names_in};
use itertools::Itertools;
use quote::quote;
use syn::visit_mut::{self, VisitMut};
use syn::{Ident, Item, ItemMod, UseTree, Visibility, parse_quote};

/// Flattens `library`, and adjusts the paths by which `program` reaches into it.
///
/// A module with a `cfg` in it stays as it is: its parts depend on where they stand.
pub fn flatten(program: &mut [Item], library: &[Item]) -> Vec<Item> {
    let (mut flat, mut imports) = (Vec::<Item>::new(), Vec::new());
    let (mut merged, mut kept) = (Names::new(), Names::new());
    let mut pending = library.iter().rev().collect_vec();
    while let Some(item) = pending.pop() {
        match item {
            Item::Mod(module) if names_in(module).contains("cfg") => {
                kept.insert(module.ident.to_string());
                flat.push(item.clone());
            }
            Item::Mod(ItemMod { ident, content: Some((_, inner)), .. }) => {
                merged.insert(ident.to_string());
                pending.extend(inner.iter().rev());
            }
            Item::Use(import) => collect_imports(&import.tree, Vec::new(), &mut imports),
            _ => {
                flat.push(item.clone());
                Narrow(Visibility::Inherited).visit_item_mut(flat.last_mut().expect("just pushed"));
            }
        }
    }

    imports.retain(|(path, _)| {
        path.iter().any(|part| part == "std" || kept.contains(&part.to_string()))
    });
    for (path, names) in &imports.into_iter().sorted().dedup().chunk_by(|(path, _)| path.clone()) {
        let names = names.map(|(_, name)| name).collect_vec();
        let names = if let [only] = &names[..] { quote!(#only) } else { quote!({#(#names),*}) };
        flat.push(parse_quote!(use #(#path::)* #names;));
    }
    program.iter_mut().for_each(|item| Narrow(parse_quote!(pub(crate))).visit_item_mut(item));
    let mut paths = WithoutModules(merged);
    program.iter_mut().chain(&mut flat).for_each(|item| paths.visit_item_mut(item));
    flat
}

/// Adds each imported name, with the path before it.
fn collect_imports(tree: &UseTree, path: Vec<Ident>, imports: &mut Vec<(Vec<Ident>, Ident)>) {
    match tree {
        UseTree::Path(step) => {
            collect_imports(&step.tree, [path, vec![step.ident.clone()]].concat(), imports)
        }
        UseTree::Group(group) => {
            group.items.iter().for_each(|tree| collect_imports(tree, path.clone(), imports))
        }
        UseTree::Name(name) => imports.push((path, name.ident.clone())),
        // No merged module has these. One that did would not compile, and say which name it lacks.
        UseTree::Rename(_) | UseTree::Glob(_) => {}
    }
}

/// Replaces each `pub`. What is private to the root is visible to the whole crate.
struct Narrow(Visibility);

impl VisitMut for Narrow {
    fn visit_visibility_mut(&mut self, visibility: &mut Visibility) {
        if let Visibility::Public(_) = visibility {
            *visibility = self.0.clone();
        }
    }
}

struct WithoutModules(Names);

impl VisitMut for WithoutModules {
    fn visit_path_mut(&mut self, path: &mut syn::Path) {
        if path.segments.len() > 1 && self.0.contains(&path.segments[0].ident.to_string()) {
            path.segments[0] = parse_quote!(crate);
        }
        visit_mut::visit_path_mut(self, path);
    }
}
