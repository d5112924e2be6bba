//! The crates that Cargo has built for a program, and which of them uses which.

mod packages;

use crate::code::file::File;
use crate::code::place::Place;
use crate::code::tree::Tree;
use anyhow::{Context, Result};
use common::cargo::{Built, CargoProgram, LIBRARY_PACKAGE, MANIFEST, has_kind};
use common::json::{list, path, text};
use itertools::Itertools;
use packages::Packages;
use serde_json::Value;
use std::ffi::OsString;
use std::path::PathBuf;

/// What a program calls the library, and the name of its module in a bundle.
pub const LIBRARY: &str = "topk_core";
/// The program's index in its graph.
pub const PROGRAM: usize = 0;

/// The program, and every crate below it that might go into a bundle or be named in one.
pub struct Graph {
    pub crates: Vec<Crate>,
    /// The options with which rustc builds any of them as Cargo has, and finds what those use in turn.
    shared_options: Vec<OsString>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Origin {
    /// The user's own code: the program, its package's library, or a `path` crate.
    #[default]
    Local,
    /// `topk-core`, wherever it comes from.
    Library,
    /// A registry or git. The judge must offer such a crate.
    Outside,
}

#[derive(Default)]
pub struct Crate {
    /// The name that it has in code, unless a manifest gives it another.
    pub name: String,
    /// The name and the version of its package, for messages.
    pub package: String,
    pub version: String,
    pub origin: Origin,
    pub root_file: PathBuf,
    pub edition: String,
    pub features: Vec<String>,
    pub is_proc_macro: bool,
    pub has_build_script: bool,
    /// The file that Cargo has compiled it to.
    pub compiled: PathBuf,
    pub dependencies: Vec<Dependency>,
    /// Its source. It is empty unless the crate [has one](Self::has_source).
    pub tree: Tree,
}

impl Crate {
    /// Whether its code is read, so that a bundle can take what it needs of that.
    pub fn has_source(&self) -> bool {
        self.origin == Origin::Local && !self.is_proc_macro
    }
}

#[derive(Clone)]
pub struct Dependency {
    /// What the code that uses it calls it.
    pub name: String,
    /// Its index in the graph.
    pub index: usize,
}

impl Graph {
    /// A lone file, which may use the library whose root is this file.
    pub fn lone(tree: Tree, library: PathBuf) -> Self {
        let dependencies = vec![Dependency { name: LIBRARY.into(), index: 1 }];
        let program = Crate { dependencies, tree, edition: "2021".into(), ..Crate::default() };
        let library = Crate {
            name: LIBRARY.into(),
            origin: Origin::Library,
            root_file: library,
            ..Crate::default()
        };
        Self { crates: vec![program, library], shared_options: Vec::new() }
    }

    /// A program with this text, on one crate called `lib`.
    #[cfg(test)]
    pub fn of_texts(program: &str, library: &str) -> Result<Self> {
        let tree =
            |name: &str, text: &str| Tree::of_text(name.as_ref(), text.into(), &[], &|_| false);
        let mut graph = Self::lone(tree("main.rs", program)?, PathBuf::new());
        graph.crates[PROGRAM].dependencies[0].name = "lib".into();
        let features = vec!["on".into()];
        let edition = "2021".into();
        graph.crates[1] = Crate {
            name: "lib".into(),
            tree: tree("lib.rs", library)?,
            features,
            edition,
            ..Crate::default()
        };
        Ok(graph)
    }

