//! Pascal. The compiler makes an executable of a program, and none of a unit.

use crate::compile::building::{Compiler, Finding, SourceFile, Start};
use crate::run::EXECUTABLE;
use anyhow::Result;
use common::{BuildError, Compiled};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

pub fn survey(compiler: &Compiler, sources: &[&SourceFile]) -> Result<Vec<Finding>> {
    sources.iter().map(|source| examine(compiler, source)).collect()
}

fn examine(compiler: &Compiler, source: &SourceFile) -> Result<Finding> {
    // Alone first, since a neighbour called `math.pas` would win over the system's unit.
    let built = match (compile(compiler, &source.copy), &compiler.site.original) {
        (Err(BuildError::Rejected(_)), Some(original)) => compile(compiler, original),
        (built, _) => built,
    };
    match built {
        Ok((executable, _)) if !executable.exists() => {
            Ok(Finding::helper(source, "Error: this is a unit, and no program"))
        }
        built => {
            Finding::new(source, built.and_then(|(path, said)| Start::of_executable(path, said)))
        }
    }
}

/// Returns where the executable would be, and the compiler's warnings.
fn compile(compiler: &Compiler, source: &Path) -> Compiled<(PathBuf, String)> {
    let places = compiler.places()?;
    let folder = &places.temporary;
    let executable = folder.join(EXECUTABLE);
    let mut command = compiler.command();
    command.args(["-l-", "-v0", "-vew"]);
    for (option, path) in [("-FE", folder), ("-FU", folder), ("-o", &executable)] {
        command.arg([option.as_ref(), path.as_os_str()].join(OsStr::new("")));
    }
    Ok((executable, compiler.step(command.arg(source), &places)?))
}
