//! Python. Its own parser, in `survey.py`, says which files do anything when they are run.

use crate::compile::building::{Compiler, Finding, Outcome, SourceFile, Start, required};
use anyhow::{Result, ensure};
use itertools::Itertools;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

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
        let outcome = match kind {
            b"broken" => Outcome::Rejected(String::from_utf8_lossy(error).into()),
            _ => Outcome::Built(start(compiler, source).into()),
        };
        let uses = imports.split(|&byte| byte == b'\n').map(OsStr::from_bytes).map_into().collect();
        Ok(Finding { is_helper: kind == b"helps", uses, ..Finding::with(source, outcome) })
    };
    sources.iter().zip(reports).map(finding).collect()
}

/// The script runs from its copy in the working folder.
fn start(compiler: &Compiler, source: &SourceFile) -> Start {
    let name = source.copy.file_name().unwrap_or_default();
    let folder = if name.as_bytes().starts_with(b"-") { "." } else { "" };
    let mut arguments = compiler.installation.arguments.clone();
    arguments.push(Path::new(folder).join(name).into());
    let mut start = Start { arguments, ..Start::default() };
    if let Some(original) = &compiler.site.original {
        // The user's folder comes last, so that a neighbour called `heapq.py` hides nothing.
        let usual = compiler.installation.module_path.iter().cloned();
        let path = std::env::join_paths(usual.chain([original.with_file_name("")]));
        start.variables.extend(path.map(|path| ("PYTHONPATH".into(), path)));
    }
    start
}
