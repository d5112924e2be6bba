//! The user's own crates that a program leads to, read and made into modules.

use super::graph::{Dependency, Graph, LIBRARY, Origin};
use super::macros::{with_inner_macros_local, with_macros_at_root, with_reexports_narrowed};
use super::obstacles::{self, refusal};
use super::relocation::relocated;
use super::scope::{Scope, Scoped, crates_named};
use super::unused::without_unused_modules;
use crate::code::cfg::with_features_on;
use crate::code::items::switched_off;
use crate::code::modules::gather;
use crate::code::tokens::{
    Edits, Names, edited, inside, is, lex, macros_defined, names_in, walk, with_macros_from_std,
};
use anyhow::Result;
use common::cargo::CargoProgram;
use common::{Compiled, LineMap};
use itertools::Itertools;
use proc_macro2::TokenTree;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The module that holds the others, unless the program has this name already.
const HOLDER: &str = "bundled";

/// The crates of a graph that a program's code leads to.
pub struct Inlined<'a> {
    graph: &'a Graph,
    holder: String,
    /// For each crate of the graph, the dependencies that its code names.
    named: Vec<Vec<Dependency>>,
    /// The code of the crates that become modules, by their index in the graph.
    code: BTreeMap<usize, String>,
    /// The names in the code that uses the library, the program's too.
    pub names_for_library: Names,
    /// The paths of all the files that were read.
    pub files: Vec<PathBuf>,
}

impl<'a> Inlined<'a> {
    /// Follows the names in the program's tokens. If it `is_pruned`, each crate loses the modules that
    /// nothing leads to.
    pub fn new(graph: &'a Graph, program: &[TokenTree], is_pruned: bool) -> Compiled<Self> {
        let mut names = names_in(program);
        let mut holder = HOLDER.to_owned();
        while names.contains(&holder) {
            holder += "_";
        }
        let mut inlined = Self {
            graph,
            holder,
            named: vec![Vec::new(); graph.crates.len()],
            code: BTreeMap::new(),
            names_for_library: names.clone(),
            files: Vec::new(),
        };
        inlined.note_dependencies(0, program);
        for index in 1..graph.crates.len() {
            if graph.crates[index].origin == Origin::Local && inlined.is_used(index) {
                let code = inlined.read(index, is_pruned.then_some(&names))?;
                let tokens = lex(&code)?;
                names.extend(names_in(&tokens));
                inlined.note_dependencies(index, &tokens);
                inlined.code.insert(index, code);
            }
        }
        Ok(inlined)
    }

    /// A crate's code with its features settled, and with only what the `wanted` names lead to.
    fn read(&mut self, index: usize, wanted: Option<&Names>) -> Compiled<String> {
        let own = &self.graph.crates[index];
        obstacles::check_plain(own)?;
        let (code, files) = gather(&own.root_file)?;
        self.files.extend(files);
        let features = own.features.iter().map(String::as_str).collect_vec();
        let mut code = without_dead_code(&LineMap::unmarked(&code), &features)?;
        if let Some(wanted) = wanted {
            code = without_unused_modules(&code, wanted)?;
        }
        obstacles::check_self_contained(&code, &own.package)?;
        obstacles::check_features_in_macros(&lex(&code)?, own, &self.graph.crates[0])?;
        Ok(with_features_on(&code, &own.features)?)
    }

    fn note_dependencies(&mut self, user: usize, tokens: &[TokenTree]) {
        let names = crates_named(tokens);
        for dependency in &self.graph.crates[user].dependencies {
            if names.contains(&dependency.name) {
                self.named[user].push(dependency.clone());
                if self.graph.crates[dependency.index].origin == Origin::Library {
                    self.names_for_library.extend(names_in(tokens));
                }
            }
        }
    }

    fn is_used(&self, index: usize) -> bool {
        self.named.iter().flatten().any(|dependency| dependency.index == index)
    }

    fn used(&self, origin: Origin) -> impl Iterator<Item = usize> {
        let crates = &self.graph.crates;
        (0..crates.len())
            .filter(move |&index| crates[index].origin == origin && self.is_used(index))
    }

    /// Whether any of the user's crates goes into the bundle.
    pub fn has_modules(&self) -> bool {
        !self.code.is_empty()
    }

