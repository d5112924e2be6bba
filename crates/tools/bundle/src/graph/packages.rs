//! What each of the user's manifests depends on, among the crates that Cargo has built.
//!
//! Cargo's own resolved graph would need every dev-dependency fetched, which its build does not.

use anyhow::{Context, Result};
use common::cargo::{CargoProgram, DESCRIBE, has_kind};
use common::json::{list, path, text};
use semver::{Version, VersionReq};
use serde_json::Value;

/// What a `package_id` says.
#[derive(Debug, PartialEq)]
pub struct Id<'a> {
    pub name: &'a str,
    pub version: &'a str,
    pub is_local: bool,
}

impl<'a> Id<'a> {
    /// Before Cargo 1.77 it was `name version (source)`, and now it is `source#name@version`.
    pub fn read(id: &'a str) -> Self {
        let (name, version, source) = match id.splitn(3, ' ').collect::<Vec<_>>()[..] {
            [name, version, source] => (name, version, source),
            _ => {
                let (source, rest) = id.rsplit_once('#').unwrap_or_default();
                // The name is left out if the source ends in it.
                let last = source.split('?').next().and_then(|url| url.rsplit('/').next());
                let (name, version) =
                    rest.split_once('@').unwrap_or((last.unwrap_or_default(), rest));
                (name, version, source)
            }
        };
        Self { name, version, is_local: source.trim_start_matches('(').starts_with("path+") }
    }
}

pub struct Packages<'a> {
    program: &'a CargoProgram,
    artifacts: &'a [Value],
    /// The packages that Cargo has described so far. It describes a whole workspace at once.
    described: Vec<Value>,
}

impl<'a> Packages<'a> {
    pub fn new(program: &'a CargoProgram, artifacts: &'a [Value]) -> Self {
        Self { program, artifacts, described: Vec::new() }
    }

    /// The built crates that a crate may use, each with the name that it has there.
    pub fn used_by(&mut self, artifact: &Value) -> Result<Vec<(String, &'a Value)>> {
        let is_program = artifact["executable"].is_string();
        let is_own = |other: &Value| other["package_id"] == artifact["package_id"];
        let named = |built: &'a Value| (name_in_code(built), built);
        let Some(package) = self.describe(&artifact["manifest_path"])? else {
            // Cargo builds a crate that lies in a workspace which does not list it, but it refuses to
            // describe one.
            return Ok(self.libraries().filter(|built| !is_own(built)).map(named).collect());
        };
        let mut used = Vec::new();
        for dependency in list(&package["dependencies"]) {
            let is_for_example =
                dependency["kind"] == "dev" && is_program && self.program.is_example;
            if (dependency["kind"].is_null() || is_for_example)
                && let Some(built) = self.library(|built| satisfies(built, dependency))
            {
                let rename = dependency["rename"].as_str().map(|name| name.replace('-', "_"));
                used.push((rename.unwrap_or(name_in_code(built)), built));
            }
        }
        used.extend(self.library(|built| is_program && is_own(built)).map(named));
        Ok(used)
    }

    fn describe(&mut self, manifest: &Value) -> Result<Option<Value>> {
        let is_wanted = |package: &&Value| package["manifest_path"] == *manifest;
        if !self.described.iter().any(|package| is_wanted(&package)) {
            let mut cargo = self.program.command("cargo");
            cargo.args(DESCRIBE).args(["--manifest-path", text(manifest)]);
            let output = cargo.output().context("cannot start cargo")?;
            let workspace: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
            self.described.extend_from_slice(list(&workspace["packages"]));
        }
        Ok(self.described.iter().find(is_wanted).cloned())
    }

    fn libraries(&self) -> impl Iterator<Item = &'a Value> {
        let kinds = ["lib", "rlib", "proc-macro"];
        self.artifacts
            .iter()
            .filter(move |built| kinds.iter().any(|kind| has_kind(&built["target"], kind)))
    }

    /// Finds a built library. It may have been built a second time, for the host, if a proc macro uses
    /// it.
    fn library(&self, is_wanted: impl Fn(&Value) -> bool) -> Option<&'a Value> {
        let folder = self.artifacts.iter().rev().find_map(|built| built["executable"].as_str())?;
        let (folder, _) = folder.rsplit_once("release")?;
        let is_for_program = |built: &&Value| text(&built["filenames"][0]).starts_with(folder);
        self.libraries().filter(|built| is_wanted(built)).max_by_key(is_for_program)
    }
}

fn satisfies(built: &Value, dependency: &Value) -> bool {
    if dependency["path"].is_string() {
        return common::is_same_file(
            &path(&built["manifest_path"]).with_file_name(""),
            &path(&dependency["path"]),
        );
    }
    let id = Id::read(text(&built["package_id"]));
    let wanted = VersionReq::parse(text(&dependency["req"])).unwrap_or_default();
    let is_allowed = |version| wanted == VersionReq::STAR || wanted.matches(&version);
    dependency["name"] == id.name && Version::parse(id.version).is_ok_and(is_allowed)
}

pub fn name_in_code(artifact: &Value) -> String {
    text(&artifact["target"]["name"]).replace('-', "_")
}

#[cfg(test)]
mod tests {
    use super::Id;

    #[test]
    fn an_id_is_read_in_each_of_cargos_forms() {
        for (id, is_local) in [
            ("my-lib 1.2.0 (path+file:///a%20b/c)", true),
            ("path+file:///a/my-lib#1.2.0", true),
            ("path+file:///a/other#my-lib@1.2.0", true),
            ("git+https://example.org/my-lib?branch=a/b#1.2.0", false),
            ("registry+https://example.org/index#my-lib@1.2.0", false),
        ] {
            assert_eq!(Id::read(id), Id { name: "my-lib", version: "1.2.0", is_local });
        }
    }
}
