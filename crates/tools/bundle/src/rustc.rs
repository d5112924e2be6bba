//! Asking the compiler about a file.

use crate::tokens::Names;
use anyhow::{Context, Result};
use serde_json::Value;
use std::ffi::OsString;
use std::fmt::{self, Display};
use std::ops::Range;
use std::path::Path;
use std::process::Command;

/// The compiler's errors.
#[derive(Debug)]
pub struct Rejected(String);

impl Display for Rejected {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Rejected {}

/// The `cfg` settings under which `unused` looks at a file.
pub fn settings() -> Result<Names> {
    Ok(String::from_utf8(run(rustc().arg("--print=cfg"))?.stdout)?
        .lines()
        .map(String::from)
        .collect())
}

/// The bytes of `text` that name unused items and imports, where its attributes ask for those.
/// Errors are `Rejected`, and name the file `shown`.
pub fn unused(text: &str, shown: &Path) -> Result<Vec<Range<usize>>> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("bundle.rs");
    std::fs::write(&file, text)?;
    let remapping = OsString::from_iter([
        "--remap-path-prefix=".as_ref(),
        file.as_os_str(),
        "=".as_ref(),
        shown.as_os_str(),
    ]);
    let mut errors = None;
    for edition in ["--edition=2021", "--edition=2024"] {
        let mut check = rustc();
        // An item for which the lint is allowed counts as used, as all of the program's must.
        check.args([
            edition,
            "--emit=metadata",
            "--error-format=json",
            "--cap-lints=warn",
            "--allow=dead_code",
        ]);
        check.args((!shown.to_string_lossy().contains('=')).then_some(&remapping));
        let output = run(check.arg(&file).arg("--out-dir").arg(folder.path()))?;
        let stderr = String::from_utf8_lossy(&output.stderr);
        let messages: Vec<Value> = stderr.lines().flat_map(serde_json::from_str).collect();
        if output.status.success() {
            let is_unused = |message: &&Value| {
                ["dead_code", "unused_imports"].iter().any(|lint| message["code"]["code"] == *lint)
            };
            let spans = messages
                .iter()
                .filter(is_unused)
                .filter_map(|message| message["spans"].as_array())
                .flatten();
            let bytes = |span: &Value| {
                Some(span["byte_start"].as_u64()? as usize..span["byte_end"].as_u64()? as usize)
            };
            return Ok(spans.filter(|span| span["is_primary"] == true).filter_map(bytes).collect());
        }
        let rendered = messages
            .iter()
            .filter(|message| message["level"] == "error")
            .filter_map(|message| message["rendered"].as_str());
        errors.get_or_insert(if messages.is_empty() {
            stderr.to_string()
        } else {
            rendered.collect()
        });
    }
    Err(Rejected(errors.unwrap_or_default()).into())
}

fn rustc() -> Command {
    let mut rustc = Command::new("rustc");
    rustc.args(["--cfg", "ONLINE_JUDGE"]);
    rustc
}

fn run(rustc: &mut Command) -> Result<std::process::Output> {
    rustc.output().context("cannot start rustc")
}
