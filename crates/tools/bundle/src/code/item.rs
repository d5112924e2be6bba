//! What the bundler needs to know of an item. `syn` has parsed it, and its text stays in its file.

use super::attribute::{Attribute, switch_off};
use super::file::File;
use super::paths::{Import, name_of};
use super::place::Place;
use super::syntax::{Syntax, modules_in};
use super::tokens::{inside, is, is_block};
use proc_macro2::{Ident, TokenTree};
use quote::ToTokens;
use std::ops::Range;
use std::rc::Rc;
use syn::{ImplItem, TraitItem};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    Module,
    Use,
    ExternCrate,
    Impl,
    Trait,
    /// A struct, an enum or a union.
    Type,
    Alias,
    Function,
    /// A constant or a static.
    Value,
    MacroRules,
    MacroCall,
    /// An `extern` block, or code that `syn` does not know.
    #[default]
    Opaque,
}

#[derive(Default)]
pub struct Item {
    pub kind: Kind,
    /// The name that it defines. For an `impl` this is the name of its trait, if it has one.
    pub name: String,
    /// A module has its inner attributes too.
    pub attributes: Vec<Attribute>,
    /// Its tokens, with its attributes. Those of a module's items are left out.
    pub tokens: Vec<TokenTree>,
    pub place: Place,
    /// The item's bytes, with the comments above it and the rest of its last line.
    pub extent: Range<usize>,
    /// The items of a module, an `impl` or a trait. In a function, these are its modules.
    pub members: Vec<Rc<Item>>,
    /// The text between its braces, or the whole of a module's own file.
    pub body: Option<Place>,
    /// For a module with a file of its own, that file.
    pub file: Option<Rc<File>>,
    pub imports: Vec<Import>,
    pub syntax: Syntax,
}

impl Item {
    pub fn new(mut item: syn::Item) -> Self {
        use syn::Item::*;
        let mut members = Vec::new();
        let mut imports = Vec::new();
        let mut inner_attributes = Vec::new();
        let (kind, name) = match &mut item {
            Mod(module) => {
                let items = module.content.iter_mut().flat_map(|(_, items)| items.drain(..));
                members.extend(items.map(Self::new));
                inner_attributes.extend(module.attrs.iter().filter_map(Attribute::of));
                (Kind::Module, Some(module.ident.clone()))
            }
            Use(line) => {
                imports = Import::all_of(line);
                (Kind::Use, None)
            }
            Impl(block) => {
                members.extend(block.items.iter().map(Self::of_impl));
                let last = block.trait_.as_ref().and_then(|(_, path, _)| path.segments.last());
                (Kind::Impl, last.map(|segment| segment.ident.clone()))
            }
            Trait(block) => {
                members.extend(block.items.iter().map(Self::of_trait));
                (Kind::Trait, Some(block.ident.clone()))
            }
            ExternCrate(line) => {
                let alias = line.rename.as_ref().map(|(_, alias)| alias);
                (Kind::ExternCrate, Some(alias.unwrap_or(&line.ident).clone()))
            }
            Struct(syn::ItemStruct { ident, .. })
            | Enum(syn::ItemEnum { ident, .. })
            | Union(syn::ItemUnion { ident, .. }) => (Kind::Type, Some(ident.clone())),
            Type(alias) => (Kind::Alias, Some(alias.ident.clone())),
            Fn(function) => {
                members.extend(modules_in(function).into_iter().map(Mod).map(Self::new));
                (Kind::Function, Some(function.sig.ident.clone()))
            }
            Const(syn::ItemConst { ident, .. }) | Static(syn::ItemStatic { ident, .. }) => {
                (Kind::Value, Some(ident.clone()))
            }
            Macro(syn::ItemMacro { ident: Some(name), .. }) => {
                (Kind::MacroRules, Some(name.clone()))
            }
            Macro(_) => (Kind::MacroCall, None),
            _ => (Kind::Opaque, None),
        };
        let syntax = Syntax::of(&item);
        let members = members.into_iter().map(Rc::new).collect();
        let mut new = Self { members, imports, syntax, ..Self::plain(kind, name.as_ref(), &item) };
        new.attributes.extend(inner_attributes.into_iter().filter(|one| one.is_inner));
        new
    }

    fn of_impl(member: &ImplItem) -> Self {
        let (kind, name) = match member {
            ImplItem::Fn(function) => (Kind::Function, Some(&function.sig.ident)),
            ImplItem::Const(constant) => (Kind::Value, Some(&constant.ident)),
            ImplItem::Type(alias) => (Kind::Alias, Some(&alias.ident)),
            _ => (Kind::MacroCall, None),
        };
        Self::plain(kind, name, member)
    }

    fn of_trait(member: &TraitItem) -> Self {
        let (kind, name) = match member {
            TraitItem::Fn(function) => (Kind::Function, Some(&function.sig.ident)),
            TraitItem::Const(constant) => (Kind::Value, Some(&constant.ident)),
            TraitItem::Type(alias) => (Kind::Alias, Some(&alias.ident)),
            _ => (Kind::MacroCall, None),
        };
        Self::plain(kind, name, member)
    }

    /// An item with no members.
    pub fn plain(kind: Kind, name: Option<&Ident>, code: &impl ToTokens) -> Self {
        let tokens = Vec::from_iter(code.to_token_stream());
        let place = Place::over(&tokens);
        let braces = tokens.last().filter(|last| is_block(last)).map(|last| Place::of(last.span()));
        Self {
            kind,
            name: name.map(name_of).unwrap_or_default(),
            attributes: Attribute::leading(&tokens).0,
            extent: place.range(),
            body: braces.map(|braces| braces.at(braces.start + 1..braces.end.saturating_sub(1))),
            place,
            tokens,
            ..Self::default()
        }
    }

    /// Its tokens after its attributes.
    pub fn code(&self) -> &[TokenTree] {
        Attribute::leading(&self.tokens).1
    }

    /// Whether it has any form of `pub`.
    pub fn is_visible(&self) -> bool {
        // A macro's `$vis` is a group.
        let first = self.code().first();
        first
            .is_some_and(|first| is(first, "pub") || inside(first).iter().any(|one| is(one, "pub")))
    }

    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| attribute.is(name))
    }

    /// Whether it is no part of a build with these features, as a test is not.
    pub fn is_off(&self, features: &[impl AsRef<str>]) -> bool {
        switch_off(&self.attributes, features)
    }

    /// This item and all below it.
    pub fn all(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.members.iter().flat_map(|member| member.all())).collect()
    }
}
