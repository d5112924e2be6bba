//! Dropping what a solver cannot reach.
//!
//! Reach goes by name alone: an item stays if anything that stays mentions its name. That may keep
//! too much, and if it ever kept too little, the file would not compile.

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::HashSet;
use syn::{Ident, ImplItem, Item, Type, UseTree, Visibility};

pub type Names = HashSet<String>;

/// The part of `library` that `program` needs.
pub fn prune(library: &[Item], program: &impl ToTokens) -> Vec<Item> {
    let mut defined = Names::new();
    for_each_item(library, &mut |item| defined.extend(name_of(item).map(Ident::to_string)));
    let mut wanted = names_in(program);
    loop {
        let kept = keep(library, &wanted, &defined);
        let before = wanted.len();
        for_each_item(&kept, &mut |item| {
            if !matches!(item, Item::Use(_)) {
                wanted.extend(names_in(item));
            }
        });
        if wanted.len() == before {
            return kept;
        }
    }
}

/// Removes the names that `is_needed` rejects from a module's imports, and imports left empty.
pub fn retain_imports(items: &mut Vec<Item>, is_needed: &impl Fn(&Visibility, &Ident) -> bool) {
    fn retain(
        tree: &mut UseTree,
        parent: Option<&Ident>,
        is_needed: &impl Fn(&Ident) -> bool,
    ) -> bool {
        match tree {
            UseTree::Path(path) => retain(&mut path.tree, Some(&path.ident), is_needed),
            UseTree::Name(name) => {
                is_needed(parent.filter(|_| name.ident == "self").unwrap_or(&name.ident))
            }
            UseTree::Rename(rename) => is_needed(&rename.rename),
            UseTree::Glob(_) => true,
            UseTree::Group(group) => {
                let trees = std::mem::take(&mut group.items).into_iter();
                group.items = trees
                    .filter_map(|mut tree| retain(&mut tree, parent, is_needed).then_some(tree))
                    .collect();
                !group.items.is_empty()
            }
        }
    }
    items.retain_mut(|item| match item {
        Item::Use(import) => retain(&mut import.tree, None, &|name| is_needed(&import.vis, name)),
        _ => true,
    });
}

fn keep(items: &[Item], wanted: &Names, defined: &Names) -> Vec<Item> {
    let is_wanted = |name: &Ident| wanted.contains(&name.to_string());
    let is_available = |path: &syn::Path| {
        path.segments
            .iter()
            .all(|part| is_wanted(&part.ident) || !defined.contains(&part.ident.to_string()))
    };
    let mut kept = items.to_vec();
    kept.retain_mut(|item| match item {
        Item::Mod(syn::ItemMod { content: Some((_, inner)), .. }) => {
            *inner = keep(inner, wanted, defined);
            inner.iter().any(|item| !matches!(item, Item::Use(_)))
        }
        Item::Impl(block) => {
            let has_type = !matches!(&*block.self_ty, Type::Path(own) if !is_available(&own.path));
            if let Some((implemented, _)) = &block.trait_ {
                return has_type && is_available(implemented);
            }
            block.items.retain(|member| match member {
                ImplItem::Fn(method) => is_wanted(&method.sig.ident),
                ImplItem::Const(constant) => is_wanted(&constant.ident),
                _ => true,
            });
            has_type && !block.items.is_empty()
        }
        _ => name_of(item).is_none_or(is_wanted),
    });

    let mentioned = |items: &[Item]| -> Names {
        items
            .iter()
            .filter(|item| !matches!(item, Item::Use(_) | Item::Mod(_)))
            .flat_map(names_in)
            .collect()
    };
    let (before, after) = (mentioned(items), mentioned(&kept));
    retain_imports(&mut kept, &|visibility, name| match visibility {
        // An import that was never mentioned is a trait, there for its methods.
        Visibility::Inherited => {
            after.contains(&name.to_string()) || !before.contains(&name.to_string())
        }
        _ => is_wanted(name),
    });
    kept
}

fn for_each_item(items: &[Item], action: &mut impl FnMut(&Item)) {
    for item in items {
        match item {
            Item::Mod(syn::ItemMod { content: Some((_, inner)), .. }) => {
                for_each_item(inner, action)
            }
            _ => action(item),
        }
    }
}

pub fn name_of(item: &Item) -> Option<&Ident> {
    match item {
        Item::Const(item) => Some(&item.ident),
        Item::Enum(item) => Some(&item.ident),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        _ => None,
    }
}

pub fn names_in(code: &impl ToTokens) -> Names {
    fn collect(tokens: TokenStream, names: &mut Names) {
        for token in tokens {
            match token {
                TokenTree::Ident(name) => names.extend([name.to_string()]),
                TokenTree::Group(group) => collect(group.stream(), names),
                // A format string may capture `{NAME}`.
                TokenTree::Literal(literal) => names.extend(
                    literal
                        .to_string()
                        .split('{')
                        .skip(1)
                        .filter_map(|rest| rest.split(['}', ':']).next())
                        .map(String::from),
                ),
                TokenTree::Punct(_) => {}
            }
        }
    }
    let mut names = Names::new();
    collect(code.to_token_stream(), &mut names);
    names
}
