//! The C submission: the same Rust, compiled without `std`, inside a C file that does the I/O.

mod assembly;
mod image;

use super::rust;
use crate::problem::Problem;
use crate::workspace;
use anyhow::{Result, ensure};
use std::fs;
use std::process::Command;

const ENTRY: &str = "topk_solve";
const RUSTC_FLAGS: &str = "--edition=2024 --target=x86_64-unknown-linux-gnu --crate-type=staticlib \
    -C opt-level=2 -C lto=fat -C codegen-units=1 -C panic=abort -C relocation-model=pic --cap-lints=allow";

pub fn submission(problem: Problem) -> Result<String> {
    ensure!(
        cfg!(all(target_arch = "x86_64", target_os = "linux")),
        "C submissions can be made only on x86-64 Linux"
    );
    let entry = syn::parse_file(include_str!("entry.rs"))?.items;
    let source = rust::format(rust::assemble(problem, rust::kernels(problem), entry)?);

    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("solver.rs"), format!("#![no_std]\n{source}"))?;
    let mut rustc = Command::new("rustc");
    rustc.current_dir(workspace::root()).args(RUSTC_FLAGS.split_whitespace());
    // Panic locations would carry the scratch folder's name, and make every build differ.
    rustc.arg(format!("--remap-path-prefix={}=", folder.path().display()));
    workspace::succeed(
        rustc.arg(folder.path().join("solver.rs")).arg("--out-dir").arg(folder.path()),
    )?;
    // A partial link gathers what the entry needs into one object.
    let mut linker = Command::new("cc");
    linker.current_dir(folder.path()).args([
        "-r",
        "-nostdlib",
        "-u",
        ENTRY,
        "libsolver.a",
        "-o",
        "solver.o",
    ]);
    workspace::succeed(&mut linker)?;

    let image = image::link(&workspace::read(&folder.path().join("solver.o"))?, ENTRY)?;
    let lines: Vec<String> =
        assembly::directives(&image, ENTRY).iter().map(|line| format!("\"{line}\\n\"")).collect();
    Ok(include_str!("shell.c")
        .replace("@NAME@", problem.rules().name)
        .replace("@ASSEMBLY@", &lines.join("\n")))
}

pub fn contest_header(problem: Problem, user: &str) -> String {
    format!("/*\nUSER: {user}\nLANG: C\nTASK: {problem}\n*/\n")
}

/// The name goes into a comment of an ASCII file, and must not be able to end either.
pub fn parse_user(name: &str) -> Result<String> {
    let is_plain =
        |character: char| character.is_ascii_alphanumeric() || "_-.@ ".contains(character);
    ensure!(
        !name.is_empty() && name.chars().all(is_plain),
        "use ASCII letters, digits, spaces and _-.@"
    );
    Ok(name.into())
}
