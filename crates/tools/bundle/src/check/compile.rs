//! Compiling a finished file, before anyone gets it.

use super::stage::{EXECUTABLE, WITHOUT_ONLINE_JUDGE};
use crate::fit::{Bundle, Request, fit};
use crate::graph::PROGRAM;
use crate::lints;
use crate::probe::{FILE, Probe, place_of};
use crate::program::Program;
use common::diagnostics::{AS_JSON, Diagnostics, code};
use common::json::{list, text};
use common::{BuildError, Compiled, LineMap, editions};
use std::fs;
use std::path::Path;
use std::process::Command;

/// The codes of rustc's errors for a module without a file, and for a crate without `main`.
const NO_MODULE: &str = "E0583";
const NO_MAIN: &str = "E0601";
/// The same for a feature that the file has not enabled.
const UNSTABLE: &str = "E0658";
/// The same for a path or a crate that is not found.
const UNRESOLVED: [&str; 3] = ["E0432", "E0433", "E0463"];

/// The options in which judges differ. The first is the usual one.
const BUILDS: [&[&str]; 4] = [&["-O", "--cfg=ONLINE_JUDGE"], &["-O"], &["--cfg=ONLINE_JUDGE"], &[]];

/// A file that compiles however a judge builds it.
pub struct Checked<'a> {
    pub bundle: Bundle,
    /// The edition in which it compiles.
    pub edition: &'a str,
}

pub fn fit_and_compile<'a>(
    program: &'a Program,
    request: Request,
    folder: &Path,
) -> Compiled<Checked<'a>> {
    let attempt = |request: Request, edition: &'a str| {
        let bundle = fit(program, request)?;
        let outcome = compile_rust(program, &bundle, edition, folder)?;
        Compiled::Ok(match outcome {
            None => Ok(Checked { bundle, edition }),
            Some(errors) => Err(errors),
        })
    };
    let [first, second] = editions::to_try(program.edition.as_deref());
    let first_errors = match attempt(request, first)? {
        Ok(checked) => return Ok(checked),
        Err(errors) => errors,
    };
    let unpruned = Request { is_pruned: false, ..request };
    if program.package.is_some() {
        if let Ok(Ok(checked)) = attempt(unpruned, first) {
            return Ok(with_unused_parts(checked));
        }
        // Only a file that has given nothing up knows where its lines came from.
        let errors = attempt(Request { limit: usize::MAX, ..request }, first)?.err();
        return Err(BuildError::Rejected(errors.unwrap_or(first_errors).text));
    }
    // One more build rules out both other causes: the edition, and pruning that took too much.
    if let Err(errors) = attempt(Request { limit: usize::MAX, ..unpruned }, second)? {
        return Err(BuildError::Rejected(editions::likelier_errors(first_errors, errors).text));
    }
    match attempt(request, second)? {
        Ok(checked) => Ok(checked),
        Err(_) => attempt(unpruned, second)?
            .map(with_unused_parts)
            .map_err(|errors| BuildError::Rejected(errors.text)),
    }
}

fn with_unused_parts(mut checked: Checked) -> Checked {
    checked
        .bundle
        .notes
        .push("it keeps unused parts of the library, without which it would not compile".into());
    checked
}

/// Compiles a bundle in each way that a judge might. Returns the errors of the first that fails.
fn compile_rust(
    program: &Program,
    bundle: &Bundle,
    edition: &str,
    folder: &Path,
) -> Compiled<Option<Diagnostics>> {
    let file = folder.join(FILE);
    fs::write(&file, &bundle.file.text)?;
    let differs =
        |options: &&&[&str]| bundle.tests_online_judge || options.contains(&"--cfg=ONLINE_JUDGE");
    for (index, options) in BUILDS.iter().filter(differs).enumerate() {
        let mut rustc = program.rustc();
        rustc.args(editions::options(edition)).args(*options).arg(AS_JSON).arg(&file);
        rustc.args(program.graph.options(&bundle.outside));
        // Only the optimised ones are run. Whatever the others could get wrong shows before any code is made.
        match *options {
            ["-O", _] => rustc.arg("-o").arg(folder.join(EXECUTABLE)),
            ["-O"] if program.package.is_some() => {
                rustc.arg("-o").arg(folder.join(WITHOUT_ONLINE_JUDGE))
            }
            _ => rustc.arg("--emit=metadata").arg("--out-dir").arg(folder),
        };
        let mut errors = match compile(&mut rustc, folder) {
            Ok(()) => continue,
            Err(BuildError::Rejected(said)) => Diagnostics::read(&said),
            Err(failure) => return Err(failure),
        };
        errors.text = if program.package.is_some() {
            why_only_cargo_builds(&errors, program, bundle)
                .replace(&*file.to_string_lossy(), "the bundle")
        } else {
            let text = explained(&errors, program)
                .replace(&*file.to_string_lossy(), &program.path.to_string_lossy());
            LineMap::of(&bundle.file.text).restore(&text, &program.path)
        };
        if index > 0 {
            errors.text +=
                &format!("note: that is with the options {options:?}, as some judges have them\n");
        }
        return Ok(Some(errors));
    }
    Ok(None)
}

