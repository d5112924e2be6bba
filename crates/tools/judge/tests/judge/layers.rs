//! The tools' modules form layers. No two of them import each other, directly or through others.

use super::*;
use itertools::Itertools;
use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use syn::UseTree;
use syn::visit::{self, Visit};

/// A module's or an item's path from the crate's root.
type Name = Vec<String>;

/// The paths that one file mentions.
#[derive(Default)]
struct Mentions {
    used: Vec<Name>,
    reexported: Vec<Name>,
}

impl Visit<'_> for Mentions {
    fn visit_item_use(&mut self, line: &syn::ItemUse) {
        let is_private = matches!(line.vis, syn::Visibility::Inherited);
        let list = if is_private { &mut self.used } else { &mut self.reexported };
        list.extend(leaves(&line.tree));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.used.push(path.segments.iter().map(|one| one.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    /// An inline module holds unit tests, which may use anything.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

fn leaves(tree: &UseTree) -> Vec<Name> {
    match tree {
        UseTree::Path(step) => {
            let prefixed = |rest: Name| [vec![step.ident.to_string()], rest].concat();
            leaves(&step.tree).into_iter().map(prefixed).collect()
        }
        UseTree::Name(leaf) => vec![vec![leaf.ident.to_string()]],
        UseTree::Rename(leaf) => vec![vec![leaf.ident.to_string()]],
        UseTree::Glob(_) => vec![Vec::new()],
        UseTree::Group(group) => group.items.iter().flat_map(leaves).collect(),
    }
}

struct Modules(HashMap<Name, Mentions>);

impl Modules {
    fn read(folder: &Path) -> Self {
        let mut modules = HashMap::new();
        for file in common::walk(folder).unwrap().files {
            let inner = file.strip_prefix(folder).unwrap().to_str().unwrap();
            let is_module = inner != "main.rs" && !inner.ends_with("/tests.rs");
            let Some(stem) = inner.strip_suffix(".rs").filter(|_| is_module) else {
                continue;
            };
            let name = stem.split('/').filter(|part| !["mod", "lib"].contains(part)).map_into();
            let mut mentions = Mentions::default();
            mentions.visit_file(&syn::parse_file(&common::read_text(&file).unwrap()).unwrap());
            modules.insert(name.collect(), mentions);
        }
        Self(modules)
    }

    /// The module that defines what `path` names in the module `from`.
    fn home(&self, from: &Name, path: &[String]) -> Name {
        let Some((first, rest)) = path.split_first() else { return from.clone() };
        let child = [&from[..], &path[..1]].concat();
        let reexport = self.0[from].reexported.iter().find(|other| other.last() == Some(first));
        match (first.as_str(), reexport) {
            ("crate", _) => self.home(&Vec::new(), rest),
            ("super", _) => self.home(&from[..from.len() - 1].to_vec(), rest),
            _ if self.0.contains_key(&child) => self.home(&child, rest),
            (_, Some(original)) => self.home(from, original),
            (_, None) => from.clone(),
        }
    }

    /// Each import, as an edge between two entries of the innermost folder that holds both its ends.
    fn edges(&self) -> BTreeSet<(Name, Name)> {
        let mut edges = BTreeSet::new();
        for (from, mentions) in &self.0 {
            for to in mentions.used.iter().map(|path| self.home(from, path)) {
                let shared = from.iter().zip(&to).take_while(|(one, other)| one == other).count();
                let entry = |name: &Name| name.iter().take(shared + 1).cloned().collect_vec();
                edges.extend((to != *from).then(|| (entry(from), entry(&to))));
            }
        }
        edges
    }

    /// The imports that remain when those that lie on no circle have been taken away.
    fn circles(&self) -> Vec<String> {
        let mut edges = self.edges();
        loop {
            let before = edges.clone();
            edges.retain(|(from, to)| {
                before.iter().any(|(_, end)| end == from)
                    && before.iter().any(|(start, _)| start == to)
            });
            if edges == before {
                let shown = |(from, to): &(Name, Name)| {
                    format!("{} imports {}", from.join("::"), to.join("::"))
                };
                return edges.iter().map(shown).collect();
            }
        }
    }
}

#[test]
fn a_module_of_the_judge_imports_only_those_listed_below_it() {
    let folder = root().join("crates/tools/judge/src");
    let front_page = common::read_text(&folder.join("lib.rs")).unwrap();
    let rows = front_page.lines().filter_map(|line| line.strip_prefix("//! | `"));
    let order = rows.filter_map(|row| row.split('`').next()).collect_vec();
    let level = |name: &Name| order.iter().position(|listed| *listed == name[0]).unwrap();
    let edges = Modules::read(&folder).edges();
    assert!(edges.len() > 100);
    for (from, to) in edges {
        assert!(level(&from) <= level(&to), "{from:?} imports {to:?}");
    }
}

#[test]
fn no_folder_of_a_tool_has_a_circle_of_imports() {
    for tool in ["judge", "bundle", "common", "confine", "export"] {
        let modules = Modules::read(&root().join("crates/tools").join(tool).join("src"));
        assert_eq!(modules.circles(), [""; 0], "in {tool}");
    }
}

#[test]
fn a_circle_inside_a_folder_is_found_through_a_reexport() {
    let folder = with_files(&[
        ("lib.rs", "mod top;"),
        ("top/mod.rs", "mod a; mod b; mod c; pub use a::A;"),
        ("top/a.rs", "pub struct A(crate::top::b::B);"),
        ("top/b.rs", "use super::{A, c::C};"),
        ("top/c.rs", "pub struct C;"),
    ]);
    let circles = Modules::read(&folder.path("")).circles();
    assert_eq!(circles, ["top::a imports top::b", "top::b imports top::a"]);
}
