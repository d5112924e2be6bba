//! Dropping the modules of a crate that nothing leads to.
//!
//! It goes by names alone. A module stays if code that stays has its name, or that of something in it.
//! So where it errs, it keeps too much.

use crate::code::items::{Contents, Item};
use crate::code::tokens::{
    Edits, Names, edited, inside, is, is_block, lex, macros_defined, names_after, names_in, walk,
};
use anyhow::Result;
use itertools::Itertools;
use proc_macro2::TokenTree;
use std::ops::Range;

const DEFINING: [&str; 8] = ["fn", "struct", "enum", "union", "type", "const", "static", "trait"];
const PRIMITIVES: [&str; 17] = [
    "u8", "u16", "u32", "u64", "u128", "usize", "i8", "i16", "i32", "i64", "i128", "isize", "f32",
    "f64", "bool", "char", "str",
];
/// An item with one of these attributes acts although nothing names it.
const ACTING_UNNAMED: [&str; 3] = ["global_allocator", "no_mangle", "used"];

/// A module, apart from the modules inside it.
#[derive(Default)]
struct Module {
    name: String,
    place: Range<usize>,
    /// The index of its parent. The root has none.
    parent: Option<usize>,
    /// The names by which other code may use something in it.
    offered: Names,
    /// The names of its traits, whose methods can be called without naming them.
    traits: Names,
    /// The names that its own code uses, and does not define.
    needed: Names,
    /// For each `impl` that names nothing of this module's, the names in its header.
    foreign_impls: Vec<Names>,
    reexports: Vec<Reexport>,
    has_own_items: bool,
    is_kept: bool,
}

/// A `pub use`.
struct Reexport {
    place: Range<usize>,
    /// Its attributes, its visibility and `use`.
    opening: String,
    paths: Vec<ImportPath>,
}

struct ImportPath {
    text: String,
    segments: Vec<String>,
    /// The name that it gives.
    name: String,
}

/// The crate's code without the modules that code with these `names` does not lead to.
pub fn without_unused_modules(code: &str, names: &Names) -> Result<String> {
    let mut modules = vec![Module { is_kept: true, ..Module::default() }];
    read(code, &lex(code)?, 0, &mut modules);
    keep_what_is_reached(&mut modules, names.clone());

    let (kept, dropped): (Vec<&Module>, Vec<&Module>) =
        modules.iter().partition(|module| module.is_kept);
    let names_of = |modules: &[&Module]| -> Names {
        modules
            .iter()
            .flat_map(|module| module.offered.iter().chain([&module.name]))
            .cloned()
            .collect()
    };
    let gone = &names_of(&dropped) - &names_of(&kept);
    let mut edits: Edits =
        dropped.iter().map(|module| (module.place.clone(), String::new())).collect();
    for Reexport { place, opening, paths } in kept.iter().flat_map(|module| &module.reexports) {
        let stays =
            |path: &&ImportPath| !path.segments.iter().any(|segment| gone.contains(segment));
        if paths.iter().filter(stays).count() < paths.len() {
            let lines = paths.iter().filter(stays).map(|path| format!("{opening} {};", path.text));
            edits.push((place.clone(), lines.format(" ").to_string()));
        }
    }
    Ok(edited(code, edits))
}

fn keep_what_is_reached(modules: &mut [Module], mut reached: Names) {
    let defined: Names = modules.iter().flat_map(|module| module.offered.clone()).collect();
    loop {
        let before = (reached.len(), modules.iter().filter(|module| module.is_kept).count());
        for index in 0..modules.len() {
            let module = &modules[index];
            // A module of nothing but `pub use` costs little, and a glob may lead through it.
            let is_only_a_passage = !module.has_own_items && !module.reexports.is_empty();
            let has_needed_impl =
                module.foreign_impls.iter().any(|header| (header & &defined).is_subset(&reached));
            let is_named = reached.contains(&module.name) || !module.offered.is_disjoint(&reached);
            if !(module.is_kept || is_named || has_needed_impl || is_only_a_passage) {
                continue;
            }
            reached
                .extend(module.needed.iter().chain(&module.traits).chain([&module.name]).cloned());
            for path in module.reexports.iter().flat_map(|reexport| &reexport.paths) {
                if reached.contains(&path.name) {
                    reached.extend(path.segments.iter().filter(|segment| *segment != "*").cloned());
                }
            }
            for kept in [Some(index), module.parent].into_iter().flatten() {
                modules[kept].is_kept = true;
            }
        }
        if before == (reached.len(), modules.iter().filter(|module| module.is_kept).count()) {
            return;
        }
    }
}

