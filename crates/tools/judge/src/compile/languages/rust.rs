//! Rust. Cargo says which files of a package can start, and rustc says so of any other.

use super::cargo;
use crate::compile::building::{Compiler, Finding, Outcome, SourceFile, Start};
use crate::compile::source::CannotJudge;
use crate::run::{Bundle, EXECUTABLE};
use anyhow::Result;
use common::diagnostics::{AS_JSON, Diagnostics};
use common::{BuildError, Compiled, LineMap, editions};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

const LIBRARY: &str = "topk_core";
/// The code of rustc's error for a crate without `main`.
const NO_MAIN: &str = "E0601";

/// One call of rustc.
struct Attempt {
    executable: Option<PathBuf>,
    said: Diagnostics,
    /// The source files that it read.
    read: Vec<PathBuf>,
}

pub fn survey(compiler: &Compiler, sources: &[&SourceFile]) -> Result<Vec<Finding>> {
    sources.iter().map(|source| examine(compiler, source)).collect()
}

fn examine(compiler: &Compiler, source: &SourceFile) -> Result<Finding> {
    let Some((by_cargo, edition)) = cargo::examine(compiler, source)? else {
        return examine_lone(compiler, source, None);
    };
    if by_cargo.is_built() {
        return Ok(by_cargo);
    }
    let doubt = match &by_cargo.outcome {
        Outcome::NotBuilt(cause) => cause.clone(),
        _ => CannotJudge::because("Cargo cannot build its package"),
    };
    // The program may need nothing of a manifest that Cargo cannot use here.
    for edition in [edition.as_deref(), None] {
        let lone = examine_lone(compiler, source, edition)?;
        if lone.is_built() {
            return Ok(Finding { doubt: Some(doubt), ..lone });
        }
    }
    Ok(by_cargo)
}

/// Builds a source with rustc alone. If it uses the library, it is bundled first, as for a real judge.
fn examine_lone(
    compiler: &Compiler,
    source: &SourceFile,
    edition: Option<&str>,
) -> Result<Finding> {
    // rustc reads only the files that it is told of, so the user's own need no copy.
    let main = compiler.site.original_of(source).unwrap_or(&source.copy);
    let edition = editions::marked(&String::from_utf8_lossy(&source.text)).or(edition);
    let mut attempt = compile_in_some_edition(compiler, main, edition)?;
    let mut bundle = None;
    if attempt.executable.is_none() && attempt.said.text.contains(LIBRARY) {
        bundle = match make_bundle(compiler, main) {
            Ok(bundle) => bundle,
            Err(error) => return Finding::new(source, Err(error)),
        };
    }
    if let Some(Bundle { path, main, lines }) = &bundle {
        let read = lines.files().map(|file| main.with_file_name(file)).collect();
        attempt = Attempt { read, ..compile_in_some_edition(compiler, path, edition)? };
        let said = attempt.said.text.replace(&*path.to_string_lossy(), &main.to_string_lossy());
        attempt.said.text = lines.restore(&said, main);
    }
    let Attempt { executable, said, read } = attempt;
    let is_helper = said.has(NO_MAIN);
    let finding = match executable {
        Some(path) => {
            let start = Start::of_executable(path, said.text);
            Finding::new(source, start.map(|start| Start { bundle, ..start }))?
        }
        None => Finding::with(source, Outcome::Rejected(said.text)),
    };
    Ok(Finding { is_helper, uses: read, ..finding })
}

/// Bundles a program that uses the library. Returns `None` if the file is a bundle already.
fn make_bundle(compiler: &Compiler, main: &Path) -> Compiled<Option<Bundle>> {
    let mut places = compiler.places()?;
    let path = places.temporary.join("bundle.rs");
    let arguments = common::tool("bundle")?;
    let library = common::library_sources();
    places.readable.extend([arguments[0].clone().into(), library.clone()]);
    let mut bundler = common::command(&arguments);
    bundler.args(["--unchecked", "--library"]).args([&library, main]).arg("-o").arg(&path);
    compiler.step(&bundler, &places)?;
    let text = common::read_text(&path)?;
    // The bundler copies a bundle, but for a byte-order mark.
    let is_new = !common::read_text(main)?.ends_with(&text);
    Ok(is_new.then(|| Bundle { path, main: main.into(), lines: LineMap::of(&text) }))
}

fn compile_in_some_edition(
    compiler: &Compiler,
    main: &Path,
    stated: Option<&str>,
) -> Result<Attempt> {
    if compiler.settings.toolchain.compiler.is_some() {
        return compile(compiler, main, &[]);
    }
    let [usual, other] = editions::to_try(stated);
    let first = compile(compiler, main, &editions::options(usual))?;
    if first.executable.is_some() || usual == other || compiler.hit_limit.get() {
        return Ok(first);
    }
    let second = compile(compiler, main, &editions::options(other))?;
    if second.executable.is_some() {
        return Ok(second);
    }
    Ok(Attempt { said: editions::likelier_errors(first.said, second.said), ..first })
}

fn compile(compiler: &Compiler, main: &Path, options: &[String]) -> Result<Attempt> {
    let places = compiler.places()?;
    let executable = places.temporary.join(EXECUTABLE);
    let mut rustc = compiler.command();
    rustc.args(options).args([AS_JSON, "--crate-name=solution"]).arg(main);
    let rule = executable.with_extension("d");
    rustc.arg(["--emit=link,dep-info=".as_ref(), rule.as_os_str()].join(OsStr::new("")));
    let (executable, said) = match compiler.step(rustc.arg("-o").arg(&executable), &places) {
        Ok(said) => (Some(executable), said),
        Err(BuildError::Rejected(said)) => (None, said),
        Err(BuildError::Failed(error)) => return Err(error),
    };
    Ok(Attempt { executable, said: Diagnostics::read(&said), read: common::prerequisites(&rule) })
}