    /// The root file of the library, if any code uses that.
    pub fn library(&self) -> Option<&'a Path> {
        self.used(Origin::Library).next().map(|index| &*self.graph.crates[index].root_file)
    }

    /// The crates that the judge must offer, each under its own name.
    pub fn outside(&self) -> Vec<Dependency> {
        let named =
            |index: usize| Dependency { name: self.graph.crates[index].name.clone(), index };
        self.used(Origin::Outside).map(named).collect()
    }

    /// Refuses what only shows once it is known which code goes in.
    pub fn check(&self, program: &CargoProgram) -> Compiled<()> {
        let crates = &self.graph.crates;
        obstacles::check_plain(&crates[0])?;
        let shared = self.used(Origin::Outside).chain(self.used(Origin::Library));
        if let Some(package) = shared.map(|index| &crates[index].package).duplicates().next() {
            return Err(refusal(format!(
                "the program uses two versions of {package}, and a judge has only one"
            )));
        }
        let check = |(&index, code): (&usize, &String)| {
            obstacles::check_edition(code, &crates[index], self.graph, program)
        };
        self.code.iter().try_for_each(check)
    }

    /// The name of a crate's module. Two packages may have one name.
    fn module_name(&self, index: usize) -> String {
        let name = &self.graph.crates[index].name;
        let has_namesake =
            self.code.keys().any(|&other| other < index && self.graph.crates[other].name == *name);
        if has_namesake { format!("{name}_{index}") } else { name.clone() }
    }

    fn path(&self, index: usize) -> String {
        match self.graph.crates[index].origin {
            _ if index == 0 => "crate".into(),
            Origin::Local => format!("crate::{}::{}", self.holder, self.module_name(index)),
            Origin::Library => format!("crate::{LIBRARY}"),
            Origin::Outside => format!("::{}", self.graph.crates[index].name),
        }
    }

    fn scope_name(&self, index: usize) -> String {
        format!("used_by_{}", if index == 0 { "program".into() } else { self.module_name(index) })
    }

    fn scoped(&self, index: usize, code: &str) -> Result<Scoped> {
        let paths = self.named[index].iter().map(|used| (used.name.clone(), self.path(used.index)));
        Scope {
            path: format!("crate::{}::{}", self.holder, self.scope_name(index)),
            moved: paths.filter(|(name, path)| *path != format!("::{name}")).collect(),
            own_path: self.path(index),
        }
        .apply(code)
    }

    /// The program's code, with the names of its crates in scope.
    pub fn program_code(&self, code: &str) -> Result<String> {
        Ok(self.scoped(0, code)?.code)
    }

    /// The text that follows the program in its bundle, apart from the library. It may be empty.
    pub fn text(&self, program_code: &str) -> Result<String> {
        let mut inlined_macros = Names::new();
        for code in self.code.values() {
            inlined_macros.extend(macros_defined(&lex(code)?));
        }
        let shadowed = &macros_defined(&lex(program_code)?) - &inlined_macros;

        let mut modules = String::new();
        let mut all_scoped = vec![(0, self.scoped(0, program_code)?)];
        for (&index, code) in &self.code {
            let code = with_macros_from_std(&with_inner_macros_local(code)?, &shadowed)?;
            let code = relocated(&code, &self.path(index))?;
            let scoped = self.scoped(index, &code)?;
            let code = with_reexports_narrowed(&with_macros_at_root(&scoped.code)?)?;
            modules += &format!("pub mod {} {{\n{code}}}\n", self.module_name(index));
            all_scoped.push((index, scoped));
        }
        let mut at_root = String::new();
        for (index, scoped) in all_scoped {
            at_root += &scoped.at_root;
            if !scoped.names.is_empty() {
                modules += &format!("pub mod {} {{\n{}}}\n", self.scope_name(index), scoped.names);
            }
        }
        if modules.is_empty() {
            return Ok(at_root);
        }
        Ok(format!("mod {} {{\n{modules}}}\n{at_root}", self.holder))
    }
}

/// The code without its tests, what these features switch off, and docs that come from a file.
fn without_dead_code(code: &str, features: &[&str]) -> Result<String> {
    let tokens = lex(code)?;
    let mut edits: Edits = switched_off(&tokens, features)
        .into_iter()
        .map(|item| (item.place, String::new()))
        .collect();
    walk(&tokens, &mut |_, rest| {
        let attribute = match rest {
            [hash, bang, attribute, ..] if is(hash, "#") && is(bang, "!") => attribute,
            [hash, attribute, ..] if is(hash, "#") => attribute,
            _ => return,
        };
        let names = names_in(&inside(attribute));
        if names.contains("doc") && names.contains("include_str") {
            edits.push((
                rest[0].span().byte_range().start..attribute.span().byte_range().end,
                String::new(),
            ));
        }
    });
    Ok(edited(code, edits))
}
