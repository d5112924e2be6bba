//! A plain-text file for each row, fit to send to its author.

use super::table::Row;
use crate::hand_ins::HandIn;
use crate::show;
use anyhow::{Context, Result, ensure};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The last line is this and a checksum of the rest, so a file that someone has edited is known.
const CLOSING: &str = "Judged by topk. Checksum: ";
/// In characters, so that with an ending any name fits in a folder.
const LONGEST_NAME: usize = 60;

/// Each hand-in's file in `folder`. It refuses if any would replace what is not its own earlier work.
pub fn paths(folder: &Path, hand_ins: &[HandIn]) -> Result<Vec<PathBuf>> {
    std::fs::create_dir_all(folder)
        .with_context(|| format!("cannot make {}", show::path(folder)))?;
    let mut taken = HashSet::new();
    let path = |hand_in: &HandIn| {
        let name = hand_in
            .source
            .shown
            .to_string_lossy()
            .replace(|symbol: char| symbol == '/' || symbol.is_control(), "_");
        let name: String = name.chars().take(LONGEST_NAME).collect();
        let mut names =
            (1..).map(
                |copy| if copy == 1 { format!("{name}.txt") } else { format!("{name}-{copy}.txt") },
            );
        let path = folder
            .join(names.find(|name| taken.insert(name.to_lowercase())).expect("some name is free"));
        let is_ours =
            |text: String| text.rsplit_once(CLOSING).is_some_and(|(body, _)| signed(body) == text);
        ensure!(
            path.symlink_metadata().is_err() || checkout::read_text(&path).is_ok_and(is_ours),
            "--feedback will not write over {}, which it did not write, or which has changed since",
            show::path(&path)
        );
        Ok(path)
    };
    hand_ins.iter().map(path).collect()
}

/// The `titles` are those of the cases.
pub fn write(paths: &[PathBuf], rows: &[Row], titles: &[String]) -> Result<()> {
    // A traceback may lead through an interpreter that is installed there.
    let home = std::env::home_dir()
        .filter(|home| home.parent().is_some())
        .map(|home| home.join("").display().to_string());
    for (path, Row { hand_in, grade }) in paths.iter().zip(rows) {
        let (name, verdict) = (show::path(&hand_in.source.shown), grade.verdict().code());
        let mut text =
            format!("{name}: {verdict}, {} of {} cases passed\n\n", grade.passed(), titles.len());
        for (case, title) in titles.iter().enumerate() {
            text +=
                &grade.verdicts.get(case).map_or(format!("--  {title} (not run)\n"), |verdict| {
                    format!("{:<3} {title}\n", verdict.code())
                });
        }
        if let Some(failure) = &grade.failure {
            let place = if failure.title.is_empty() {
                String::new()
            } else {
                format!(" on {}", failure.title)
            };
            let full = console::strip_ansi_codes(&failure.full);
            let full = home.as_ref().map_or(full.to_string(), |home| full.replace(home, "~/"));
            text += &format!("\n{verdict} ({}){place}:\n{full}\n", failure.verdict.meaning());
        }
        checkout::publish(path, signed(&(text + "\n")).as_bytes())?;
    }
    Ok(())
}

fn signed(body: &str) -> String {
    format!("{body}{CLOSING}{:08x}\n", crc32fast::hash(body.as_bytes()))
}
