//! Pascal. The compiler makes an executable of a program, and none of a unit.

use crate::compile::building::{Compiler, Finding, SourceFile, Start};
use crate::files::has_ending;
use crate::run::EXECUTABLE;
use anyhow::Result;
use common::{BuildError, Compiled};
use encoding_rs::WINDOWS_1252;
use regex_lite::Regex;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// An editor that saves projects, and has a dialect of its own.
struct Editor {
    /// The endings of the files that mark a project.
    endings: &'static [&'static str],
    /// The compiler's options for its dialect.
    options: &'static [&'static str],
}

const LAZARUS: Editor = Editor { endings: &["lpr", "lpi"], options: &["-MObjFPC", "-Scghi"] };
const DELPHI: Editor = Editor { endings: &["dpr"], options: &["-Mdelphi"] };

pub fn survey(compiler: &Compiler, sources: &[&SourceFile]) -> Result<Vec<Finding>> {
    let mut options = Vec::new();
    for source in sources {
        options.push(prepare(compiler, source)?);
    }
    sources
        .iter()
        .zip(options)
        .map(|(source, options)| examine(compiler, source, &options))
        .collect()
}

/// If a source is part of a project, this adapts its copy and returns the options that its editor gives.
fn prepare(compiler: &Compiler, source: &SourceFile) -> Result<Vec<OsString>> {
    for folder in compiler.site.folders_around(source) {
        let mut names = common::inside(folder)?;
        names.push(source.name.clone());
        let has_project =
            |editor: &Editor| names.iter().any(|name| has_ending(name, editor.endings));
        let Some(editor) = [LAZARUS, DELPHI].into_iter().find(has_project) else { continue };
        std::fs::write(&source.copy, for_free_pascal(&source.text))?;
        let is_usual = compiler.settings.toolchain.compiler.is_none();
        let mut options =
            Vec::from_iter(editor.options.iter().filter(|_| is_usual).map(OsString::from));
        let inner = compiler.site.header_folders_for(source).filter(|one| one.starts_with(folder));
        options.extend(inner.flat_map(|one| [with_path("-Fu", one), with_path("-Fi", one)]));
        return Ok(options);
    }
    Ok(Vec::new())
}

/// A project's source without two things that need its editor: the file of icons, which the editor makes
/// anew, and Delphi's prefix for the standard units.
fn for_free_pascal(text: &[u8]) -> Vec<u8> {
    static EDITORS_OWN: LazyLock<Regex> = LazyLock::new(|| {
        let units = "SysUtils|Classes|Math|StrUtils|DateUtils|Types|Variants|Character|Generics";
        let pattern = format!(r"(?i)\{{\$R \*\.res\}}|\bSystem\.({units})\b");
        Regex::new(&pattern).expect("it is a pattern")
    });
    // This encoding has a character for each byte, so a text in any other comes back unchanged.
    let (text, _) = WINDOWS_1252.decode_without_bom_handling(text);
    WINDOWS_1252.encode(&EDITORS_OWN.replace_all(&text, "$1")).0.into()
}

fn examine(compiler: &Compiler, source: &SourceFile, options: &[OsString]) -> Result<Finding> {
    // The copy goes first, since a neighbour called `math.pas` would win over the system's unit.
    let built = match (compile(compiler, &source.copy, options), compiler.site.original_of(source))
    {
        (Err(BuildError::Rejected(_)), Some(original)) => compile(compiler, original, options),
        (built, _) => built,
    };
    match built {
        Ok((executable, _)) if !executable.exists() => {
            Ok(Finding::helper(source, "Error: this is a unit, and no program"))
        }
        // A unit is no rival of the program, even if it does not compile.
        Err(BuildError::Rejected(errors)) if is_unit(&source.text) => {
            Ok(Finding::helper(source, &errors))
        }
        built => {
            Finding::new(source, built.and_then(|(path, said)| Start::of_executable(path, said)))
        }
    }
}

/// Whether a source opens with the word `unit`, after any comments.
fn is_unit(text: &[u8]) -> bool {
    static OPENING: LazyLock<Regex> = LazyLock::new(|| {
        let comment = r"//.*\n|\{[^}]*\}|\(\*(?:[^*]|\*+[^*)])*\*+\)";
        Regex::new(&format!(r"(?i)^(?:\s|{comment})*unit\s")).expect("it is a pattern")
    });
    OPENING.is_match(&String::from_utf8_lossy(text))
}

/// Returns where the executable would be, and the compiler's warnings.
fn compile(
    compiler: &Compiler,
    source: &Path,
    options: &[OsString],
) -> Compiled<(PathBuf, String)> {
    let places = compiler.places()?;
    let folder = &places.temporary;
    let executable = folder.join(EXECUTABLE);
    let mut command = compiler.command();
    command.args(["-l-", "-v0", "-vew"]).args(options);
    for (option, path) in [("-FE", folder), ("-FU", folder), ("-o", &executable)] {
        command.arg(with_path(option, path));
    }
    Ok((executable, compiler.step(command.arg(source), &places)?))
}

fn with_path(option: &str, path: &Path) -> OsString {
    [option.as_ref(), path.as_os_str()].join(OsStr::new(""))
}
