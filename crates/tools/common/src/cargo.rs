//! A user's Cargo project. Cargo is asked about it, and nothing is guessed.

use crate::compiling::{BuildError, Compiled};
use crate::files::{is_same_file, read_text, relative};
use crate::fixtures::{USUAL_FOLDERS, usual_folder};
use anyhow::{Context, Result, anyhow};
use confine::Rules;
use serde_json::Value;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The package of the library.
pub const LIBRARY_PACKAGE: &str = "topk-core";
const MANIFEST: &str = "Cargo.toml";

/// A program of a Cargo package: one of its binaries or examples.
pub struct CargoProgram {
    /// The edition that the manifest gives it.
    pub edition: String,
    /// Cargo's id of its package.
    pub package_id: String,
    /// Whether it is an example, which may use the package's dev-dependencies.
    pub is_example: bool,
    /// The package's folder.
    folder: PathBuf,
    /// What Cargo says of this program, and of the package's other programs.
    target: Value,
    other_targets: Vec<Value>,
    /// Where Cargo builds the package's workspace.
    build_folder: PathBuf,
    lock_file: PathBuf,
}

/// How Cargo is to build a program.
#[derive(Clone, Copy)]
pub struct Settings<'a> {
    /// The names to set with `--cfg`, besides `ONLINE_JUDGE`.
    pub macros: &'a [&'a str],
    /// Whether overflows and debug assertions are checked.
    pub is_sanitized: bool,
    /// Whether the build may write only to its own folder.
    pub is_confined: bool,
}

/// What Cargo has built.
pub struct Built {
    /// The program.
    pub executable: PathBuf,
    /// The warnings that the compiler printed.
    pub warnings: String,
    /// Cargo's message on each crate that went into the program, and on the program itself.
    pub artifacts: Vec<Value>,
}

