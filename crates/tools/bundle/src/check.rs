//! Compiling a finished file, before anyone gets it.

use crate::code::tokens::tokens_of_program;
use crate::crates::{Crate, Inlined, check_self_contained};
use crate::fit::{Bundle, Request, fit};
use crate::program::Program;
use crate::stage::EXECUTABLE;
use anyhow::Context;
use common::{BuildError, Compiled, LineMap, editions};
use std::fs;
use std::path::Path;
use std::process::Command;

/// The options in which judges differ. The first is the usual one.
const BUILDS: [&[&str]; 4] = [&["-O", "--cfg=ONLINE_JUDGE"], &["-O"], &["--cfg=ONLINE_JUDGE"], &[]];

/// A file that compiles however a judge builds it.
pub struct Checked<'a> {
    pub bundle: Bundle,
    /// The edition in which it compiles.
    pub edition: &'a str,
}

/// Refuses a user's program if no single file can do what it does.
pub fn refuse_obstacles(program: &Program) -> Compiled<()> {
    let code = program.text_without_tests();
    if let Some(package) = &program.package {
        Inlined::new(&program.graph, &tokens_of_program(&code), true)?.check(&package.cargo)?;
    }
    check_self_contained(&code, "the program")
}

pub fn fit_and_compile<'a>(
    program: &'a Program,
    request: Request,
    folder: &Path,
) -> Compiled<Checked<'a>> {
    let attempt = |request: Request, edition: &'a str| {
        let bundle = fit(program, request)?;
        compile_rust(program, &bundle, edition, folder)?;
        Ok(Checked { bundle, edition })
    };
    let [first, second] = editions::to_try(program.edition.as_deref());
    let first_errors = match attempt(request, first) {
        Err(BuildError::Rejected(errors)) => errors,
        outcome => return outcome,
    };
    // One more build rules out both other causes: the edition, and pruning that took too much.
    let unpruned = Request { is_pruned: false, ..request };
    match attempt(Request { limit: usize::MAX, ..unpruned }, second) {
        Err(BuildError::Rejected(errors)) => {
            return Err(BuildError::Rejected(
                if first_errors.contains("2024") || errors.contains("E0277") {
                    errors
                } else {
                    first_errors
                },
            ));
        }
        outcome => outcome?,
    };
    let mut checked = match attempt(request, second) {
        Err(BuildError::Rejected(_)) => attempt(unpruned, second)?,
        outcome => return outcome,
    };
    let note = "it keeps unused parts of the library, without which it would not compile";
    checked.bundle.notes.push(note.into());
    Ok(checked)
}

/// Compiles a bundle in each way that a judge might, and stops at the first that fails.
fn compile_rust(program: &Program, bundle: &Bundle, edition: &str, folder: &Path) -> Compiled<()> {
    let file = folder.join("bundle.rs");
    fs::write(&file, &bundle.text)?;
    for (index, options) in BUILDS.into_iter().enumerate() {
        let mut rustc = program.rustc();
        rustc.args(editions::options(edition)).args(options).arg(&file);
        rustc.args(program.graph.extern_options(&bundle.outside));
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
        let mut errors = if program.package.is_some() {
            errors.replace(&*file.to_string_lossy(), "the bundle") + &why_only_cargo_builds(program)
        } else {
            let errors = errors.replace(&*file.to_string_lossy(), &program.path.to_string_lossy());
            explained(&LineMap::of(&bundle.text).restore(&errors, &program.path), program)
        };
        if index > 0 {
            errors +=
                &format!("note: that is with the options {options:?}, as some judges have them\n");
        }
        return Err(BuildError::Rejected(errors));
    }
    Ok(())
}

fn why_only_cargo_builds(program: &Program) -> String {
    let mut notes =
        "note: Cargo builds the program, but as one file it does not compile\n".to_owned();
    for other in program.graph.in_other_editions() {
        let Crate { package, edition, .. } = other;
        notes += &format!(
            "note: {package} is in edition {edition}, and a file has only one; give it the program's\n"
        );
    }
    notes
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
                "{errors}note: a lone file can use only `std`, `topk_core` and your own \
                 modules, and `{name}` is none of them; for other crates, put it in a \
                 Cargo package\n"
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
