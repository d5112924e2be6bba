//! Building the programs that race. The first of each list is the baseline.

use crate::sum;
use anyhow::{Result, ensure};
use checkout::succeed;
use problems::{Problem, solutions::accepted};
use std::path::{Path, PathBuf};
use std::process::Command;

pub const BASELINE: &str = "tuned C";
pub const RELEASE: &str = "release";
pub const RUST_FILE: &str = "Rust file";
pub const ORDINARY: &str = "ordinary Rust";
/// It only reads its input, so no program can be much faster.
pub const FLOOR: &str = "floor";

const STATIC_C: &str = "cc -O2 -static";
const JUDGES_RUSTC: &str = "rustc --edition=2021 -O --cfg ONLINE_JUDGE";
/// A bundle of this size has room for the portable kernel, and none for the vector kernel.
const PORTABLE_LIMIT: &str = "24000";

/// A name, and an executable.
pub type Contender = (&'static str, PathBuf);

pub fn of_problem(problem: &Problem, folder: &Path) -> Result<Vec<Contender>> {
    let bundle = |file: &str, options: &[&str]| {
        let mut bundler = checkout::command(&checkout::tool("bundle")?);
        let output =
            bundler.arg(problem.name).args(options).arg("-o").arg(folder.join(file)).output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Ok(folder.join(file))
    };
    let portable = bundle("portable.rs", &["--limit", PORTABLE_LIMIT])?;
    let text = checkout::read_text(&portable)?;
    ensure!(
        text.contains("mod portable") && !text.contains("mod avx2"),
        "PORTABLE_LIMIT no longer gives the portable kernel"
    );
    Ok(vec![
        (BASELINE, compile(STATIC_C, &accepted(problem, "tuned.c"), folder)?),
        (RELEASE, checkout::solver(problem.name)?),
        ("static", linked_statically(problem.name)?),
        (RUST_FILE, compile(JUDGES_RUSTC, &bundle("submission.rs", &[])?, folder)?),
        ("C file", compile(STATIC_C, &bundle("port.c", &["--lang", "c"])?, folder)?),
        ("portable", compile(JUDGES_RUSTC, &portable, folder)?),
        (ORDINARY, compile(JUDGES_RUSTC, &accepted(problem, "ordinary.rs"), folder)?),
        ("scanf", compile(STATIC_C, &accepted(problem, "scanf.c"), folder)?),
        (FLOOR, compile(STATIC_C, &own("floor.c"), folder)?),
    ])
}

pub fn of_sum(folder: &Path) -> Result<Vec<Contender>> {
    Ok(vec![
        ("trusting C", compile(&format!("{STATIC_C} -march=native"), &own("trusting.c"), folder)?),
        ("static", linked_statically(sum::NAME)?),
        (FLOOR, compile(STATIC_C, &own("floor.c"), folder)?),
    ])
}

fn own(file: &str) -> PathBuf {
    checkout::root().join("crates/tools/bench/src").join(file)
}

fn compile(compiler: &str, source: &Path, folder: &Path) -> Result<PathBuf> {
    let (words, executable): (Vec<&str>, _) =
        (compiler.split(' ').collect(), folder.join(source.file_stem().unwrap_or_default()));
    succeed(Command::new(words[0]).args(&words[1..]).arg(source).arg("-o").arg(&executable))?;
    Ok(executable)
}

fn linked_statically(name: &str) -> Result<PathBuf> {
    succeed(&mut Command::new(checkout::root().join("scripts/build-static.sh")))?;
    Ok(checkout::root().join("target/static").join(name))
}