impl CargoProgram {
    /// `None` for a lone file, and on a machine without Cargo. A file is lone too if it needs the
    /// library and its package does not offer that, or if it is one of the library's own examples.
    pub fn of(file: &Path) -> Compiled<Option<Self>> {
        let file = std::path::absolute(file)?;
        let folder = file.ancestors().find(|folder| folder.join(MANIFEST).is_file());
        let Some(folder) = folder.filter(|_| file.extension() == Some("rs".as_ref())) else {
            return Ok(None);
        };
        let mut cargo = command_in(folder, "cargo");
        let output = match cargo.args(["metadata", "--no-deps", "--format-version=1"]).output() {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            output => output.context("cannot start cargo")?,
        };
        if !output.status.success() {
            // rustup has a `cargo` even where Cargo is not installed.
            let version = command_in(folder, "cargo").arg("--version").output()?;
            if !version.status.success() || !may_belong_to(&file, folder) {
                return Ok(None);
            }
            return Err(BuildError::Rejected(String::from_utf8_lossy(&output.stderr).into()));
        }
        let workspace: Value = serde_json::from_slice(&output.stdout)?;
        let mut packages = list(&workspace["packages"]).iter();
        Ok(packages.find_map(|package| Self::in_package(&file, package, &workspace)))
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
            package_id: text(&package["id"]).into(),
            is_example: has_kind(&target, "example"),
            folder: path(&package["manifest_path"]).with_file_name(""),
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

    /// Builds it as a judge would: optimised, and with `ONLINE_JUDGE` set.
    /// It has a folder of its own for that, so that the user's own builds stay fresh.
    pub fn build(&self, settings: Settings) -> Compiled<Built> {
        let Settings { macros, is_sanitized, is_confined } = settings;
        // It fetches more than the build needs, so a failure counts only if the build fails too.
        let fetched = self.command("cargo").args(["fetch", "--quiet"]).output()?;
        let folder =
            self.build_folder.join(if is_sanitized { "judged-sanitized" } else { "judged" });
        std::fs::create_dir_all(&folder).with_context(|| format!("cannot make {folder:?}"))?;
        let temporary = tempfile::tempdir()?;

        let mut flags = vec!["-Aunexpected_cfgs".to_owned()];
        flags.extend(["ONLINE_JUDGE"].iter().chain(macros).map(|name| format!("--cfg={name}")));
        let features: Vec<&str> =
            list(&self.target["required-features"]).iter().map(text).collect();

        let mut cargo = self.command("cargo");
        cargo.args(["build", "--quiet", "--offline", "--release", "--color=never"]);
        cargo.arg("--message-format=json-render-diagnostics");
        cargo
            .arg(if self.is_example { "--example" } else { "--bin" })
            .arg(text(&self.target["name"]));
        cargo.args(["--package", &self.package_id, "--features", &features.join(",")]);
        cargo.arg("--target-dir").arg(&folder).env("CARGO_BUILD_BUILD_DIR", &folder);
        // A cache of compilations, such as sccache, would write outside the build.
        cargo.env("TMPDIR", temporary.path()).env("RUSTC_WRAPPER", "").env("CCACHE_DISABLE", "1");
        if is_confined {
            let writable = vec![folder, temporary.path().into(), self.lock_file.clone()];
            Rules { writable, readable: None }.impose(&mut cargo)?;
        }
        cargo.env("RUSTFLAGS", flags.join(" ")).env_remove("CARGO_ENCODED_RUSTFLAGS");
        // No judge has the user's profile.
        for (setting, value) in [("LTO", "false"), ("PANIC", "unwind"), ("STRIP", "false")] {
            cargo.env(format!("CARGO_PROFILE_RELEASE_{setting}"), value);
        }
        for setting in ["DEBUG", "DEBUG_ASSERTIONS", "OVERFLOW_CHECKS"] {
            cargo.env(format!("CARGO_PROFILE_RELEASE_{setting}"), is_sanitized.to_string());
        }

        let output = cargo.output().context("cannot start cargo")?;
        let said = String::from_utf8_lossy(&output.stderr).into_owned();
        if !output.status.success() {
            let is_sources_fault =
                said.contains("could not compile") && !said.contains("No space left");
            if is_sources_fault {
                return Err(BuildError::Rejected(said));
            }
            let mut said = String::from_utf8_lossy(&fetched.stderr).into_owned() + &said;
            if is_confined && confine::denial(&said).is_some() {
                said += "note: a build may write only to its own folder; --unconfined lifts that";
            }
            return Err(anyhow!("Cargo cannot build the package:\n{}", said.trim_end()).into());
        }
        let lines = output.stdout.split(|&byte| byte == b'\n');
        let messages = lines.flat_map(serde_json::from_slice::<Value>);
        let artifacts: Vec<Value> =
            messages.filter(|message| message["reason"] == "compiler-artifact").collect();
        let executable =
            artifacts.iter().rev().find_map(|artifact| artifact["executable"].as_str());
        let executable = executable.context("Cargo made no program")?.into();
        Ok(Built { executable, warnings: said, artifacts })
    }

    /// A command that starts in the package's folder, where its choice of toolchain holds.
    pub fn command(&self, program: &str) -> Command {
        command_in(&self.folder, program)
    }
}

impl Built {
    /// The user's source files that went into the program, as Cargo lists them beside it.
    pub fn sources(&self) -> Result<Vec<PathBuf>> {
        let rule = read_text(&self.executable.with_extension("d"))?;
        let (_, files) = rule.split_once(": ").unwrap_or_default();
        // Cargo escapes a space in a name, and nothing else.
        let files = files.trim_end().replace("\\ ", "\0");
        Ok(files.split(' ').map(|file| file.replace('\0', " ").into()).collect())
    }
}

fn command_in(folder: &Path, program: &str) -> Command {
    let mut command = Command::new(program);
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

/// The items of a list in Cargo's JSON. Any other value has none.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A string in Cargo's JSON. For any other value it is empty.
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// A path in Cargo's JSON.
pub fn path(value: &Value) -> PathBuf {
    text(value).into()
}
