//! Dropping what a program cannot reach.
//!
//! The library is a private module of the file, so the compiler knows what is unused. Dropping that
//! may leave more unused, so it is asked again until nothing changes.

use crate::conditions::names_switched_off;
use crate::program::Program;
use crate::rustc;
use crate::tokens::{Names, names_in};
use anyhow::Result;
use quote::quote;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::{Attribute, Ident, ImplItem, Item, TraitItem, Type, UseTree, parse_quote};

/// What `alloc` has that `std`'s prelude has too, so that importing it says nothing.
const IN_PRELUDE: [&str; 5] = ["Box", "String", "Vec", "format", "vec"];

/// The part of `library` that `program` needs.
pub fn prune(program: &Program, mut library: Vec<Item>) -> Result<Vec<Item>> {
    // The compiler does not see code for other machines, so whatever that names must stay.
    let both = [program.tokens.clone(), quote!(#(#library)*)].into_iter().collect();
    let mut roots = names_switched_off(both, &rustc::settings()?);
    roots.extend(program.library_names());
    let keep: Attribute = parse_quote!(#[allow(dead_code)]);
    for_each_definition(&mut library, &mut |name, attributes| {
        attributes.extend(roots.contains(&name.to_string()).then(|| keep.clone()))
    });
    retain_imports(&mut library, &|first, name, _| first != "alloc" || !IN_PRELUDE.contains(&name));

    let mut compiling: Option<Vec<Item>> = None;
    loop {
        let joint = program.joint(&names_in(quote!(#(#library)*)));
        let opening =
            format!("{joint}#[deny(dead_code, unused_imports)]\nmod {} {{\n", program.module());
        let body = prettyplease::unparse(&parse_quote!(#(#library)*));
        let ask = |text: &str| rustc::unused(&format!("{text}{opening}{body}}}"), &program.path);
        let unused = match (ask(&program.with_nothing_public()), compiling) {
            (Ok(unused), _) => unused,
            (Err(_), Some(last)) => {
                eprintln!(
                    "note: {} keeps some unused code, without which it would not compile",
                    program.path.display()
                );
                library = last;
                break;
            }
            // The errors should quote the program as it was written.
            (Err(error), None) => return Err(ask(&program.text).err().unwrap_or(error)),
        };
        let start = program.text.len() + opening.len();
        let is_unused =
            |place: Range<usize>| unused.iter().any(|span| span.contains(&(start + place.start)));
        // Parsed again, its items know where they stand in the text that the compiler saw.
        let before = syn::parse_file(&body)?.items;
        library = without_unused(before.clone(), &is_unused, &roots);
        if prettyplease::unparse(&parse_quote!(#(#library)*)).len() >= body.len() {
            break;
        }
        compiling = Some(before);
    }
    for_each_definition(&mut library, &mut |_, attributes| {
        attributes.retain(|attribute| !attribute.path().is_ident("allow"))
    });
    Ok(library)
}

fn without_unused(
    mut items: Vec<Item>,
    is_unused: &impl Fn(Range<usize>) -> bool,
    roots: &Names,
) -> Vec<Item> {
    let defined = |items: &mut Vec<Item>| {
        let mut names = Names::new();
        for_each_definition(items, &mut |name, _| names.extend([name.to_string()]));
        names
    };
    let (before, mut gone_from_traits) = (defined(&mut items), Names::new());
    let is_used = |name: &Ident| !is_unused(name.span().byte_range());
    retain_items(&mut items, &mut |item| {
        match item {
            Item::Impl(block) if block.trait_.is_none() => block
                .items
                .retain_mut(|member| member_parts(member).is_none_or(|(name, _)| is_used(name))),
            Item::Trait(declared) => declared.items.retain(|member| match member {
                TraitItem::Fn(method) if !is_used(&method.sig.ident) => {
                    gone_from_traits.insert(format!("{}::{}", declared.ident, method.sig.ident));
                    false
                }
                _ => true,
            }),
            _ => {}
        }
        parts(item).is_none_or(|(name, _)| is_used(name))
    });

    // The compiler does not list what merely refers to an unused item: its impls and its imports.
    let gone = &before - &defined(&mut items);
    let last_name = |path: &syn::Path| {
        path.segments.last().map(|last| last.ident.to_string()).unwrap_or_default()
    };
    retain_items(&mut items, &mut |item| {
        let Item::Impl(block) = item else { return true };
        let has_type =
            !matches!(&*block.self_ty, Type::Path(own) if gone.contains(&last_name(&own.path)));
        let Some((implemented, _)) = &block.trait_ else {
            return has_type && !block.items.is_empty();
        };
        let implemented = last_name(implemented);
        block.items.retain_mut(|member| {
            member_parts(member).is_none_or(|(name, _)| {
                !gone_from_traits.contains(&format!("{implemented}::{name}"))
            })
        });
        has_type && !gone.contains(&implemented)
    });
    retain_imports(&mut items, &|first, name, place| {
        let is_own = !["alloc", "core", "std"].contains(&first);
        !(is_own && gone.contains(name) || is_unused(place) && !roots.contains(name))
    });
    if gone.is_empty() {
        // Only now is no import left that leads into an emptied module.
        retain_items(
            &mut items,
            &mut |item| !matches!(item, Item::Mod(syn::ItemMod { content: Some((_, inner)), ident, .. }) if inner.is_empty() && !roots.contains(&ident.to_string())),
        );
    }
    items
}

fn retain_items(items: &mut Vec<Item>, keep: &mut impl FnMut(&mut Item) -> bool) {
    items.retain_mut(|item| {
        if let Item::Mod(syn::ItemMod { content: Some((_, inner)), .. }) = item {
            retain_items(inner, keep);
        }
        keep(item)
    });
}

/// `keep` gets the first name of an import's path, its last, and the place of that.
fn retain_imports(items: &mut Vec<Item>, keep: &impl Fn(&str, &str, Range<usize>) -> bool) {
    fn retain(tree: &mut UseTree, keep: &impl Fn(&str, Range<usize>) -> bool) -> bool {
        match tree {
            UseTree::Path(path) => retain(&mut path.tree, keep),
            UseTree::Name(leaf) => keep(&leaf.ident.to_string(), leaf.ident.span().byte_range()),
            UseTree::Rename(leaf) => {
                keep(&format!("{} as {}", leaf.ident, leaf.rename), leaf.rename.span().byte_range())
            }
            UseTree::Glob(leaf) => keep("*", leaf.span().byte_range()),
            UseTree::Group(group) => {
                let trees = std::mem::take(&mut group.items).into_iter();
                group.items =
                    trees.filter_map(|mut tree| retain(&mut tree, keep).then_some(tree)).collect();
                !group.items.is_empty()
            }
        }
    }
    retain_items(items, &mut |item| {
        let Item::Use(import) = item else { return true };
        let first = if let UseTree::Path(path) = &import.tree {
            path.ident.to_string()
        } else {
            String::new()
        };
        retain(&mut import.tree, &|name, place| keep(&first, name, place))
    });
}

/// Each item with a name of its own, and each member of an inherent `impl`.
fn for_each_definition(items: &mut Vec<Item>, visit: &mut impl FnMut(&Ident, &mut Vec<Attribute>)) {
    retain_items(items, &mut |item| {
        match item {
            Item::Impl(block) if block.trait_.is_none() => block
                .items
                .iter_mut()
                .filter_map(member_parts)
                .for_each(|(name, attributes)| visit(name, attributes)),
            _ => parts(item).into_iter().for_each(|(name, attributes)| visit(name, attributes)),
        }
        true
    });
}

fn parts(item: &mut Item) -> Option<(&Ident, &mut Vec<Attribute>)> {
    match item {
        Item::Const(item) => Some((&item.ident, &mut item.attrs)),
        Item::Enum(item) => Some((&item.ident, &mut item.attrs)),
        Item::Fn(item) => Some((&item.sig.ident, &mut item.attrs)),
        Item::Static(item) => Some((&item.ident, &mut item.attrs)),
        Item::Struct(item) => Some((&item.ident, &mut item.attrs)),
        Item::Trait(item) => Some((&item.ident, &mut item.attrs)),
        Item::Type(item) => Some((&item.ident, &mut item.attrs)),
        _ => None,
    }
}

fn member_parts(member: &mut ImplItem) -> Option<(&Ident, &mut Vec<Attribute>)> {
    match member {
        ImplItem::Const(member) => Some((&member.ident, &mut member.attrs)),
        ImplItem::Fn(member) => Some((&member.sig.ident, &mut member.attrs)),
        _ => None,
    }
}
