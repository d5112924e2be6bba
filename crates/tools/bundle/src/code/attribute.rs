//! Attributes, such as `#[inline]`. To the lexer a doc comment is one too.

use super::cfg::{Condition, evaluate};
use super::place::Place;
use super::tokens::{inside, is, names_in};
use proc_macro2::TokenTree;
use quote::ToTokens;

pub struct Attribute {
    /// What stands between its brackets.
    pub parts: Vec<TokenTree>,
    pub place: Place,
    /// Whether it is written `#![…]`, inside what it applies to.
    pub is_inner: bool,
}

impl Attribute {
    /// The attribute that these tokens start with, and its number of tokens.
    pub fn starting(tokens: &[TokenTree]) -> Option<(Self, usize)> {
        let is_inner = is(tokens.get(1)?, "!");
        let own = tokens.get(..2 + usize::from(is_inner))?;
        let [hash, .., brackets @ TokenTree::Group(_)] = own else { return None };
        let attribute = || Self { parts: inside(brackets), place: Place::over(own), is_inner };
        is(hash, "#").then(|| (attribute(), own.len()))
    }

    /// The attributes that these tokens start with, and the tokens after them.
    pub fn leading(mut tokens: &[TokenTree]) -> (Vec<Self>, &[TokenTree]) {
        let mut attributes = Vec::new();
        while let Some((attribute, length)) = Self::starting(tokens) {
            attributes.push(attribute);
            tokens = &tokens[length..];
        }
        (attributes, tokens)
    }

    pub fn of(parsed: &syn::Attribute) -> Option<Self> {
        Some(Self::starting(&Vec::from_iter(parsed.to_token_stream()))?.0)
    }

    pub fn is(&self, name: &str) -> bool {
        self.parts.first().is_some_and(|first| is(first, name))
    }

    pub fn reads_docs_from_a_file(&self) -> bool {
        let names = names_in(&self.parts);
        names.contains("doc") && names.contains("include_str")
    }

    /// Returns the condition under which this attribute's code is compiled, in a build that has these
    /// features and is no test.
    pub fn condition(&self, features: &[impl AsRef<str>]) -> Condition {
        match &self.parts[..] {
            [name, condition] if is(name, "cfg") => evaluate(&inside(condition), features),
            [name] if is(name, "test") => Condition::Known(false),
            _ => Condition::Known(true),
        }
    }
}

/// Whether these attributes leave their code out of a build with these features.
pub fn switch_off(attributes: &[Attribute], features: &[impl AsRef<str>]) -> bool {
    attributes.iter().any(|one| matches!(one.condition(features), Condition::Known(false)))
}
