//! Programs of Cargo packages: the user's own, and those that are handed in.

use super::cargo_home;
use crate::compile::building::{
    BuildSettings, Compiler, Finding, Outcome, SourceFile, Start, Toolchain,
};
use crate::compile::source::{CannotJudge, Owner};
use crate::files::scratch;
use crate::run::{Contents, EXECUTABLE, Places, Program, Runtime, Upload};
use anyhow::Result;
use common::cargo::{Built, CargoProgram, DESCRIBE, MANIFEST, Settings};
use common::{BuildError, Compiled};
use itertools::Itertools;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

fn cargo_settings(settings: BuildSettings<'_>) -> Settings<'_> {
    Settings {
        macros: settings.macros,
        features: &settings.toolchain.features,
        is_sanitized: settings.toolchain.sanitize,
        is_confined: !settings.toolchain.confinement.is_off,
    }
}

/// Builds a program of the user's own package. There is no limit on the build's time.
pub fn program(program: &CargoProgram, settings: BuildSettings) -> Compiled<Program> {
    let toolchain = settings.toolchain;
    let built = program.build(cargo_settings(settings))?;
    let folder = scratch()?;
    // A copy stays the same if the user builds again meanwhile.
    let executable = folder.path().join(EXECUTABLE);
    fs::copy(&built.executable, &executable)?;
    let start = Start::of_executable(executable, String::new())?;
    let arguments = [toolchain.runner_arguments()?, start.arguments].concat();
    let runtime = if toolchain.sanitize { Runtime::Sanitized } else { Runtime::Native };
    let contents = Contents { executable: start.executable, ..Contents::default() };
    Ok(Program {
        files: built.sources(),
        warnings: built.warnings,
        upload: Some(Upload::Bundle),
        build: Some(folder.into()),
        ..Program::new(arguments, runtime, contents, toolchain.confinement.for_user())?
    })
}

/// Builds a hand-in's source with Cargo, and returns the finding and the source's edition. Returns
/// `None` if the source is no program of a Cargo package.
pub fn examine(
    compiler: &Compiler,
    source: &SourceFile,
) -> Result<Option<(Finding, Option<String>)>> {
    let package =
        compiler.site.folders_around(source).find(|folder| folder.join(MANIFEST).is_file());
    let Some(package) = package.filter(|_| compiler.settings.toolchain.compiler.is_none()) else {
        return Ok(None);
    };
    let not_built = |cause| Finding::with(source, Outcome::NotBuilt(cause));
    let manifest = package.join(MANIFEST);
    let mut describe = cargo(compiler);
    describe.args(DESCRIBE).arg("--manifest-path").arg(&manifest);
    let Some(description) = output_of_success(compiler, describe)? else {
        return Ok(Some((not_built(why_unreadable(compiler)?), None)));
    };
    let Some(program) = CargoProgram::described(&source.copy, &description)? else {
        return Ok(None);
    };
    let is_confined = compiler.rights.are_enforced();
    if is_confined && confine::is_too_old_for_cargo() {
        let cause = CannotJudge::under_confinement("Landlock cannot hold Cargo before Linux 5.19");
        return Ok(Some((not_built(cause), Some(program.edition))));
    }
    let mut places = compiler.places()?;
    if program.lock_file.starts_with(&compiler.site.folder) {
        fs::File::options().create(true).append(true).open(&program.lock_file)?;
        places.writable.push(program.lock_file.clone());
    }
    let mut build = program.build_command(
        cargo(compiler),
        &places.temporary,
        cargo_settings(compiler.settings),
    );
    build.arg("--manifest-path").arg(&manifest);
    let finding = match run(compiler, build, places).and_then(|output| Built::read(&output)) {
        Ok(built) => {
            let uses = built.sources();
            let start = Start::of_executable(built.executable, built.warnings);
            Finding { uses, ..Finding::new(source, start)? }
        }
        Err(BuildError::Rejected(errors)) => Finding::with(source, Outcome::Rejected(errors)),
        Err(BuildError::Failed(error)) => {
            let errors = error.to_string();
            not_built(CannotJudge {
                is_due_to_confinement: is_confined && confine::denial(&errors).is_some(),
                ..CannotJudge::because(errors.lines().take(2).join(" "))
            })
        }
    };
    Ok(Some((finding, Some(program.edition))))
}

/// Why Cargo has not described a package. It may be that Cargo does not even start under the rules.
fn why_unreadable(compiler: &Compiler) -> Result<CannotJudge> {
    let version = || {
        let mut version = cargo(compiler);
        version.arg("--version");
        version
    };
    let starts_unconfined = || version().output().is_ok_and(|output| output.status.success());
    if output_of_success(compiler, version())?.is_none() && starts_unconfined() {
        return Ok(CannotJudge::under_confinement("confinement stops Cargo"));
    }
    Ok(CannotJudge::because(format!("Cargo cannot read its {MANIFEST}")))
}

/// The command for Cargo. It starts in `/`, since from a folder below the user's home it would try to
/// read the user's settings, and be denied.
fn cargo(compiler: &Compiler) -> Command {
    let mut cargo = compiler.installation.command("cargo");
    cargo.current_dir("/");
    cargo
}

fn output_of_success(compiler: &Compiler, cargo: Command) -> Result<Option<Vec<u8>>> {
    let output = run(compiler, cargo, compiler.places()?).ok();
    Ok(output.filter(|output| output.status.success()).map(|output| output.stdout))
}

fn run(compiler: &Compiler, mut cargo: Command, mut places: Places) -> Compiled<Output> {
    if compiler.site.owner == Owner::HandIn {
        let home = places.temporary.join("home");
        places.readable.extend(cargo_home::make(&home)?);
        cargo.env("CARGO_HOME", home).env("RUSTC", compiler.installation.sibling("rustc"));
    }
    compiler.output(&cargo, &places)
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
    bundler.args(toolchain.features.options());
    let output = bundler.output()?;
    let errors = String::from_utf8_lossy(&output.stderr).into_owned();
    match output.status.code() {
        Some(0) => Ok(()),
        Some(1) => Err(BuildError::Rejected(errors)),
        _ => Err(anyhow::anyhow!("cannot bundle the program: {}", errors.trim_end()).into()),
    }
}
