//! Putting a solver and the part of the library that it uses into one Rust file.

use super::expand::expand;
use super::prune::{prune, retain_imports};
use super::{flatten::flatten, shorten::shorten, squeeze::squeeze};
use crate::problem::Problem;
use crate::workspace;
use anyhow::Result;
use quote::{format_ident, quote};
use syn::visit_mut::{self, VisitMut};
use syn::{Ident, Item, parse_quote};

/// The library's features that choose a submission's kernels.
pub fn kernels(problem: Problem) -> &'static [&'static str] {
    // Tags have seven digits, so praise loses nothing and keeps the room.
    if problem == Problem::Praise { &["avx2"] } else { &["avx2", "short-numbers"] }
}

/// The submission, compressed no more than its limit demands.
pub fn submission(problem: Problem, kernels: &[&str]) -> Result<String> {
    let name = problem.rules().name;
    let main = parse_quote! {
        fn main() -> std::process::ExitCode { judge::run(#name, solver::solve) }
    };
    let mut items = assemble(problem, &[kernels, &["std"]].concat(), vec![main])?;
    move_onto_std(&mut items);

    let header = format!(
        "// {name}, generated from the topk workspace by scripts/bundle.sh.\n\
         #![allow(dead_code, unused_unsafe)]\n"
    );
    let room = problem.rules().rust_source_limit - header.len();
    let mut text = print_within(room, &items);
    if text.len() > room {
        let (program, library) = items.split_at_mut(2);
        let library = flatten(program, library);
        text = print_within(room, &[&*program, &shorten(&library, program)?].concat());
    }
    Ok(header + &text)
}

/// The items formatted, then squeezed from the last backwards until they fit.
fn print_within(room: usize, items: &[Item]) -> String {
    let mut parts: Vec<String> = items.iter().map(|item| format(vec![item.clone()])).collect();
    for (index, item) in items.iter().enumerate().rev() {
        if parts.concat().len() > room {
            parts[index] = squeeze(item) + "\n";
        }
    }
    parts.concat()
}

/// The solver as the module `solver`, then `entry`, then the library at the root of the crate.
pub fn assemble(problem: Problem, features: &[&str], entry: Vec<Item>) -> Result<Vec<Item>> {
    let lib = |name: &str| workspace::root().join(format!("crates/{name}/src/lib.rs"));
    let mut solver = expand(&lib(problem.rules().name), features)?;
    for item in &mut solver {
        Rename { from: &["topk_core"], to: "crate" }.visit_item_mut(item);
    }
    let program = [vec![parse_quote!(mod solver { #(#solver)* })], entry].concat();
    let library = prune(&expand(&lib("topk-core"), features)?, &quote!(#(#program)*));
    Ok([program, library].concat())
}

pub fn format(items: Vec<Item>) -> String {
    prettyplease::unparse(&parse_quote!(#(#items)*))
}

/// Changes the crate that paths start with.
struct Rename {
    from: &'static [&'static str],
    to: &'static str,
}

impl Rename {
    fn rename(&self, first: &mut Ident) {
        if self.from.iter().any(|name| first == name) {
            *first = format_ident!("{}", self.to);
        }
    }
}

impl VisitMut for Rename {
    fn visit_item_use_mut(&mut self, import: &mut syn::ItemUse) {
        if let syn::UseTree::Path(path) = &mut import.tree {
            self.rename(&mut path.ident);
        }
    }

    fn visit_path_mut(&mut self, path: &mut syn::Path) {
        if path.segments.len() > 1 {
            self.rename(&mut path.segments[0].ident);
        }
        visit_mut::visit_path_mut(self, path);
    }
}

/// Moves `no_std` code onto `std`, the one crate that edition 2015 knows without being told.
fn move_onto_std(items: &mut Vec<Item>) {
    items.retain(|item| !matches!(item, Item::ExternCrate(_)));
    let is_in_prelude =
        |name: &Ident| ["format", "vec", "String", "Vec"].iter().any(|known| name == known);
    retain_imports(items, &|_, name| !is_in_prelude(name));
    for item in items {
        match item {
            Item::Mod(syn::ItemMod { content: Some((_, inner)), .. }) => move_onto_std(inner),
            _ => Rename { from: &["core", "alloc"], to: "std" }.visit_item_mut(item),
        }
    }
}
