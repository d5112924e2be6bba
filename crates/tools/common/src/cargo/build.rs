//! Building a package's program as a judge would.

use super::calls::{FLAG_SEPARATOR, messages, offline};
use super::empty_package::EmptyPackage;
use super::{CargoProgram, Features};
use crate::compiling::{BuildError, Compiled, prerequisites};
use crate::diagnostics::Diagnostics;
use crate::json::{list, text};
use crate::process::output;
use anyhow::{Context, Result, anyhow};
use confine::Rules;
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::Once;

const STOPPED: &str = "confinement stops this build, which may write only to its own folder; \
    --unconfined lifts that";

/// How Cargo is to build a program.
#[derive(Clone, Copy)]
pub struct Settings<'a> {
    /// The names to set with `--cfg`.
    pub macros: &'a [&'a str],
    /// Whether overflows and debug assertions are checked.
    pub is_sanitized: bool,
    /// Whether the build may write only to its own folder.
    pub is_confined: bool,
    /// The features that the user has chosen.
    pub features: &'a Features,
}

/// What Cargo has built.
pub struct Built {
    /// The program.
    pub executable: PathBuf,
    /// The warnings that the compiler printed.
    pub warnings: String,
    /// Cargo's message on each crate that went into the program, and on the program itself.
    pub artifacts: Vec<Value>,
    /// What the project's own configuration sets with `--cfg`.
    pub own_macros: Vec<String>,
}

impl CargoProgram {
    /// Builds the user's own program. That happens in a folder apart, so the user's builds stay fresh.
    pub fn build(&self, settings: Settings) -> Compiled<Built> {
        let target = format!("--target={}", self.host()?);
        let fetch_errors = self.fetch(&target)?;
        let name = if settings.is_sanitized { "judged-sanitized" } else { "judged" };
        let folder = self.build_folder.join(name);
        std::fs::create_dir_all(&folder).with_context(|| format!("cannot make {folder:?}"))?;
        let temporary = tempfile::tempdir()?;
        let writable = vec![folder.clone(), temporary.path().into(), self.lock_file.clone()];
        let rules = Rules { writable, readable: None };
        let run = |mut cargo: Command, is_confined: bool| {
            // With a target, the flags do not slow the builds of macros and build scripts.
            cargo.arg(&target).env("TMPDIR", temporary.path());
            if is_confined {
                rules.impose(&mut cargo)?;
            }
            output(&mut cargo)
        };
        let is_confined = settings.is_confined && !is_too_old_to_confine();
        let empty = EmptyPackage { program: self, folder: &folder.join("flags") };

        let attempt = || {
            let own_macros = empty.own_macros(|cargo| run(cargo, is_confined))?;
            let mut macros = settings.macros.to_vec();
            macros.extend(own_macros.iter().map(String::as_str));
            let settings = Settings { macros: &macros, ..settings };
            let cargo = self.build_command(self.command("cargo"), &folder, settings);
            let mut said = run(cargo, is_confined)?;
            said.stderr.splice(..0, fetch_errors);
            Ok(Built { own_macros, ..Built::read(&said)? })
        };
        let builds_empty = |is_confined| empty.builds(|cargo| run(cargo, is_confined));
        match attempt() {
            Err(BuildError::Failed(error)) if is_confined => {
                let is_denied = confine::denial(&format!("{error:#}")).is_some();
                if is_denied || !builds_empty(true) && builds_empty(false) {
                    return Err(anyhow!("{error:#}\nnote: {STOPPED}").into());
                }
                Err(error.into())
            }
            built => built,
        }
    }

    /// Fetches the package's crates and writes its lock file, which a confined build could not do.
    /// It fetches more than the build needs, so its errors are returned, to be shown if the build fails too.
    fn fetch(&self, target: &str) -> Result<Vec<u8>> {
        let fetch = |options: &[&str]| {
            let mut cargo = self.command("cargo");
            cargo.args(["fetch", "--quiet", target]).args(options);
            output(&mut cargo)
        };
        let online = fetch(&[])?;
        if online.status.success() || fetch(&["--offline"])?.status.success() {
            return Ok(Vec::new());
        }
        Ok(online.stderr)
    }

    /// The call that builds it in this folder, offline and optimised. [`Built::read`] takes the output.
    pub fn build_command(&self, cargo: Command, folder: &Path, settings: Settings) -> Command {
        let features: Vec<&str> =
            list(&self.target["required-features"]).iter().map(text).collect();
        let kind = if self.is_example { "--example" } else { "--bin" };
        let mut cargo = offline(cargo, "build", folder);
        cargo.args(["--release", kind, text(&self.target["name"]), "--package", &self.package]);
        cargo.args(["--features", &features.join(",")]).args(settings.features.options());

        // No judge has the user's profile. A flag wins over it, even over its part for one package.
        let checks = if settings.is_sanitized { "on" } else { "off" };
        let mut flags =
            vec!["-Aunknown_lints".into(), "-Aunexpected_cfgs".into(), "-Copt-level=3".into()];
        flags.push(format!("-Cdebug-assertions={checks}"));
        flags.push(format!("-Coverflow-checks={checks}"));
        flags.extend(settings.macros.iter().map(|name| format!("--cfg={name}")));
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join(FLAG_SEPARATOR));
        let debug = if settings.is_sanitized { "true" } else { "false" };
        for (setting, value) in
            [("LTO", "false"), ("PANIC", "unwind"), ("STRIP", "false"), ("DEBUG", debug)]
        {
            cargo.env(format!("CARGO_PROFILE_RELEASE_{setting}"), value);
        }
        cargo
    }

    /// The name of this machine as a target.
    fn host(&self) -> Result<String> {
        let about = self.command("rustc").arg("-vV").output().context("cannot start rustc")?;
        let about = String::from_utf8_lossy(&about.stdout);
        let host = about.lines().find_map(|line| line.strip_prefix("host: "));
        Ok(host.context("rustc names no host")?.into())
    }
}

/// Whether this kernel's rules would break Cargo. The first time that they would, it prints a warning.
fn is_too_old_to_confine() -> bool {
    static WARNING: Once = Once::new();
    let is_too_old = confine::is_too_old_for_cargo();
    if is_too_old {
        WARNING.call_once(|| {
            crate::complain!(
                "warning: Landlock cannot hold Cargo before Linux 5.19, so nothing keeps \
                 this build from changing your files"
            );
        });
    }
    is_too_old
}

impl Built {
    /// Reads what Cargo said during a build.
    pub fn read(output: &Output) -> Compiled<Self> {
        let said = Diagnostics::of(
            messages(output, "compiler-message").map(|mut one| one["message"].take()),
        );
        if !output.status.success() {
            if said.blames_source() {
                return Err(BuildError::Rejected(said.text));
            }
            let why = said.text + &String::from_utf8_lossy(&output.stderr);
            return Err(anyhow!("Cargo cannot build the package:\n{}", why.trim_end()).into());
        }
        let artifacts: Vec<Value> = messages(output, "compiler-artifact").collect();
        let executable =
            artifacts.iter().rev().find_map(|artifact| artifact["executable"].as_str());
        let executable = executable.context("Cargo made no program")?.into();
        Ok(Self { executable, warnings: said.text, artifacts, own_macros: Vec::new() })
    }

    /// The user's source files that went into the program, as Cargo lists them beside it.
    pub fn sources(&self) -> Vec<PathBuf> {
        prerequisites(&self.executable.with_extension("d"))
    }
}
