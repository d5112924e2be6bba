//! The `--cfg` flags of a project's own configuration, such as AtCoder's `--cfg atcoder`.
//!
//! Cargo merges its flags from many files, and tells the result only to a build script. So an empty
//! package with such a script is checked from the project's folder.

use super::CargoProgram;
use super::MANIFEST;
use super::calls::{FLAG_SEPARATOR, messages, offline};
use crate::json::text;
use crate::writing::publish;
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

/// The names that the project sets. The empty package is kept in `folder`.
pub fn own_macros(
    program: &CargoProgram,
    folder: &Path,
    run: impl Fn(Command) -> Result<Output>,
) -> Result<Vec<String>> {
    let mut places = program.folder.ancestors().cartesian_product(CONFIGURATIONS);
    if !places.any(|(above, name)| above.join(name).exists()) {
        return Ok(Vec::new());
    }
    for (name, contents) in PACKAGE.iter().filter(|(name, _)| !folder.join(name).exists()) {
        publish(&folder.join(name), contents.as_bytes())?;
    }
    let mut cargo = offline(program.command("cargo"), "check", folder);
    cargo.arg("--manifest-path").arg(folder.join(MANIFEST));
    cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
    let output = run(cargo)?;
    let script = messages(&output, "build-script-executed").next().with_context(|| {
        format!("Cargo cannot build here:\n{}", String::from_utf8_lossy(&output.stderr).trim_end())
    })?;
    let flags = text(&script["env"][0][1]);
    Ok(macros_among(flags.trim_start_matches('[').trim_end_matches(']')))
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
