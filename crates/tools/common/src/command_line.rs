//! Command lines as they are shown to the user.

use crate::files::relative;
use crate::root::{is_installed, root};
use std::env;
use std::ffi::{OsStr, OsString};

/// The arguments with which this user calls a tool: `topk judge`, or `scripts/judge.sh`.
pub fn called(tool: &str) -> Vec<OsString> {
    if is_installed() {
        return vec![env::args_os().next().unwrap_or("topk".into()), tool.into()];
    }
    let script = root().join(format!("scripts/{tool}.sh"));
    vec![Some(relative(&script)).filter(|path| path.iter().count() > 1).unwrap_or(&script).into()]
}

/// A tool's line of usage, as this user calls it.
pub fn usage(tool: &str, arguments: &str) -> String {
    format!("{} {arguments}", called(tool).join(OsStr::new(" ")).display())
}

/// A word as a shell would take it back, without a control byte in it.
pub fn shell_word(word: &OsStr) -> String {
    let plain = word.to_str().filter(|word| !word.contains(char::is_control));
    match plain.and_then(|word| shlex::try_quote(word).ok()) {
        Some(quoted) => quoted.into(),
        None => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}
