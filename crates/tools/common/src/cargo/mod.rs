//! A user's Cargo project. Cargo is asked about it, and nothing is guessed.

mod build;
mod calls;
mod empty_package;
mod features;

pub use build::{Built, Settings};
pub use features::Features;

use crate::compiling::{BuildError, Compiled};
use crate::files::{is_same_file, read_text, relative};
use crate::fixtures::{USUAL_FOLDERS, usual_folder};
use crate::installation::Installation;
use crate::json::{list, path, text};
use crate::process::on_path;
use anyhow::{Context, Result, anyhow};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The package of the library.
pub const LIBRARY_PACKAGE: &str = "topk-core";
/// The name of a package's manifest.
pub const MANIFEST: &str = "Cargo.toml";
/// The arguments with which Cargo describes a workspace, and needs no other crate for that.
pub const DESCRIBE: [&str; 3] = ["metadata", "--no-deps", "--format-version=1"];

/// A program of a Cargo package: one of its binaries or examples.
pub struct CargoProgram {
    /// The edition that the manifest gives it.
    pub edition: String,
    /// Its package's name and version, in the form that every Cargo takes for `--package`.
    pub package: String,
    /// The lock file of its workspace.
    pub lock_file: PathBuf,
    /// Whether it is an example, which may use the package's dev-dependencies.
    pub is_example: bool,
    /// The package's folder.
    folder: PathBuf,
    /// What Cargo says of this program, and of the package's other programs.
    target: Value,
    other_targets: Vec<Value>,
    /// Where Cargo builds the package's workspace.
    build_folder: PathBuf,
}

impl CargoProgram {
    /// Finds the program that starts in this file. Returns `None` for a lone file, and on a machine
    /// without Cargo. A file also counts as lone if it uses the library while its package does not
    /// depend on that, or if it is one of the library's own examples.
    pub fn of(file: &Path) -> Compiled<Option<Self>> {
        let file = std::path::absolute(file)?;
        let folder = file.ancestors().find(|folder| folder.join(MANIFEST).is_file());
        let Some(folder) = folder.filter(|_| file.extension() == Some("rs".as_ref())) else {
            return Ok(None);
        };
        if on_path("cargo".as_ref()).is_none() {
            return Ok(None);
        }
        let output =
            command_in(folder, "cargo").args(DESCRIBE).output().context("cannot start cargo")?;
        if !output.status.success() {
            // rustup has a `cargo` even where Cargo is not installed.
            let version = command_in(folder, "cargo").arg("--version").output()?;
            if !version.status.success() || !may_belong_to(&file, folder) {
                return Ok(None);
            }
            return Err(BuildError::Rejected(String::from_utf8_lossy(&output.stderr).into()));
        }
        Ok(Self::described(&file, &output.stdout)?)
    }

    /// Finds the program that starts in this file, in what Cargo has printed for [`DESCRIBE`].
    pub fn described(file: &Path, description: &[u8]) -> Result<Option<Self>> {
        let workspace: Value = serde_json::from_slice(description)?;
        let mut packages = list(&workspace["packages"]).iter();
        Ok(packages.find_map(|package| Self::in_package(file, package, &workspace)))
    }

    fn in_package(file: &Path, package: &Value, workspace: &Value) -> Option<Self> {
        let is_program = |target: &&Value| has_kind(target, "bin") || has_kind(target, "example");
        let programs = list(&package["targets"]).iter().filter(is_program).cloned();
        let (own, other_targets): (Vec<Value>, _) =
            programs.partition(|target| is_same_file(&path(&target["src_path"]), file));
        let target = own.into_iter().next()?;
        if package["name"] == LIBRARY_PACKAGE || lacks_library(file, package) {
            return None;
        }
        Some(Self {
            edition: text(&target["edition"]).into(),
            package: format!("{}@{}", text(&package["name"]), text(&package["version"])),
            is_example: has_kind(&target, "example"),
            folder: path(&package["manifest_path"]).parent()?.into(),
            target,
            other_targets,
            build_folder: path(&workspace["target_directory"]),
            lock_file: path(&workspace["workspace_root"]).join("Cargo.lock"),
        })
    }

    /// The folder of its cases, if its package has any: `tests/a` for `a.rs`, or else `tests` itself.
    pub fn cases(&self) -> Result<Option<PathBuf>> {
        let usual = USUAL_FOLDERS.map(|name| relative(&self.folder.join(name)).to_owned());
        let folder_of = |target: &Value| {
            let names = [path(&target["src_path"]).with_extension(""), path(&target["name"])];
            let names = names.iter().filter_map(|name| name.file_name());
            let mut folders = names.flat_map(|name| usual.iter().map(move |all| all.join(name)));
            folders.find(|folder| folder.is_dir())
        };
        if let Some(own) = folder_of(&self.target) {
            return Ok(Some(own));
        }
        if let Some(other) = self.other_targets.iter().find_map(folder_of) {
            let own = other.with_file_name(text(&self.target["name"]));
            return Err(anyhow!(
                "the package keeps each program's cases apart, and there is no {own:?}"
            ));
        }
        Ok(usual_folder(&self.folder)?.map(|folder| relative(&folder).to_owned()))
    }

    /// A command that starts `cargo` or `rustc` of the package's own toolchain, in the package's folder.
    pub fn command(&self, program: &str) -> Command {
        command_in(&self.folder, program)
    }
}

fn command_in(folder: &Path, program: &str) -> Command {
    let mut command = Installation::of_rust(folder).command(program);
    command.current_dir(folder).stdin(Stdio::null());
    command
}

/// Whether a file could be a program of the package in this folder, whose manifest Cargo refuses.
fn may_belong_to(file: &Path, folder: &Path) -> bool {
    let inner = file.strip_prefix(folder).unwrap_or(file);
    let manifest = read_text(&folder.join(MANIFEST)).unwrap_or_default();
    inner.starts_with("src")
        || inner.starts_with("examples")
        || manifest.contains(&*inner.to_string_lossy())
}

/// Whether a program has a path into the library, although its package does not depend on that.
fn lacks_library(file: &Path, package: &Value) -> bool {
    let source = read_text(file).unwrap_or_default();
    let mut code = source.lines().filter_map(|line| line.split("//").next());
    let is_library = |dependency: &Value| dependency["name"] == LIBRARY_PACKAGE;
    code.any(|line| line.contains("topk_core::"))
        && !list(&package["dependencies"]).iter().any(is_library)
}

/// Whether one of Cargo's targets is of this kind, such as `bin` or `proc-macro`.
pub fn has_kind(target: &Value, kind: &str) -> bool {
    list(&target["kind"]).iter().any(|own| own == kind)
}
