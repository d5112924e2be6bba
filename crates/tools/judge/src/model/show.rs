//! Putting untrusted bytes, sizes and progress on the screen.

use super::MEGABYTE;
use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;
use std::fmt::Display;
use std::path::Path;

/// The width for inputs and outputs, whose start says enough.
pub const NARROW: usize = 100;
/// The width for the messages of compilers and programs.
pub const WIDE: usize = 300;
const COMPILER_LINES: usize = 30;

/// The bytes as text, with controls, invisible characters and broken UTF-8 escaped.
pub fn text(bytes: &[u8]) -> String {
    const HARMLESS: [char; 3] = ['"', '\'', '\\'];
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for piece in chunk.valid().split_inclusive(HARMLESS) {
            let (start, harmless) = piece.split_at(piece.trim_end_matches(HARMLESS).len());
            text += &format!("{}{harmless}", start.escape_debug());
        }
        text += &chunk.invalid().escape_ascii().to_string();
    }
    text
}

pub fn path(path: &Path) -> String {
    text(common::relative(path).as_os_str().as_encoded_bytes())
}

/// The same as `text`, cut off if it is wider than `width`.
pub fn line(bytes: &[u8], width: usize) -> String {
    console::truncate_str(&text(&bytes[..bytes.len().min(4 * width + 4)]), width, "...")
        .into_owned()
}

/// The first `most` lines of `bytes`, beside a label.
pub fn block(label: &str, bytes: &[u8], most: usize, width: usize) -> String {
    if bytes.is_empty() {
        return labelled(label, "(nothing)");
    }
    let mut lines = bytes.strip_suffix(b"\n").unwrap_or(bytes).split(|&byte| byte == b'\n');
    let mut shown: Vec<String> =
        lines.by_ref().take(most).map(|bytes| line(bytes, width)).collect();
    let more = lines.count();
    if more > 0 {
        shown.push(format!("... {more} more"));
    }
    labelled(label, shown.join(&format!("\n{}", labelled("", ""))))
}

/// Replaces tabs and CR LF in a tool's messages, which `text` would otherwise escape.
pub fn plain(words: &str) -> String {
    words.replace('\t', "    ").replace("\r\n", "\n")
}

/// The first `most` names, and "and more" if there are others.
pub fn listed(mut names: impl Iterator<Item = String>, most: usize) -> String {
    let first = names.by_ref().take(most).join(", ");
    first + if names.next().is_some() { " and more" } else { "" }
}

pub fn compiler_errors(errors: &str) -> String {
    block("compiler", plain(errors).as_bytes(), COMPILER_LINES, WIDE)
}

pub fn labelled(label: &str, text: impl Display) -> String {
    format!("    {:<9} {text}", console::style(label).dim())
}

pub fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / MEGABYTE as f64
}

/// A bar on standard error, drawn only at a terminal.
pub fn progress(steps: usize) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}").expect("a valid template");
    ProgressBar::new(steps as u64).with_style(style)
}