/// Fills in the module at `index` from its tokens, and adds those inside it.
fn read(code: &str, tokens: &[TokenTree], index: usize, modules: &mut Vec<Module>) {
    let mut own_items = Vec::new();
    for item in Contents::of(tokens).items {
        if let Some((name, body)) = item.module() {
            modules.push(Module {
                name,
                place: item.place.clone(),
                parent: Some(index),
                ..Module::default()
            });
            read(code, &inside(body), modules.len() - 1, modules);
        } else if item.is("use") && item.is_visible() {
            modules[index].reexports.push(Reexport::of(code, &item));
        } else {
            own_items.push(item);
        }
    }
    modules[index].note_items(&own_items);
}

impl Module {
    fn note_items(&mut self, items: &[Item]) {
        let tokens = items.iter().flat_map(|item| item.tokens.clone()).collect_vec();
        let own_macros = macros_defined(&tokens);
        let mut own = Names::new();
        for item in items {
            self.has_own_items |= !item.is("use");
            self.is_kept |= ACTING_UNNAMED.iter().any(|name| item.attribute(name).is_some());
            let defined = defined_by(item);
            let is_call = is_macro_call(item);
            if item.is_visible() || item.is("macro_rules") || is_call {
                self.offered.extend(defined.iter().cloned());
            }
            if item.is("trait") {
                self.traits.extend(defined.iter().cloned());
                self.offered.extend(names_after(&item.tokens, &["fn"]));
            }
            // Another module's macro may make any `impl`.
            self.is_kept |=
                is_call && defined.is_empty() && !own_macros.contains(&item.tokens[0].to_string());
            if !is_call {
                own.extend(defined);
            }
            for attribute in item.attributes.iter().filter(|attribute| !attribute.is("doc")) {
                self.needed.extend(names_in(&attribute.parts));
            }
        }
        self.needed.extend(&names_in(&tokens) - &own);
        // A type may also be defined in a function, or in the body of a macro.
        for keyword in ["struct", "enum", "trait"] {
            own.extend(names_after(&tokens, &[keyword]));
        }
        self.foreign_impls = impl_headers(items);
        self.foreign_impls.retain(|header| header.is_disjoint(&own));
    }
}

/// The names that an item defines. For a macro's call, any name in it might be one.
fn defined_by(item: &Item) -> Names {
    if is_macro_call(item) {
        let mut names =
            item.tokens.iter().flat_map(|token| names_in(&inside(token))).collect::<Names>();
        names.retain(|name| {
            !PRIMITIVES.contains(&name.as_str()) && !DEFINING.contains(&name.as_str())
        });
        return names;
    }
    let is_definition = DEFINING.iter().any(|keyword| item.is(keyword));
    let name =
        item.unqualified().iter().skip(1).find(|token| !is(token, "mut")).filter(|_| is_definition);
    item.macro_name().or(name.map(ToString::to_string)).into_iter().collect()
}

fn is_macro_call(item: &Item) -> bool {
    let mut after_path = item
        .tokens
        .iter()
        .skip_while(|token| matches!(token, TokenTree::Ident(_)) || is(token, ":"));
    !item.is("macro_rules") && after_path.next().is_some_and(|bang| is(bang, "!"))
}

/// The names between each `impl` and its block, also in a macro.
fn impl_headers(items: &[Item]) -> Vec<Names> {
    let mut headers = Vec::new();
    for item in items {
        walk(&item.tokens, &mut |before, rest| {
            let opens_item = before.last().is_none_or(|last| {
                matches!(last, TokenTree::Group(_)) || is(last, ";") || is(last, "unsafe")
            });
            if is(&rest[0], "impl") && opens_item {
                let length = rest.iter().position(|token| is_block(token) || is(token, "where"));
                headers.push(names_in(&rest[..length.unwrap_or(rest.len())]));
            }
        });
    }
    headers
}

impl Reexport {
    fn of(code: &str, item: &Item) -> Self {
        let [keyword, tree @ .., _] = item.unqualified() else {
            unreachable!("Cargo has compiled it")
        };
        let opening = code[item.place.start..keyword.span().byte_range().end].into();
        Self { place: item.place.clone(), opening, paths: import_paths(&[], tree) }
    }
}

/// Each path of a `use` tree, after the tokens that the tree's list follows.
fn import_paths(start: &[TokenTree], tree: &[TokenTree]) -> Vec<ImportPath> {
    if let [before @ .., list] = tree
        && is_block(list)
    {
        let start = [start, before].concat();
        let branches = inside(list);
        let branches = branches.split(|token| is(token, ",")).filter(|branch| !branch.is_empty());
        return branches.flat_map(|branch| import_paths(&start, branch)).collect();
    }
    let words = start.iter().chain(tree).filter(|token| !is(token, ":"));
    let mut segments = words.map(ToString::to_string).collect_vec();
    let alias = segments.iter().position(|word| word == "as").map(|at| segments.split_off(at));
    if segments.len() > 1 {
        segments.pop_if(|last| last == "self");
    }
    let name = alias.as_ref().unwrap_or(&segments).last().cloned().unwrap_or_default();
    let text = [segments.join("::")].into_iter().chain(alias.into_iter().flatten()).join(" ");
    vec![ImportPath { text, segments, name }]
}
