//! Compiling a finished file, before anyone gets it.

use crate::fit::{Bundle, Demands, fit};
use crate::program::Program;
use anyhow::Context;
use common::{BuildError, Compiled, EDITIONS, LineMap};
use std::fs;
use std::path::Path;
use std::process::Command;

/// What is built in the folder, for the samples to run on.
pub const EXECUTABLE: &str = "program";
/// The options in which judges differ. The first is the usual one.
const BUILDS: [&[&str]; 4] = [&["-O", "--cfg=ONLINE_JUDGE"], &["-O"], &["--cfg=ONLINE_JUDGE"], &[]];

/// A file that compiles however a judge builds it.
pub struct Checked {
    pub bundle: Bundle,
    /// The option for the edition in which it does.
    pub edition: &'static str,
}

pub fn fit_and_compile(program: &Program, demands: Demands, folder: &Path) -> Compiled<Checked> {
    let attempt = |demands: Demands, edition: &'static str| {
        let bundle = fit(program, demands)?;
        compile_rust(program, &bundle.text, edition, folder)?;
        Ok(Checked { bundle, edition })
    };
    let [older, newer] = EDITIONS;
    let first_errors = match attempt(demands, older) {
        Err(BuildError::Rejected(errors)) => errors,
        outcome => return outcome,
    };
    // One more build rules out both other causes: the edition, and pruning that took too much.
    let unpruned = Demands { is_pruned: false, ..demands };
    match attempt(Demands { limit: usize::MAX, ..unpruned }, newer) {
        Err(BuildError::Rejected(errors)) => {
            return Err(BuildError::Rejected(common::likelier_errors(first_errors, errors)));
        }
        outcome => outcome?,
    };
    let mut checked = match attempt(demands, newer) {
        Err(BuildError::Rejected(_)) => attempt(unpruned, newer)?,
        outcome => return outcome,
    };
    let note = "it keeps unused parts of the library, without which it would not compile";
    checked.bundle.notes.push(note.into());
    Ok(checked)
}

/// Compiles a bundle in each way that a judge might, and stops at the first that fails.
fn compile_rust(program: &Program, bundle: &str, edition: &str, folder: &Path) -> Compiled<()> {
    let file = folder.join("bundle.rs");
    fs::write(&file, bundle)?;
    for (index, options) in BUILDS.into_iter().enumerate() {
        let mut rustc = Command::new("rustc");
        rustc.arg(edition).args(options).arg(&file);
        // Only one is run. Whatever the others could get wrong shows before any code is made.
        if index == 0 {
            rustc.arg("-o").arg(folder.join(EXECUTABLE));
        } else {
            rustc.arg("--emit=metadata").arg("--out-dir").arg(folder);
        }
        let errors = match compile(&mut rustc) {
            Ok(()) => continue,
            Err(BuildError::Rejected(errors)) => errors,
            failure => return failure,
        };
        let errors = errors.replace(&*file.to_string_lossy(), &program.path.to_string_lossy());
        let mut errors = explained(&LineMap::of(bundle).restore(&errors, &program.path), program);
        if index > 0 {
            errors +=
                &format!("note: that is with the options {options:?}, as some judges have them\n");
        }
        return Err(BuildError::Rejected(errors));
    }
    Ok(())
}

/// rustc's errors, or better words where it would give advice that does not fit a bundle.
fn explained(errors: &str, program: &Program) -> String {
    let place = |cause: &str| {
        let after = errors.split_once(cause).map_or("", |(_, after)| after);
        after.lines().find(|line| line.contains("--> ")).unwrap_or_default()
    };
    if errors.contains("E0583") {
        return format!("error: the file of this module is missing\n{}\n", place("E0583"));
    }
    if errors.contains("error: couldn't read") {
        let cause =
            "error: this line names a file that is missing, or that only `mod` could bring in";
        return format!("{cause}\n{}\n", place("error: couldn't read"));
    }
    if errors.contains("E0601") {
        return format!("error: {} has no `fn main`\n", program.path.display());
    }
    for opening in ["unlinked crate `", "can't find crate for `", "missing crate `"] {
        if let Some((name, _)) =
            errors.split_once(opening).and_then(|(_, rest)| rest.split_once('`'))
        {
            return format!(
                "{errors}note: a bundle can use only `std`, `topk_core` and your own modules, and `{name}` is none of them\n"
            );
        }
    }
    errors.into()
}

/// Builds a port in `folder`.
pub fn compile_c(port: &str, folder: &Path) -> Compiled<()> {
    fs::write(folder.join("port.c"), port)?;
    compile(Command::new("cc").args(["-O2", "port.c", "-o", EXECUTABLE]).current_dir(folder))
}

fn compile(compiler: &mut Command) -> Compiled<()> {
    let name = compiler.get_program().display().to_string();
    let output = compiler.output().with_context(|| format!("cannot start {name}"))?;
    if output.status.success() {
        return Ok(());
    }
    Err(BuildError::Rejected(String::from_utf8_lossy(&output.stderr).into()))
}
