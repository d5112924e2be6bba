//! Giving the library short names, in a file that squeezing alone cannot fit.
//!
//! Each name becomes one fresh name throughout, so scopes and shadowing stay as they were, and a
//! name that also meant something outside the library would stop the file from compiling.

use super::prune::{Names, name_of, names_in};
use itertools::Itertools;
use proc_macro2::{Group, Ident, Literal, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use regex::{Captures, Regex};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use syn::Item;
use syn::visit_mut::{self, VisitMut};

/// Our functions whose names the library also uses for the standard library's. Without types the
/// two cannot be told apart, so these stay.
const ALSO_IN_STD: [&str; 6] = ["as_bytes", "convert", "fill", "fmt", "last", "push"];

/// Renames all that `library` defines, apart from the items that `program` reaches for.
pub fn shorten(library: &[Item], program: &[Item]) -> syn::Result<Vec<Item>> {
    let mut census = Census::default();
    library.to_vec().iter_mut().for_each(|item| census.visit_item_mut(item));
    let Census { uses, values, items } = census;
    let mut interface = Interface::default();
    program.to_vec().iter_mut().for_each(|item| interface.visit_item_mut(item));
    let can_rename = |name: &String| match items.contains(name) {
        true => !interface.0.contains(name) && !ALSO_IN_STD.contains(&name.as_str()),
        false => values.contains(name),
    };

    let fresh = (1..).flat_map(|length| (0..length).map(|_| 'a'..='z').multi_cartesian_product());
    let mut lower = fresh.map(String::from_iter).filter(|name| {
        let is_keyword = syn::parse_str::<Ident>(name).is_err();
        !is_keyword && !uses.contains_key(name) && !uses.contains_key(&name.to_uppercase())
    });
    let mut upper = lower.clone().map(|name| name.to_uppercase());
    let commonest_first =
        uses.keys().filter(|name| can_rename(name)).sorted_by_key(|&name| Reverse(uses[name]));
    let names = commonest_first.filter_map(|name| {
        let short = if name.starts_with(char::is_uppercase) { upper.next() } else { lower.next() };
        Some((name.clone(), short?))
    });

    let capture = Regex::new(r"\{(\w+)\}").expect("a valid pattern");
    let renamer = Renamer { names: names.collect(), items, capture };
    Ok(syn::parse2::<syn::File>(renamer.rename(quote!(#(#library)*)))?.items)
}

#[derive(Default)]
struct Census {
    uses: BTreeMap<String, usize>,
    /// Variables and fields.
    values: Names,
    /// Modules, types, constants and functions.
    items: Names,
}

impl VisitMut for Census {
    fn visit_ident_mut(&mut self, name: &mut Ident) {
        *self.uses.entry(name.to_string()).or_default() += 1;
    }

    fn visit_pat_ident_mut(&mut self, node: &mut syn::PatIdent) {
        // `None` parses as a variable too.
        self.values.extend(
            Some(node.ident.to_string()).filter(|name| name.starts_with(char::is_lowercase)),
        );
        visit_mut::visit_pat_ident_mut(self, node);
    }

    fn visit_field_mut(&mut self, node: &mut syn::Field) {
        self.values.extend(node.ident.as_ref().map(Ident::to_string));
        visit_mut::visit_field_mut(self, node);
    }

    fn visit_item_mut(&mut self, node: &mut Item) {
        let name = if let Item::Mod(module) = node { Some(&module.ident) } else { name_of(node) };
        self.items.extend(name.map(Ident::to_string));
        visit_mut::visit_item_mut(self, node);
    }

    fn visit_signature_mut(&mut self, node: &mut syn::Signature) {
        self.items.insert(node.ident.to_string());
        visit_mut::visit_signature_mut(self, node);
    }
}

/// The names by which code can reach into another module: imports, methods and long paths.
#[derive(Default)]
struct Interface(Names);

impl VisitMut for Interface {
    fn visit_item_use_mut(&mut self, node: &mut syn::ItemUse) {
        self.0.extend(names_in(node));
    }

    fn visit_expr_method_call_mut(&mut self, node: &mut syn::ExprMethodCall) {
        self.0.insert(node.method.to_string());
        visit_mut::visit_expr_method_call_mut(self, node);
    }

    fn visit_path_mut(&mut self, node: &mut syn::Path) {
        if node.get_ident().is_none() {
            self.0.extend(names_in(node));
        }
    }
}

struct Renamer {
    names: HashMap<String, String>,
    items: Names,
    capture: Regex,
}

impl Renamer {
    fn rename(&self, tokens: TokenStream) -> TokenStream {
        let tokens = tokens.into_iter().collect_vec();
        let marks = tokens.iter().map(mark).collect_vec();
        let rename = |(at, token): (usize, &TokenTree)| match token {
            TokenTree::Group(group) => {
                Group::new(group.delimiter(), self.rename(group.stream())).into()
            }
            TokenTree::Ident(name) => match self.names.get(&name.to_string()) {
                Some(short)
                    if self.items.contains(&name.to_string())
                        || is_value(&marks[..at], &marks[at + 1..]) =>
                {
                    Ident::new(short, name.span()).into()
                }
                _ => token.clone(),
            },
            TokenTree::Literal(text) => self.rename_captures(text).into(),
            _ => token.clone(),
        };
        tokens.iter().enumerate().map(rename).collect()
    }

    fn rename_captures(&self, literal: &Literal) -> Literal {
        let Ok(text) = syn::parse2::<syn::LitStr>(literal.to_token_stream()) else {
            return literal.clone();
        };
        let short = |found: &Captures| {
            format!("{{{}}}", self.names.get(&found[1]).map_or(&found[1], String::as_str))
        };
        if self.capture.is_match(&text.value()) {
            Literal::string(&self.capture.replace_all(&text.value(), short))
        } else {
            literal.clone()
        }
    }
}

/// As much of a token as `is_value` needs to know.
fn mark(token: &TokenTree) -> char {
    match token {
        TokenTree::Punct(mark) => mark.as_char(),
        TokenTree::Group(group) if group.delimiter() == proc_macro2::Delimiter::Parenthesis => '(',
        _ => ' ',
    }
}

/// Whether the name between these tokens is a variable or a field: not a method, a macro or
/// part of a path.
fn is_value(before: &[char], after: &[char]) -> bool {
    match (before, after) {
        ([.., ':', ':'], _) | (_, [':', ':', ..] | ['!', '(', ..]) => false,
        ([.., '.', '.'], _) => true,
        ([.., '.'], ['(', ..]) => false,
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use crate::bundle::squeeze::squeeze;

    #[test]
    fn foreign_names_and_the_interface_keep_their_names() {
        let library: syn::File = syn::parse_quote! {
            const LIMIT: u8 = 1;
            fn show(len: Vec<u8>, format: u8) -> String {
                format!("{format} {LIMIT} {}", len.len() + Vec::len(&len) + self::LIMIT)
            }
        };
        let program = syn::parse_quote!(
            fn main() {
                crate::show(vec![], 0);
            }
        );
        let short: String =
            super::shorten(&library.items, &[program]).unwrap().iter().map(squeeze).collect();
        assert_eq!(
            short,
            r#"const A:u8=1;fn show(b:Vec<u8>,a:u8)->String{format!("{a} {A} {}",b.len()+Vec::len(&b)+self::A)}"#
        );
    }
}
