//! A program of the user's own Cargo package.

use super::toolchain::Toolchain;
use crate::files::scratch;
use crate::run::{Program, Runtime, Upload};
use common::cargo::{CargoProgram, Settings};
use common::{BuildError, Compiled};
use std::fs;
use std::path::Path;

/// Cargo builds it, under no limits, since the package is the user's own.
pub fn program(
    program: &CargoProgram,
    macros: &[&str],
    toolchain: &Toolchain,
) -> Compiled<Program> {
    let built = program.build(Settings {
        macros,
        is_sanitized: toolchain.sanitize,
        is_confined: !toolchain.confinement.is_off,
    })?;
    let scratch = scratch()?;
    // A copy stays the same if the user builds again meanwhile.
    let executable = scratch.path().join("solution.exe");
    fs::copy(&built.executable, &executable)?;
    let mut words = toolchain.runner_words()?;
    words.push("./solution.exe".into());
    let runtime = if toolchain.sanitize { Runtime::Sanitized } else { Runtime::Native };
    Ok(Program {
        files: built.sources()?,
        warnings: built.warnings,
        upload: Some(Upload::Bundle),
        ..Program::new(scratch, words, runtime, Some(executable), toolchain.confinement.for_user())?
    })
}

/// Writes the program as one file, which a compiler of the user's choice can take.
pub fn bundle(main: &Path, bundle: &Path, toolchain: &Toolchain) -> Compiled<()> {
    let mut bundler = common::command(&common::tool("bundle")?);
    bundler
        .arg(std::path::absolute(main)?)
        .arg(format!("--limit={}", usize::MAX))
        .arg("-o")
        .arg(bundle);
    bundler.args(toolchain.confinement.is_off.then_some("--unconfined"));
    let output = bundler.output()?;
    let errors = String::from_utf8_lossy(&output.stderr).into_owned();
    match output.status.code() {
        Some(0) => Ok(()),
        Some(1) => Err(BuildError::Rejected(errors)),
        _ => Err(anyhow::anyhow!("cannot bundle the program: {}", errors.trim_end()).into()),
    }
}
