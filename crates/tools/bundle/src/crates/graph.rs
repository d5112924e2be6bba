//! The crates that Cargo has built for a program, and which of them uses which.

use anyhow::{Context, Result, ensure};
use common::cargo::{Built, CargoProgram, LIBRARY_PACKAGE, has_kind, list, path, text};
use itertools::Itertools;
use serde_json::Value;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

/// What a program calls the library, and the name of its module in a bundle.
pub const LIBRARY: &str = "topk_core";

/// The program, and every crate below it that might go into a bundle or be named in one.
pub struct Graph {
    /// Each comes before those that it uses, so the program is first.
    pub crates: Vec<Crate>,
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
    pub fn lone(library: PathBuf) -> Self {
        let dependencies = vec![Dependency { name: LIBRARY.into(), index: 1 }];
        let library = Crate {
            name: LIBRARY.into(),
            origin: Origin::Library,
            root_file: library,
            ..Crate::default()
        };
        Self { crates: vec![Crate { dependencies, ..Crate::default() }, library] }
    }

    pub fn of(program: &CargoProgram, built: &Built) -> Result<Self> {
        let about_rustc = answer_of(program.command("rustc").arg("-vV"))?;
        let host = about_rustc.lines().find_map(|line| line.strip_prefix("host: "));
        let mut cargo = program.command("cargo");
        // With all features it lists every dependency. Those that were built are picked from them.
        cargo.args(["metadata", "--quiet", "--format-version=1", "--all-features"]);
        cargo.args(["--filter-platform", host.context("rustc names no host")?]);
        let metadata = serde_json::from_str(&answer_of(&mut cargo)?)?;

        let own = built.artifacts.iter().rfind(|artifact| artifact["executable"].is_string());
        let mut reader =
            Reader { metadata, artifacts: &built.artifacts, program, done: Vec::new() };
        reader.add(own.context("Cargo made no program")?);
        let mut crates = reader.done.into_iter().map(|(_, done)| done).rev().collect_vec();
        let last = crates.len() - 1;
        for dependency in crates.iter_mut().flat_map(|user| &mut user.dependencies) {
            dependency.index = last - dependency.index;
        }
        Ok(Self { crates })
    }

    /// The user's own crates whose edition is not the program's.
    pub fn in_other_editions(&self) -> impl Iterator<Item = &Crate> {
        let is_other =
            |own: &&Crate| own.origin == Origin::Local && own.edition != self.crates[0].edition;
        self.crates.iter().filter(is_other)
    }

    /// The options with which rustc finds these compiled crates, each under a name.
    pub fn extern_options(&self, crates: &[Dependency]) -> Vec<OsString> {
        let mut options = Vec::new();
        for Dependency { name, index } in crates {
            let compiled = &self.crates[*index].compiled;
            let mut named = OsString::from(format!("--extern={name}="));
            named.push(compiled);
            let mut searched = OsString::from("-Ldependency=");
            searched.push(compiled.with_file_name(""));
            options.extend([named, searched]);
        }
        options
    }
}

/// Goes through what Cargo has said, from the program down.
struct Reader<'a> {
    metadata: Value,
    artifacts: &'a [Value],
    program: &'a CargoProgram,
    /// Each crate with Cargo's message on it, after those that it uses.
    done: Vec<(&'a Value, Crate)>,
}

impl<'a> Reader<'a> {
    /// Adds the crate of this message, and returns its index.
    fn add(&mut self, artifact: &'a Value) -> usize {
        if let Some(index) = self.done.iter().position(|(done, _)| *done == artifact) {
            return index;
        }
        let mut added = self.described(artifact);
        if added.origin == Origin::Local {
            for (name, used) in self.used_by(artifact) {
                added.dependencies.push(Dependency { name, index: self.add(used) });
            }
        }
        self.done.push((artifact, added));
        self.done.len() - 1
    }

    fn described(&self, artifact: &Value) -> Crate {
        let package = with_id(&self.metadata["packages"], &artifact["package_id"]);
        let target = &artifact["target"];
        let origin = if package["name"] == LIBRARY_PACKAGE {
            Origin::Library
        } else if package["source"].is_null() {
            Origin::Local
        } else {
            Origin::Outside
        };
        Crate {
            name: name_in_code(artifact),
            package: text(&package["name"]).into(),
            version: text(&package["version"]).into(),
            origin,
            root_file: path(&target["src_path"]),
            edition: text(&target["edition"]).into(),
            features: list(&artifact["features"]).iter().map(text).map_into().collect(),
            is_proc_macro: has_kind(target, "proc-macro"),
            has_build_script: list(&package["targets"])
                .iter()
                .any(|own| has_kind(own, "custom-build")),
            compiled: list(&artifact["filenames"]).first().map(path).unwrap_or_default(),
            dependencies: Vec::new(),
        }
    }

    /// The built crates that a crate may use, each with the name that it has there.
    fn used_by(&self, artifact: &Value) -> Vec<(String, &'a Value)> {
        let is_program = artifact["executable"].is_string();
        let node = with_id(&self.metadata["resolve"]["nodes"], &artifact["package_id"]);
        let applies = |use_of_it: &Value| {
            use_of_it["kind"].is_null()
                || use_of_it["kind"] == "dev" && is_program && self.program.is_example
        };
        let mut used = Vec::new();
        for dependency in list(&node["deps"]) {
            if list(&dependency["dep_kinds"]).iter().any(applies) {
                used.extend(
                    self.library_of(&dependency["pkg"])
                        .map(|built| (text(&dependency["name"]).into(), built)),
                );
            }
        }
        if is_program {
            used.extend(
                self.library_of(&artifact["package_id"]).map(|built| (name_in_code(built), built)),
            );
        }
        used
    }

    /// Cargo's message on a package's library. A macro may have had one built too, unoptimised.
    fn library_of(&self, package: &Value) -> Option<&'a Value> {
        let is_library = |artifact: &&Value| {
            let mut kinds = ["lib", "rlib", "proc-macro"].into_iter();
            artifact["package_id"] == *package
                && kinds.any(|kind| has_kind(&artifact["target"], kind))
        };
        let libraries = self.artifacts.iter().filter(is_library);
        libraries.max_by_key(|artifact| artifact["profile"]["opt_level"] != "0")
    }
}

fn with_id<'a>(all: &'a Value, id: &Value) -> &'a Value {
    list(all).iter().find(|one| one["id"] == *id).unwrap_or(&Value::Null)
}

fn name_in_code(artifact: &Value) -> String {
    text(&artifact["target"]["name"]).replace('-', "_")
}

fn answer_of(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("cannot start {name}"))?;
    ensure!(output.status.success(), "{name} failed:\n{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8_lossy(&output.stdout).into())
}
