//! The parts of an item's syntax tree that the bundler keeps. For the rest it has the item's tokens.

use super::paths::{Path, name_of};
use super::tokens::Names;
use syn::visit::{self, Visit};

#[derive(Default)]
pub struct Syntax {
    /// For an `impl`, what it is for.
    pub header: Option<Header>,
    /// For an alias, the paths in the type that it stands for.
    pub aliased: Vec<Path>,
    /// For a call of a macro, that call.
    pub call: Option<syn::Macro>,
}

/// What an `impl` is for. Its own parameters are left out of the paths.
pub struct Header {
    /// The paths in its type, the outermost first.
    pub of_type: Vec<Path>,
    pub of_trait: Vec<Path>,
    /// The names of its members, unless a macro makes some.
    pub members: Option<Names>,
}

impl Syntax {
    pub fn of(item: &syn::Item) -> Self {
        let mut syntax = Self::default();
        match item {
            syn::Item::Impl(block) => syntax.header = Some(Header::of(block)),
            syn::Item::Type(alias) => {
                let mut aliased = TypePaths { generics: &alias.generics, paths: Vec::new() };
                aliased.visit_type(&alias.ty);
                syntax.aliased = aliased.paths;
            }
            syn::Item::Macro(call) if call.ident.is_none() => syntax.call = Some(call.mac.clone()),
            _ => {}
        }
        syntax
    }
}

impl Header {
    fn of(block: &syn::ItemImpl) -> Self {
        let mut header = TypePaths { generics: &block.generics, paths: Vec::new() };
        header.visit_type(&block.self_ty);
        let of_type = std::mem::take(&mut header.paths);
        if let Some((_, path, _)) = &block.trait_ {
            header.visit_path(path);
        }
        let name = |member: &syn::ImplItem| match member {
            syn::ImplItem::Fn(function) => Some(name_of(&function.sig.ident)),
            syn::ImplItem::Const(constant) => Some(name_of(&constant.ident)),
            syn::ImplItem::Type(alias) => Some(name_of(&alias.ident)),
            _ => None,
        };
        Self { of_type, of_trait: header.paths, members: block.items.iter().map(name).collect() }
    }
}

/// The modules that a function declares, and that have files of their own.
pub fn modules_in(function: &syn::ItemFn) -> Vec<syn::ItemMod> {
    let mut declared = DeclaredModules(Vec::new());
    declared.visit_item_fn(function);
    declared.0
}

struct DeclaredModules(Vec<syn::ItemMod>);

impl Visit<'_> for DeclaredModules {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        self.0.extend(module.content.is_none().then(|| module.clone()));
        visit::visit_item_mod(self, module);
    }
}

struct TypePaths<'a> {
    generics: &'a syn::Generics,
    paths: Vec<Path>,
}

impl Visit<'_> for TypePaths<'_> {
    /// `<A as B>::C` may be a type that has nothing to do with `A` or `B`.
    fn visit_type_path(&mut self, named: &syn::TypePath) {
        if named.qself.is_none() {
            self.visit_path(&named.path);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let first = &path.segments[0].ident;
        if !self.generics.type_params().any(|parameter| parameter.ident == *first) {
            self.paths.push(Path::of(path));
        }
        visit::visit_path(self, path);
    }

    fn visit_expr(&mut self, _: &syn::Expr) {}

    fn visit_macro(&mut self, _: &syn::Macro) {}
}
