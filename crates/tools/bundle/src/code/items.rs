//! Cutting a module into its items, however its author has laid them out.

use super::cfg::{Condition, evaluate};
use super::tokens::{inside, is, is_block};
use proc_macro2::{Delimiter, TokenTree};
use std::ops::Range;

/// The words that may stand before the keyword that tells an item's kind.
const QUALIFIERS: [&str; 5] = ["pub", "unsafe", "async", "default", "safe"];
/// The items that end in a `;` even if they hold a block.
const ENDED_BY_SEMICOLON: [&str; 4] = ["const", "static", "type", "use"];

pub struct Attribute {
    /// What stands between its brackets.
    pub parts: Vec<TokenTree>,
    pub place: Range<usize>,
}

pub struct Item {
    pub attributes: Vec<Attribute>,
    /// The tokens after the attributes.
    pub tokens: Vec<TokenTree>,
    /// Where it is in the text, with its attributes.
    pub place: Range<usize>,
}

/// What a module holds.
pub struct Contents {
    /// The attributes of the module itself, such as `#![no_std]`.
    pub attributes: Vec<Attribute>,
    pub items: Vec<Item>,
}

impl Contents {
    pub fn of(mut tokens: &[TokenTree]) -> Self {
        let mut attributes = Vec::new();
        while let [hash, bang, brackets, rest @ ..] = tokens
            && is(hash, "#")
            && is(bang, "!")
        {
            attributes.push(Attribute::new(hash, brackets));
            tokens = rest;
        }
        let mut items = Vec::new();
        while let Some(item) = Item::take(&mut tokens) {
            items.push(item);
        }
        Self { attributes, items }
    }
}

impl Attribute {
    fn new(hash: &TokenTree, brackets: &TokenTree) -> Self {
        let place = hash.span().byte_range().start..brackets.span().byte_range().end;
        Self { parts: inside(brackets), place }
    }

    pub fn is(&self, name: &str) -> bool {
        self.parts.first().is_some_and(|first| is(first, name))
    }

    /// Whether it leaves its item out of a build that has these features, and is no test.
    fn switches_off(&self, features: &[&str]) -> bool {
        match &self.parts[..] {
            [name, condition] if is(name, "cfg") => {
                matches!(evaluate(&inside(condition), features), Condition::Known(false))
            }
            [name] => is(name, "test"),
            _ => false,
        }
    }
}

impl Item {
    /// Takes the first item off these tokens.
    fn take(tokens: &mut &[TokenTree]) -> Option<Self> {
        let start = tokens.first()?.span().byte_range().start;
        let mut attributes = Vec::new();
        while let [hash, brackets, rest @ ..] = *tokens
            && is(hash, "#")
        {
            attributes.push(Attribute::new(hash, brackets));
            *tokens = rest;
        }
        let own = tokens.split_off(..length_of_item(tokens))?.to_vec();
        let place = start..own.last()?.span().byte_range().end;
        Some(Self { attributes, tokens: own, place })
    }

    /// Its tokens from the keyword on, such as `fn` or `struct`. A macro's call has none.
    pub fn unqualified(&self) -> &[TokenTree] {
        unqualified(&self.tokens)
    }

    pub fn is(&self, keyword: &str) -> bool {
        self.unqualified().first().is_some_and(|first| is(first, keyword))
    }

    /// Whether it has any form of `pub`.
    pub fn is_visible(&self) -> bool {
        is(&self.tokens[0], "pub")
    }

    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| attribute.is(name))
    }

    /// The name and the body, if this is a module that has one.
    pub fn module(&self) -> Option<(String, &TokenTree)> {
        match self.unqualified() {
            [keyword, name, body] if is(keyword, "mod") && is_block(body) => {
                Some((name.to_string(), body))
            }
            _ => None,
        }
    }

    /// The name of the macro that it defines, if it does.
    pub fn macro_name(&self) -> Option<String> {
        self.is("macro_rules").then(|| self.tokens.get(2).map(ToString::to_string))?
    }

    /// For `extern crate a as b;`, the names `a` and `b`.
    pub fn extern_crate(&self) -> Option<[String; 2]> {
        match self.unqualified() {
            [keyword, names @ .., _] if is(keyword, "crate") => {
                Some([names.first()?.to_string(), names.last()?.to_string()])
            }
            _ => None,
        }
    }
}

/// The items, in inner modules too, that are no part of a build with these features: its tests, and
/// what a `cfg` switches off.
pub fn switched_off(tokens: &[TokenTree], features: &[&str]) -> Vec<Item> {
    let has_off =
        |attributes: &[Attribute]| attributes.iter().any(|one| one.switches_off(features));
    let mut found = Vec::new();
    for item in Contents::of(tokens).items {
        let body = item.module().map(|(_, body)| inside(body)).unwrap_or_default();
        if has_off(&item.attributes) || has_off(&Contents::of(&body).attributes) {
            found.push(item);
        } else {
            found.extend(switched_off(&body, features));
        }
    }
    found
}

fn unqualified(tokens: &[TokenTree]) -> &[TokenTree] {
    let is_qualifier = match tokens {
        [TokenTree::Group(scope), ..] => scope.delimiter() == Delimiter::Parenthesis,
        [TokenTree::Literal(_), ..] => true,
        [first, next, ..] if is(first, "const") => {
            ["fn", "unsafe", "extern"].iter().any(|word| is(next, word))
        }
        [first, next, ..] => {
            !is(next, "!") && (is(first, "extern") || QUALIFIERS.iter().any(|word| is(first, word)))
        }
        _ => false,
    };
    if is_qualifier { unqualified(&tokens[1..]) } else { tokens }
}

fn length_of_item(tokens: &[TokenTree]) -> usize {
    let keyword = unqualified(tokens).first();
    let needs_semicolon =
        keyword.is_some_and(|first| ENDED_BY_SEMICOLON.iter().any(|word| is(first, word)));
    let ends_at = |index: usize| {
        // A block before one of these is a constant among generic arguments.
        let goes_on = tokens.get(index + 1).is_some_and(|next| is(next, ">") || is(next, ","));
        is(&tokens[index], ";") || is_block(&tokens[index]) && !needs_semicolon && !goes_on
    };
    (0..tokens.len()).find(|&index| ends_at(index)).map_or(tokens.len(), |last| last + 1)
}

#[cfg(test)]
mod tests {
    use super::super::tokens::lex;
    use super::*;

    #[test]
    fn items_end_where_the_compiler_ends_them() {
        let items = [
            "#[derive(Debug)] pub(crate) struct A(u8);",
            "const B: A = { A(1) };",
            "pub const unsafe fn c() {}",
            "impl D<{ 1 + 1 }> for A {}",
            "use e::{f, g};",
            "h! { i }",
            "/// A comment.\nextern \"C\" fn j() {}",
        ];
        let code = format!("#![no_std] {}", items.join(""));
        let found = Contents::of(&lex(&code).unwrap()).items;
        assert!(found.into_iter().map(|item| &code[item.place]).eq(items));
    }
}
