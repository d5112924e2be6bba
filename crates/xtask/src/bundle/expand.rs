//! Turning a crate's files into one syntax tree, for one set of features.

use anyhow::{Context, Error, Result};
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::fs;
use std::path::{Path, PathBuf};
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, Expr, ExprLit, Item, Lit, Meta, Token, parse_quote};

/// The items of the crate whose root is `lib`: modules inlined, `cfg`s on features and tests
/// settled, and attributes that only speak to readers and linters gone.
pub fn expand(lib: &Path, features: &[&str]) -> Result<Vec<Item>> {
    let folder = lib.parent().context("a crate root lies in a folder")?.into();
    let mut expander = Expander { features, folder, error: None };
    let mut items = parse(lib)?.items;
    expander.visit_items(&mut items);
    expander.error.map_or(Ok(items), Err)
}

fn parse(path: &Path) -> Result<syn::File> {
    let parse = || -> Result<_> { Ok(syn::parse_file(&fs::read_to_string(path)?)?) };
    parse().with_context(|| format!("cannot parse {}", path.display()))
}

enum Condition {
    Known(bool),
    /// It depends on the judge's machine.
    Open(Box<Meta>),
}

struct Expander<'a> {
    features: &'a [&'a str],
    /// Where the current module's submodules are.
    folder: PathBuf,
    error: Option<Error>,
}

impl Expander<'_> {
    fn visit_items(&mut self, items: &mut Vec<Item>) {
        items.retain(|item| self.is_enabled(item));
        items.iter_mut().for_each(|item| self.visit_item_mut(item));
    }

    fn is_enabled(&self, node: &impl ToTokens) -> bool {
        let leading = |input: ParseStream| {
            Ok((Attribute::parse_outer(input)?, input.parse::<TokenStream>()?))
        };
        let (attributes, _) =
            leading.parse2(node.to_token_stream()).expect("a parsed node parses again");
        !attributes
            .iter()
            .any(|attribute| matches!(self.condition_of(attribute), Some(Condition::Known(false))))
    }

    fn retain_enabled<T: ToTokens>(&self, nodes: &mut Punctuated<T, Token![,]>) {
        *nodes = std::mem::take(nodes).into_iter().filter(|node| self.is_enabled(node)).collect();
    }

    fn condition_of(&self, attribute: &Attribute) -> Option<Condition> {
        attribute
            .path()
            .is_ident("cfg")
            .then(|| attribute.parse_args().ok())?
            .map(|predicate| self.settle(predicate))
    }

    fn settle(&self, predicate: Meta) -> Condition {
        let name = predicate.path().to_token_stream().to_string();
        match (name.as_str(), &predicate) {
            ("test", _) => Condition::Known(false),
            (
                "feature",
                Meta::NameValue(syn::MetaNameValue {
                    value: Expr::Lit(ExprLit { lit: Lit::Str(feature), .. }),
                    ..
                }),
            ) => Condition::Known(self.features.contains(&feature.value().as_str())),
            ("all" | "any" | "not", Meta::List(list)) => {
                let parts = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
                let mut open = Vec::new();
                for part in parts.expect("rustc accepts this cfg") {
                    match self.settle(part) {
                        Condition::Known(holds) if name == "not" => {
                            return Condition::Known(!holds);
                        }
                        Condition::Known(holds) if holds == (name == "any") => {
                            return Condition::Known(holds);
                        }
                        Condition::Known(_) => {}
                        Condition::Open(part) => open.push(part),
                    }
                }
                let operator = &list.path;
                match open.len() {
                    0 => Condition::Known(name == "all"),
                    1 if name != "not" => Condition::Open(open.remove(0)),
                    _ => Condition::Open(parse_quote!(#operator(#(#open),*))),
                }
            }
            _ => Condition::Open(Box::new(predicate)),
        }
    }
}

impl VisitMut for Expander<'_> {
    fn visit_item_mod_mut(&mut self, module: &mut syn::ItemMod) {
        self.visit_attributes_mut(&mut module.attrs);
        self.folder.push(module.ident.to_string());
        if module.semi.take().is_some() {
            let file = self.folder.with_extension("rs");
            match parse(&if file.exists() { file } else { self.folder.join("mod.rs") }) {
                Ok(file) => module.content = Some((Default::default(), file.items)),
                Err(error) => self.error = Some(error),
            }
        }
        if let Some((_, items)) = &mut module.content {
            self.visit_items(items);
        }
        self.folder.pop();
    }

    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        attributes.retain_mut(|attribute| match self.condition_of(attribute) {
            Some(Condition::Known(holds)) => {
                // A disabled node of a kind that nothing below removes stays disabled.
                *attribute = parse_quote!(#[cfg(any())]);
                !holds
            }
            Some(Condition::Open(predicate)) => {
                *attribute = parse_quote!(#[cfg(#predicate)]);
                true
            }
            None if attribute.path().is_ident("derive") => {
                let traits =
                    attribute.parse_args_with(Punctuated::<syn::Path, Token![,]>::parse_terminated);
                let traits: Vec<_> =
                    traits.into_iter().flatten().filter(|name| !name.is_ident("Debug")).collect();
                *attribute = parse_quote!(#[derive(#(#traits),*)]);
                !traits.is_empty()
            }
            None => !["doc", "allow", "clippy"]
                .iter()
                .any(|name| attribute.path().segments[0].ident == name),
        });
    }

    /// In a program, nothing is more public than the crate.
    fn visit_visibility_mut(&mut self, visibility: &mut syn::Visibility) {
        if let syn::Visibility::Restricted(_) = visibility {
            *visibility = parse_quote!(pub);
        }
    }

    fn visit_item_impl_mut(&mut self, node: &mut syn::ItemImpl) {
        node.items.retain(|item| self.is_enabled(item));
        visit_mut::visit_item_impl_mut(self, node);
    }

    fn visit_item_trait_mut(&mut self, node: &mut syn::ItemTrait) {
        node.items.retain(|item| self.is_enabled(item));
        visit_mut::visit_item_trait_mut(self, node);
    }

    fn visit_item_enum_mut(&mut self, node: &mut syn::ItemEnum) {
        self.retain_enabled(&mut node.variants);
        visit_mut::visit_item_enum_mut(self, node);
    }

    fn visit_block_mut(&mut self, node: &mut syn::Block) {
        node.stmts.retain(|statement| self.is_enabled(statement));
        visit_mut::visit_block_mut(self, node);
    }

    fn visit_expr_match_mut(&mut self, node: &mut syn::ExprMatch) {
        node.arms.retain(|arm| self.is_enabled(arm));
        visit_mut::visit_expr_match_mut(self, node);
    }

    fn visit_expr_array_mut(&mut self, node: &mut syn::ExprArray) {
        self.retain_enabled(&mut node.elems);
        visit_mut::visit_expr_array_mut(self, node);
    }
}