fn why_only_cargo_builds(errors: &Diagnostics, program: &Program, bundle: &Bundle) -> String {
    let graph = &program.graph;
    let place = errors.errors().find_map(|error| place_of(error, &bundle.file)).unwrap_or_default();
    let mut words: String = errors.errors().map(|error| text(&error["rendered"])).collect();
    if words.is_empty() {
        words.clone_from(&errors.text);
    }
    words += &format!(
        "error: {}: Cargo builds this, but as one file it does not compile\n",
        graph.shown(&place)
    );
    let own = graph.crates.iter().find(|own| own.tree.file_of(&place).is_some());
    if errors.has(UNSTABLE) {
        words += "note: this code needs nightly Rust; if the judge has that, copy the crate's \
                  `#![feature]` line to the top of the program\n";
    } else if let Some(own) = own.filter(|own| own.edition != graph.crates[PROGRAM].edition) {
        words += &format!("note: {}\n", graph.edition_conflict(own));
    }
    words
}

/// Returns rustc's errors, or the bundler's own message where rustc's advice would not fit a bundle.
fn explained(errors: &Diagnostics, program: &Program) -> String {
    let first_span = |codes: &[&str]| {
        let error = errors.errors().find(|error| codes.contains(&code(error)))?;
        list(&error["spans"]).iter().find(|span| span["is_primary"] == true)
    };
    if let Some(span) = first_span(&[NO_MODULE]) {
        let file = text(&span["file_name"]);
        return format!(
            "error: the file of this module is missing\n --> {file}:{}\n",
            span["line_start"]
        );
    }
    if errors.has(NO_MAIN) {
        return format!("error: {} has no `fn main`\n", program.path.display());
    }
    let named = first_span(&UNRESOLVED).and_then(|span| {
        let line = &span["text"][0];
        let start = usize::try_from(line["highlight_start"].as_u64()?).ok()?;
        let code: String = text(&line["text"]).chars().skip(start - 1).collect();
        let name =
            code.trim_start_matches("extern crate ").split([':', ';', ' ']).next()?.to_owned();
        let is_own =
            ["crate", "self", "super", "std", "core", "alloc", "topk_core"].contains(&&*name);
        (name.starts_with(char::is_lowercase) && !is_own).then_some(name)
    });
    let note = named.map(|name| {
        format!(
            "note: a lone file can use only `std`, `topk_core` and your own modules, and `{name}` is \
             none of them; for other crates, put it in a Cargo package\n"
        )
    });
    errors.text.clone() + &note.unwrap_or_default()
}

/// Whether a bundle enables a feature that stable Rust lacks.
pub fn needs_nightly(program: &Program, bundle: &Bundle, edition: &str) -> Compiled<bool> {
    const LINT: &str = "unstable_features";
    if lints::named(program.root(), "feature").is_empty() {
        return Ok(false);
    }
    // The attribute may be under a condition, which only rustc can settle.
    let options = [format!("--edition={edition}"), format!("--force-warn={LINT}")];
    let said = Probe { program }.run(&bundle.file.text, &bundle.outside, &options)?;
    Ok(said.all.iter().any(|message| code(message) == LINT))
}

/// Builds a port in `folder`.
pub fn compile_c(port: &str, folder: &Path) -> Compiled<()> {
    fs::write(folder.join("port.c"), port)?;
    compile(
        Command::new("cc").args(["-O2", "port.c", "-o", EXECUTABLE]).current_dir(folder),
        folder,
    )
}

/// Runs a compiler. If it is interrupted, its temporary files go with `folder`.
fn compile(compiler: &mut Command, folder: &Path) -> Compiled<()> {
    let output = common::output(compiler.env("TMPDIR", folder))?;
    if output.status.success() {
        return Ok(());
    }
    Err(BuildError::Rejected(String::from_utf8_lossy(&output.stderr).into()))
}
