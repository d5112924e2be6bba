//! What an item holds at any depth that acts outside it. An `impl` counts everywhere, even if it
//! stands in a function that nothing calls.

use super::paths::{Path, name_of};
use super::tokens::Names;
use syn::visit::{self, Visit};

#[derive(Default)]
pub struct Nested {
    pub impls: Vec<Header>,
    /// The paths in the type that an alias stands for.
    pub aliased: Vec<Path>,
    /// The calls of macros that stand as items or statements, and so may make an `impl`.
    pub calls: Vec<syn::Macro>,
    pub modules: Vec<syn::ItemMod>,
}

/// What an `impl` is for. Its own parameters are left out of the paths.
#[derive(Clone)]
pub struct Header {
    /// The paths in its type, the outermost first.
    pub of_type: Vec<Path>,
    pub of_trait: Vec<Path>,
    /// The names of its members, unless a macro makes some.
    pub members: Option<Names>,
}

impl Visit<'_> for Nested {
    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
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
        self.impls.push(Header {
            of_type,
            of_trait: header.paths,
            members: block.items.iter().map(name).collect(),
        });
        visit::visit_item_impl(self, block);
    }

    fn visit_item_type(&mut self, alias: &syn::ItemType) {
        let mut aliased = TypePaths { generics: &alias.generics, paths: Vec::new() };
        aliased.visit_type(&alias.ty);
        self.aliased = aliased.paths;
    }

    fn visit_item_macro(&mut self, call: &syn::ItemMacro) {
        self.calls.extend(call.ident.is_none().then(|| call.mac.clone()));
    }

    fn visit_stmt_macro(&mut self, call: &syn::StmtMacro) {
        self.calls.push(call.mac.clone());
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        self.modules.extend(module.content.is_none().then(|| module.clone()));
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
