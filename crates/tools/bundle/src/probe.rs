//! Asking rustc about code, without building it.

use crate::code::place::Place;
use crate::code::print::Printed;
use crate::graph::Dependency;
use crate::program::Program;
use anyhow::Result;
use common::diagnostics::{AS_JSON, Diagnostics};
use common::json::list;
use serde_json::Value;

pub struct Probe<'a> {
    pub program: &'a Program,
}

impl Probe<'_> {
    /// Returns rustc's diagnostics on a text that uses these `crates`. No lint is an error.
    pub fn run(
        &self,
        text: &str,
        crates: &[Dependency],
        options: &[String],
    ) -> Result<Diagnostics> {
        let folder = tempfile::tempdir()?;
        let file = folder.path().join(FILE);
        std::fs::write(&file, text)?;
        let mut rustc = self.program.rustc();
        rustc.args([
            AS_JSON,
            "--emit=metadata",
            "--cap-lints=warn",
            "-O",
            "--cfg",
            common::ONLINE_JUDGE,
        ]);
        rustc.args(options).args(self.program.graph.options(crates));
        rustc.arg("--out-dir").arg(folder.path()).arg(file).env("TMPDIR", folder.path());
        let output = common::output(&mut rustc)?;
        Ok(Diagnostics::read(&String::from_utf8_lossy(&output.stderr)))
    }
}

/// The name under which rustc is given a text.
pub const FILE: &str = "bundle.rs";

/// The places in the user's files that a message on this text points at.
pub fn places_of(message: &Value, text: &Printed) -> Vec<Place> {
    let is_own = |span: &&Value| {
        span["is_primary"] == true && common::json::text(&span["file_name"]).ends_with(FILE)
    };
    let offsets = list(&message["spans"])
        .iter()
        .filter(is_own)
        .filter_map(|span| span["byte_start"].as_u64());
    offsets.filter_map(|offset| text.origin(usize::try_from(offset).ok()?)).collect()
}

pub fn place_of(message: &Value, text: &Printed) -> Option<Place> {
    places_of(message, text).into_iter().next()
}
