//! Turning a crate's files into the items of one module, for one set of features.

use crate::conditions::{Condition, condition_of, with_features};
use crate::tokens::{is, is_module_body};
use anyhow::{Context, Error, Result, anyhow};
use proc_macro2::{Group, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use std::path::{Path, PathBuf};
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, Expr, Item, Token, parse_quote};

/// The items of the crate whose root is `lib`, to be the body of a top-level module called `module`.
/// Its own modules are inlined, its features settled, and what only speaks to readers and linters gone.
pub fn inline(lib: &Path, features: &[&str], module: &str) -> Result<Vec<Item>> {
    let folder = lib.parent().context("a crate root lies in a folder")?.into();
    let mut inliner = Inliner { features, folder, error: None };
    let mut items = inliner.parse(lib)?.items;
    // These take effect only at the root of the file.
    items.retain(|item| !matches!(item, Item::ExternCrate(_)));
    inliner.visit_items(&mut items);
    match inliner.error {
        Some(error) => Err(error),
        None => Ok(syn::parse2::<syn::File>(rerooted(quote!(#(#items)*), module, Some(0)))?.items),
    }
}

/// Makes `crate` mean the module, in paths and in visibilities. `depth` is how many modules lie
/// between it and the code, which is unknown in the body of a macro.
fn rerooted(code: TokenStream, module: &str, depth: Option<usize>) -> TokenStream {
    let tokens = Vec::from_iter(code);
    let root = match depth {
        None => format!("crate::{module}"),
        Some(0) => "self".into(),
        Some(depth) => vec!["super"; depth].join("::"),
    };
    let root: TokenStream = root.parse().expect("it is a path");
    let reroot = |(index, token): (usize, &TokenTree)| match (&tokens[..index], token) {
        ([.., keyword], TokenTree::Group(group))
            if is(keyword, "pub") && group.stream().to_string() == "crate" =>
        {
            if depth.is_some_and(|depth| depth <= 1) { quote!((#root)) } else { quote!((in #root)) }
        }
        (before, TokenTree::Group(group)) => {
            let is_macro_body = matches!(before, [.., keyword, _, _] if is(keyword, "macro_rules"));
            let depth = depth
                .filter(|_| !is_macro_body)
                .map(|depth| depth + usize::from(is_module_body(before, group)));
            Group::new(group.delimiter(), rerooted(group.stream(), module, depth))
                .into_token_stream()
        }
        ([.., dollar], _) if is(dollar, "$") && is(token, "crate") => {
            let module = format_ident!("{module}");
            quote!(#token::#module)
        }
        _ if is(token, "crate") => root.clone(),
        _ => token.to_token_stream(),
    };
    tokens.iter().enumerate().map(reroot).collect()
}

struct Inliner<'a> {
    features: &'a [&'a str],
    /// Where the current module's submodules are.
    folder: PathBuf,
    error: Option<Error>,
}

impl Inliner<'_> {
    fn parse(&self, path: &Path) -> Result<syn::File> {
        let text = checkout::read_text(path)?;
        let parse = || syn::parse2(with_features(text.parse()?, self.features, false));
        parse().with_context(|| format!("cannot parse {}", path.display()))
    }

    fn visit_items(&mut self, items: &mut Vec<Item>) {
        items.retain(is_enabled);
        items.iter_mut().for_each(|item| self.visit_item_mut(item));
    }
}

fn is_enabled(node: &impl ToTokens) -> bool {
    let leading =
        |input: ParseStream| Ok((Attribute::parse_outer(input)?, input.parse::<TokenStream>()?));
    let (attributes, _) =
        leading.parse2(node.to_token_stream()).expect("a parsed node parses again");
    !attributes
        .iter()
        .any(|attribute| matches!(condition_of(attribute), Some(Condition::Known(false))))
}

fn retain_enabled<T: ToTokens>(nodes: &mut Punctuated<T, Token![,]>) {
    *nodes = std::mem::take(nodes).into_iter().filter(is_enabled).collect();
}

impl VisitMut for Inliner<'_> {
    fn visit_item_mod_mut(&mut self, module: &mut syn::ItemMod) {
        self.folder.push(module.ident.to_string());
        if module.attrs.iter().any(|attribute| attribute.path().is_ident("path")) {
            self.error = Some(anyhow!("cannot inline `{}`, which has a #[path]", module.ident));
        } else if module.semi.take().is_some() {
            let file = self.folder.with_extension("rs");
            match self.parse(&if file.exists() { file } else { self.folder.join("mod.rs") }) {
                Ok(file) => {
                    module.attrs.extend(file.attrs);
                    module.content = Some((Default::default(), file.items));
                }
                Err(error) => self.error = Some(error),
            }
        }
        self.visit_attributes_mut(&mut module.attrs);
        if let Some((_, items)) = &mut module.content {
            self.visit_items(items);
        }
        self.folder.pop();
    }

    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        attributes.retain_mut(|attribute| match condition_of(attribute) {
            Some(Condition::Open(predicate)) => {
                attribute.meta = parse_quote!(cfg(#predicate));
                true
            }
            // A disabled node of a kind that nothing below removes stays disabled.
            Some(Condition::Known(holds)) => !holds,
            None => !["doc", "allow", "clippy"]
                .iter()
                .any(|name| attribute.path().segments[0].ident == name),
        });
    }

    /// No judge builds with Cargo, and the tools have the version of the library.
    fn visit_expr_mut(&mut self, expression: &mut Expr) {
        if matches!(expression, Expr::Macro(call) if call.mac.path.is_ident("env") && call.mac.tokens.to_string() == "\"CARGO_PKG_VERSION\"")
        {
            let version = env!("CARGO_PKG_VERSION");
            *expression = parse_quote!(#version);
        }
        visit_mut::visit_expr_mut(self, expression);
    }

    fn visit_item_impl_mut(&mut self, node: &mut syn::ItemImpl) {
        node.items.retain(is_enabled);
        visit_mut::visit_item_impl_mut(self, node);
    }

    fn visit_item_trait_mut(&mut self, node: &mut syn::ItemTrait) {
        node.items.retain(is_enabled);
        visit_mut::visit_item_trait_mut(self, node);
    }

    fn visit_item_enum_mut(&mut self, node: &mut syn::ItemEnum) {
        retain_enabled(&mut node.variants);
        visit_mut::visit_item_enum_mut(self, node);
    }

    fn visit_fields_named_mut(&mut self, node: &mut syn::FieldsNamed) {
        retain_enabled(&mut node.named);
        visit_mut::visit_fields_named_mut(self, node);
    }

    fn visit_block_mut(&mut self, node: &mut syn::Block) {
        node.stmts.retain(is_enabled);
        visit_mut::visit_block_mut(self, node);
    }

    fn visit_expr_match_mut(&mut self, node: &mut syn::ExprMatch) {
        node.arms.retain(is_enabled);
        visit_mut::visit_expr_match_mut(self, node);
    }

    fn visit_expr_array_mut(&mut self, node: &mut syn::ExprArray) {
        retain_enabled(&mut node.elems);
        visit_mut::visit_expr_array_mut(self, node);
    }
}
