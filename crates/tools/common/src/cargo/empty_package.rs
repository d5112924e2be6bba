//! An empty package with a build script, which Cargo checks from the folder of the user's project.
//!
//! It shows whether Cargo can build there at all. It also reveals the `--cfg` flags of the project's own
//! configuration, such as AtCoder's `--cfg atcoder`: Cargo merges its flags from many files, and tells
//! the result only to a build script.

use super::CargoProgram;
use super::MANIFEST;
use super::calls::{FLAG_SEPARATOR, messages, offline};
use crate::json::text;
use crate::writing::write_atomically;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::path::Path;
use std::process::{Command, Output};

const CONFIGURATIONS: [&str; 2] = [".cargo/config.toml", ".cargo/config"];
const SCRIPT: &str = r#"fn main() {
    println!("cargo:rustc-env=FLAGS=[{}]", std::env::var("CARGO_ENCODED_RUSTFLAGS").unwrap());
}"#;
const PACKAGE: [(&str, &str); 3] = [
    (MANIFEST, "[package]\nname = \"flags\"\nversion = \"0.1.0\"\n[workspace]\n"),
    ("build.rs", SCRIPT),
    ("src/lib.rs", ""),
];

pub struct EmptyPackage<'a> {
    pub program: &'a CargoProgram,
    /// Where the empty package is kept.
    pub folder: &'a Path,
}

impl EmptyPackage<'_> {
    /// The names that the project's configuration sets with `--cfg`. `run` runs Cargo.
    pub fn own_macros(&self, run: impl Fn(Command) -> Result<Output>) -> Result<Vec<String>> {
        let mut places = self.program.folder.ancestors().cartesian_product(CONFIGURATIONS);
        if !places.any(|(above, name)| above.join(name).exists()) {
            return Ok(Vec::new());
        }
        let flags = self.flags(run)?;
        Ok(macros_among(flags.trim_start_matches('[').trim_end_matches(']')))
    }

    /// Whether the package builds afresh when `run` runs Cargo.
    pub fn builds(&self, run: impl Fn(Command) -> Result<Output>) -> bool {
        // The folder is not there before the first build.
        let _ = std::fs::remove_dir_all(self.folder);
        self.flags(run).is_ok()
    }

    /// Builds the package, and returns the flags that its script was told.
    fn flags(&self, run: impl Fn(Command) -> Result<Output>) -> Result<String> {
        let folder = self.folder;
        for (name, contents) in PACKAGE.iter().filter(|(name, _)| !folder.join(name).exists()) {
            write_atomically(&folder.join(name), contents.as_bytes())?;
        }
        let mut cargo = offline(self.program.command("cargo"), "check", folder);
        cargo.arg("--manifest-path").arg(folder.join(MANIFEST));
        cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
        let output = run(cargo)?;
        let script = messages(&output, "build-script-executed").next().with_context(|| {
            let errors = String::from_utf8_lossy(&output.stderr);
            format!("Cargo cannot build here:\n{}", errors.trim_end())
        })?;
        Ok(text(&script["env"][0][1]).into())
    }
}

fn macros_among(flags: &str) -> Vec<String> {
    let joined = flags.replace(&format!("--cfg{FLAG_SEPARATOR}"), "--cfg=");
    joined.split(FLAG_SEPARATOR).filter_map(|flag| flag.strip_prefix("--cfg=")).map_into().collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_cfg_counts_in_either_spelling() {
        let flags = "--cfg\x1Fatcoder\x1F-C\x1Foverflow-checks\x1F--cfg=a=\"b c\"";
        assert_eq!(super::macros_among(flags), ["atcoder", "a=\"b c\""]);
    }
}
