//! The code that each `#[cfg]` applies to: an item, a field, a statement, an arm or an element.

use super::attribute::Attribute;
use super::place::Place;
use quote::ToTokens;
use std::collections::BTreeMap;
use syn::visit::{self, Visit};

pub struct Conditional {
    pub attributes: Vec<Attribute>,
    /// The code with its attributes, and with the comma after it.
    pub place: Place,
}

/// All the conditional code in a file that has this text.
pub fn find(file: &syn::File, text: &str) -> Vec<Conditional> {
    let mut finder = Finder { text, seen: 0, found: BTreeMap::new() };
    finder.visit_file(file);
    finder.found.into_values().collect()
}

struct Finder<'a> {
    text: &'a str,
    /// How many `cfg` attributes have been visited so far. Code without any is skipped.
    seen: usize,
    /// The conditional code by its offset. So a statement replaces the expression that opens it.
    found: BTreeMap<usize, Conditional>,
}

impl Finder<'_> {
    fn note(&mut self, node: &impl ToTokens) {
        let tokens = Vec::from_iter(node.to_token_stream());
        let (attributes, _) = Attribute::leading(&tokens);
        if attributes.iter().any(|one| one.is("cfg") || one.is("test")) {
            let mut place = Place::over(&tokens);
            if let Some(rest) = self.text[place.end..].trim_start().strip_prefix(',') {
                place.end = self.text.len() - rest.len();
            }
            self.found.insert(place.start, Conditional { attributes, place });
        }
    }
}

macro_rules! note_each {
    ($($method:ident: $node:ident),*) => {$(
        fn $method(&mut self, node: &syn::$node) {
            let before = self.seen;
            visit::$method(self, node);
            if self.seen > before {
                self.note(node);
            }
        }
    )*};
}

impl Visit<'_> for Finder<'_> {
    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        self.seen +=
            usize::from(["cfg", "test"].iter().any(|name| attribute.path().is_ident(name)));
    }

    note_each!(visit_item: Item, visit_impl_item: ImplItem, visit_trait_item: TraitItem);
    note_each!(visit_field: Field, visit_field_value: FieldValue, visit_variant: Variant);
    note_each!(visit_stmt: Stmt, visit_expr: Expr, visit_arm: Arm);
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_condition_covers_what_the_compiler_would_drop() {
        let text = "struct A { #[cfg(a)] a: B<C, D>, b: u8 }
            fn f(#[cfg(b)] x: u8) { #[cfg(c)] x += 1; [#[cfg(d)] g(1, 2) , 3]; }";
        let found = super::find(&syn::parse_str(text).unwrap(), text);
        let expected = ["#[cfg(a)] a: B<C, D>,", "#[cfg(c)] x += 1;", "#[cfg(d)] g(1, 2) ,"];
        assert!(found.iter().map(|one| &text[one.place.range()]).eq(expected));
    }
}
