//! Python. Its own parser, in `survey.py`, says which files do anything when they are run.

use crate::compile::building::{Compiler, Finding, Outcome, SourceFile, Start, required};
use crate::compile::launch::{Imports, Launch};
use anyhow::{Result, ensure};
use itertools::Itertools;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

pub fn survey(compiler: &Compiler, sources: &[&SourceFile]) -> Result<Vec<Finding>> {
    let mut python = compiler.command();
    python.args(["-I", "-B", "-c", include_str!("survey.py")]);
    python.args(sources.iter().map(|source| &source.copy));
    let output = required("Python", compiler.output(&python, &compiler.places()?))?;
    let fields = output.stdout.split(|&byte| byte == 0).collect_vec();
    let (reports, _) = fields.as_chunks();
    ensure!(
        reports.len() == sources.len(),
        "Python fails even before it runs a program: {:?}",
        String::from_utf8_lossy(&output.stderr)
    );
    let finding = |(source, &[kind, imports, error]): (&&SourceFile, &[&[u8]; 3])| {
        let script = script_of(&source.name, &source.copy);
        let outcome = match kind {
            b"broken" => Outcome::Rejected(String::from_utf8_lossy(error).into()),
            _ => Outcome::Built(start(compiler, &script, &Launch::beside(&script)).into()),
        };
        let uses = imports.split(|&byte| byte == b'\n').map(OsStr::from_bytes).map_into().collect();
        Ok(Finding { is_helper: kind == b"helps", uses, ..Finding::with(source, outcome) })
    };
    sources.iter().zip(reports).map(finding).collect()
}

/// The path of a source in the program's folder. Its `copy` may have another name than it has.
pub fn script_of(name: &Path, copy: &Path) -> PathBuf {
    name.with_file_name(copy.file_name().unwrap_or_default())
}

/// The command and the variables that start a script in this way.
pub fn start(compiler: &Compiler, script: &Path, launch: &Launch) -> Start {
    let inner = script.strip_prefix(&launch.folder).unwrap_or(script);
    let mut arguments = compiler.installation.arguments.clone();
    if launch.imports == Imports::AsModule {
        let module = inner.with_extension("").iter().collect_vec().join(OsStr::new("."));
        arguments.extend(["-m".into(), module]);
    } else {
        let is_like_option = inner.as_os_str().as_bytes().starts_with(b"-");
        arguments.push(Path::new(if is_like_option { "." } else { "" }).join(inner).into());
    }

    let mut folders =
        Vec::from_iter(compiler.site.original.iter().map(|file| file.with_file_name("")));
    if launch.imports != Imports::BesideScript {
        let top: PathBuf = launch.folder.iter().map(|_| "..").collect();
        folders.extend(script.ancestors().skip(1).map(|one| Path::new(".").join(&top).join(one)));
    }
    let mut start = Start { arguments, ..Start::default() };
    if !folders.is_empty() {
        // These folders come last, so that a neighbour called `heapq.py` hides nothing.
        let usual = compiler.installation.module_path.iter().cloned();
        let path = std::env::join_paths(usual.chain(folders));
        start.variables.extend(path.map(|path| ("PYTHONPATH".into(), path)));
    }
    start
}