    /// The crates of a program that Cargo has built, and that the user calls `main`.
    pub fn of(program: &CargoProgram, built: &Built, main: PathBuf) -> Result<Self> {
        let own = built.artifacts.iter().rfind(|artifact| artifact["executable"].is_string());
        let mut artifacts = vec![own.context("Cargo made no program")?];
        let mut packages = Packages::new(program, &built.artifacts);
        let mut crates = Vec::new();
        while let Some(&artifact) = artifacts.get(crates.len()) {
            let mut added = described(artifact, &built.artifacts);
            if crates.is_empty() {
                added.tree = Tree::load(&main, &added.features, &|_| false)?;
            } else if added.has_source() {
                let root = common::relative(&added.root_file);
                added.tree =
                    Tree::load(root, &added.features, &|module| module.is_off(&added.features))?;
            }
            let used = if added.has_source() { packages.used_by(artifact)? } else { Vec::new() };
            for (name, used) in used {
                let known = artifacts.iter().position(|&known| std::ptr::eq(known, used));
                added
                    .dependencies
                    .push(Dependency { name, index: known.unwrap_or(artifacts.len()) });
                artifacts.extend(known.is_none().then_some(used));
            }
            crates.push(added);
        }
        let files = built.artifacts.iter().flat_map(|artifact| list(&artifact["filenames"]));
        let folders = files.map(|file| path(file).with_file_name("")).unique();
        let mut shared_options =
            folders.map(|folder| joined("-Ldependency=", folder)).collect_vec();
        shared_options.extend(built.own_macros.iter().map(|name| format!("--cfg={name}").into()));
        Ok(Self { crates, shared_options })
    }

    /// The options with which rustc builds code that uses these compiled crates, each under a name.
    pub fn options(&self, crates: &[Dependency]) -> Vec<OsString> {
        let option = |Dependency { name, index }: &Dependency| {
            joined(&format!("--extern={name}="), self.crates[*index].compiled.clone())
        };
        crates.iter().map(option).chain(self.shared_options.iter().cloned()).collect()
    }

    /// Says that a crate has another edition than the program, and how to give both the crate's.
    pub fn edition_conflict(&self, own: &Crate) -> String {
        let Crate { package, edition, .. } = own;
        let program = &self.crates[PROGRAM];
        let main = std::path::absolute(&program.tree.files[0].path).unwrap_or_default();
        let manifest =
            main.ancestors().map(|folder| folder.join(MANIFEST)).find(|file| file.is_file());
        let manifest = manifest.unwrap_or(MANIFEST.into());
        format!(
            "{package} is in edition {edition} and the program is in {}, but a file has only one; \
             to keep the meaning of {package}, put `edition = \"{edition}\"` in {}",
            program.edition,
            common::relative(&manifest).display()
        )
    }

    /// A place as `file:line`.
    pub fn shown(&self, place: &Place) -> String {
        let file = self.crates.iter().find_map(|own| own.tree.file_of(place));
        let shown = |file: &File| format!("{}:{}", file.path.display(), file.line_at(place.start));
        file.map(shown).unwrap_or_default()
    }

    /// Whether a crate uses the library, itself or through others.
    pub fn may_use_library(&self, index: usize) -> bool {
        let mut below = vec![index];
        let mut done = 0;
        while let Some(&next) = below.get(done) {
            let used = self.crates[next].dependencies.iter().map(|one| one.index);
            below.extend(used.filter(|one| !below.contains(one)).collect_vec());
            done += 1;
        }
        below.iter().any(|&one| self.crates[one].origin == Origin::Library)
    }
}

fn described(artifact: &Value, all: &[Value]) -> Crate {
    let id = &artifact["package_id"];
    let package = packages::Id::read(text(id));
    let target = &artifact["target"];
    let origin = match package.name {
        LIBRARY_PACKAGE => Origin::Library,
        _ if package.is_local => Origin::Local,
        _ => Origin::Outside,
    };
    let is_script =
        |other: &Value| other["package_id"] == *id && has_kind(&other["target"], "custom-build");
    Crate {
        name: packages::name_in_code(artifact),
        package: package.name.into(),
        version: package.version.into(),
        origin,
        root_file: path(&target["src_path"]),
        edition: text(&target["edition"]).into(),
        features: list(&artifact["features"]).iter().map(text).map_into().collect(),
        is_proc_macro: has_kind(target, "proc-macro"),
        has_build_script: all.iter().any(is_script),
        compiled: list(&artifact["filenames"]).first().map(path).unwrap_or_default(),
        ..Crate::default()
    }
}

fn joined(option: &str, path: PathBuf) -> OsString {
    let mut joined = OsString::from(option);
    joined.push(path);
    joined
}
