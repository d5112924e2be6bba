//! What all the builds with Cargo share: their options, and the form of their output.

use serde_json::Value;
use std::path::Path;
use std::process::{Command, Output};

/// Separates the flags in `CARGO_ENCODED_RUSTFLAGS`.
pub(super) const FLAG_SEPARATOR: &str = "\x1F";

/// A call of Cargo that writes only to this folder, and answers in JSON.
pub(super) fn offline(mut cargo: Command, verb: &str, folder: &Path) -> Command {
    cargo.args([verb, "--quiet", "--offline", "--color=never", "--message-format=json"]);
    cargo.arg("--target-dir").arg(folder).env("CARGO_BUILD_BUILD_DIR", folder);
    // A cache of compilations, such as sccache, would write elsewhere.
    cargo.env("RUSTC_WRAPPER", "").env("CCACHE_DISABLE", "1");
    cargo
}

/// Cargo's messages of one kind.
pub(super) fn messages(output: &Output, reason: &str) -> impl Iterator<Item = Value> {
    let lines = output.stdout.split(|&byte| byte == b'\n');
    lines.flat_map(serde_json::from_slice::<Value>).filter(move |one| one["reason"] == reason)
}
