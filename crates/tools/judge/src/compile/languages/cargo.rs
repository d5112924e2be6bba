//! Programs of Cargo packages: the user's own, and those that are handed in.

use crate::compile::building::{Compiler, Finding, Outcome, SourceFile, Start, Terms, Toolchain};
use crate::compile::source::Owner;
use crate::files::scratch;
use crate::run::{Contents, EXECUTABLE, Places, Program, Runtime, Upload};
use anyhow::Result;
use common::cargo::{Built, CargoProgram, DESCRIBE, MANIFEST, Settings};
use common::{BuildError, Compiled};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};

/// The parts of Cargo's home that hold fetched crates. The rest may hold the user's tokens.
const CACHES: [&str; 2] = ["registry", "git"];

fn settings(terms: Terms<'_>) -> Settings<'_> {
    Settings {
        macros: terms.macros,
        features: &terms.toolchain.features,
        is_sanitized: terms.toolchain.sanitize,
        is_confined: !terms.toolchain.confinement.is_off,
    }
}

/// Cargo builds it with no limit on its time, since the package is the user's own.
pub fn program(program: &CargoProgram, terms: Terms) -> Compiled<Program> {
    let toolchain = terms.toolchain;
    let built = program.build(settings(terms))?;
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

/// What Cargo makes of a source in a hand-in, and its edition, if it is a program of a package there.
pub fn examine(
    compiler: &Compiler,
    source: &SourceFile,
) -> Result<Option<(Finding, Option<String>)>> {
    let mut folders = source.copy.ancestors().take_while(|&folder| folder != compiler.site.folder);
    let package = folders.find(|folder| folder.join(MANIFEST).is_file());
    let Some(package) = package.filter(|_| compiler.terms.toolchain.compiler.is_none()) else {
        return Ok(None);
    };
    let cargo = compiler.installation.sibling("cargo");
    let not_built = |why: String| Finding::with(source, Outcome::NotBuilt(why));
    let description =
        run(compiler, Command::new(&cargo).args(DESCRIBE).current_dir(package), compiler.places()?);
    let Some(description) = description.ok().filter(|output| output.status.success()) else {
        return Ok(Some((not_built(format!("Cargo cannot read its {MANIFEST}")), None)));
    };
    let Some(program) = CargoProgram::described(&source.copy, &description.stdout)? else {
        return Ok(None);
    };
    let mut places = compiler.places()?;
    if program.lock_file.starts_with(&compiler.site.folder) {
        fs::File::options().create(true).append(true).open(&program.lock_file)?;
        places.writable.push(program.lock_file.clone());
    }
    let mut command = Command::new(&cargo);
    command.current_dir(package);
    let mut command = program.build_command(command, &places.temporary, settings(compiler.terms));
    let finding = match run(compiler, &mut command, places).and_then(|output| Built::read(&output))
    {
        Ok(built) => {
            let uses = built.sources();
            let start = Start::of_executable(built.executable, built.warnings);
            Finding { uses, ..Finding::new(source, start)? }
        }
        Err(BuildError::Rejected(errors)) => Finding::with(source, Outcome::Rejected(errors)),
        Err(BuildError::Failed(error)) => {
            let why = error.to_string();
            not_built(why.lines().take(2).collect::<Vec<_>>().join(" "))
        }
    };
    Ok(Some((finding, Some(program.edition))))
}

/// Runs Cargo with a home of its own, which has only the crates that the user has already fetched.
fn run(compiler: &Compiler, cargo: &mut Command, mut places: Places) -> Compiled<Output> {
    if compiler.site.owner == Owner::Stranger {
        let usual = || env::home_dir().unwrap_or_default().join(".cargo");
        let users = env::var_os("CARGO_HOME").map_or_else(usual, PathBuf::from);
        let home = places.temporary.join("home");
        fs::create_dir(&home)?;
        for cache in CACHES.iter().filter(|cache| users.join(cache).exists()) {
            std::os::unix::fs::symlink(users.join(cache), home.join(cache))?;
            places.readable.push(users.join(cache));
        }
        cargo.env("CARGO_HOME", home).env("RUSTC", compiler.installation.sibling("rustc"));
    }
    compiler.output(cargo, &places)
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
