//! Putting untrusted bytes and progress on the screen.

use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;

const WIDTH: usize = 100;

/// `println!` that returns an error, rather than panicking, when the reader has gone.
macro_rules! say {
    ($($argument:tt)*) => {{
        use std::io::Write;
        writeln!(std::io::stdout(), $($argument)*)?
    }};
}
pub(crate) use say;

/// One line, with control bytes escaped and its end cut off if it is long.
pub fn line(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes[..bytes.len().min(4 * WIDTH + 4)].utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '"' | '\'' | '\\' => text.push(character),
                _ => text.extend(character.escape_debug()),
            }
        }
        text += &chunk.invalid().escape_ascii().to_string();
    }
    console::truncate_str(&text, WIDTH, "...").into_owned()
}

pub fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.strip_suffix(b"\n").unwrap_or(bytes).split(|&byte| byte == b'\n')
}

/// The first `most` lines of `bytes`, beside a label.
pub fn block(label: &str, bytes: &[u8], most: usize) -> String {
    let mut shown: Vec<String> = lines(bytes).take(most).map(line).collect();
    match lines(bytes).count() - shown.len() {
        _ if bytes.is_empty() => shown = vec!["(nothing)".into()],
        0 => {}
        more => shown.push(format!("... {more} more")),
    }
    labelled(label, shown.iter().join(&format!("\n{}", labelled("", ""))))
}

pub fn labelled(label: &str, text: impl std::fmt::Display) -> String {
    format!("    {:<9} {text}", console::style(label).dim())
}

/// A bar on standard error, drawn only at a terminal and gone when dropped.
pub fn progress(steps: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}").expect("a valid template");
    ProgressBar::new(steps).with_style(style)
}
