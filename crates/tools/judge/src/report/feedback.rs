//! A plain-text file for each row, fit to send to its author.

use super::Row;
use crate::compile::Source;
use crate::hand_ins::HandIn;
use crate::model::{Note, show};
use anyhow::{Context, Result, ensure};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The last line is this and a checksum of the rest, so a file that someone has edited is known.
const CLOSING: &str = "Judged by topk. Checksum: ";
/// In characters, so that with an ending any name fits in a folder.
const LONGEST_NAME: usize = 60;
/// In bytes. A site needs its own name whole, to know whose the file is.
const LONGEST_SITES_NAME: usize = 240;

/// Each hand-in's file in `folder`. It refuses if any would replace what is not its own earlier work.
pub fn paths(folder: &Path, hand_ins: &[HandIn]) -> Result<Vec<PathBuf>> {
    std::fs::create_dir_all(folder)
        .with_context(|| format!("cannot make {}", show::path(folder)))?;
    let mut taken = HashSet::new();
    let mut paths = Vec::new();
    for hand_in in hand_ins {
        let path = folder.join(free_name(&hand_in.source, &mut taken));
        ensure!(
            common::may_replace(&path, || common::read_text(&path)
                .is_ok_and(|text| is_signed(&text))),
            "--feedback will not write over {}, which it did not write, or which has changed since",
            show::path(&path)
        );
        paths.push(path);
    }
    Ok(paths)
}

/// A file's name that differs from those `taken` in more than letter case.
fn free_name(source: &Source, taken: &mut HashSet<String>) -> String {
    let shown = &source.shown;
    // Two names that are not UTF-8 would otherwise look alike.
    let name = shown.to_str().map_or_else(|| show::path(shown).replace('\\', ""), String::from);
    let stem = name.replace(|symbol: char| symbol == '/' || symbol.is_control(), "_");
    let is_sites = !source.parts.is_empty() && stem.len() <= LONGEST_SITES_NAME;
    let stem = if is_sites { stem } else { stem.chars().take(LONGEST_NAME).collect() };
    let numbered = (2..).map(|copy| format!("{stem}-{copy}.txt"));
    let mut names = [format!("{stem}.txt")].into_iter().chain(numbered);
    names.find(|name| taken.insert(name.to_lowercase())).expect("some name is free")
}

/// A note for the teacher, if any file in this folder keeps a case secret.
pub fn secrecy(folder: &Path, rows: &[Row]) -> Option<Note> {
    let mut failures = rows.iter().filter_map(|row| row.assessment.failure.as_ref());
    failures.any(|failure| failure.discreet.is_some()).then(|| {
        let folder = show::path(folder);
        Note::Remark(format!("the files in {folder} show no secret case; --show-secret shows them"))
    })
}

/// The `titles` are those of the cases.
pub fn write(paths: &[PathBuf], rows: &[Row], titles: &[String]) -> Result<()> {
    for (path, row) in paths.iter().zip(rows) {
        common::publish(path, signed(&letter(row, titles)).as_bytes())?;
    }
    Ok(())
}

fn letter(row: &Row, titles: &[String]) -> String {
    let grade = &row.assessment.grade;
    let verdict = grade.verdict();
    let name = show::path(&row.hand_in.source.shown);
    let mut text = format!(
        "{name}: {}, {} of {} cases passed\n\n",
        verdict.code(),
        grade.passed(),
        titles.len()
    );
    if let Some(file) = &row.assessment.main_file {
        text += &format!("Of your files, {} was run.\n\n", show::path(file));
    }
    if let Some(how) = &row.assessment.launch {
        text += &format!("Your program was started {how}.\n\n");
    }
    if let Some(unjudged) = row.assessment.unjudged_in_words() {
        text += &format!("Of your files, {unjudged}.\n\n");
    }
    for (verdict, title) in grade.verdicts.iter().zip(titles) {
        text += &format!("{:<3} {title}\n", verdict.code());
    }
    if let Some(failure) = &row.assessment.failure {
        text += &format!("\n{} ({})", verdict.code(), verdict.meaning());
        if !failure.title.is_empty() {
            text += &format!(" on {}", failure.title);
        }
        let account = failure.discreet.as_ref().unwrap_or(&failure.full);
        text += &format!(":\n{}\n", without_home(&console::strip_ansi_codes(account)));
    }
    for warning in &row.assessment.warnings {
        text += &format!("\nwarning: {warning}\n");
    }
    text + "\n"
}

/// A traceback may lead through an interpreter that is installed in the teacher's home folder.
fn without_home(text: &str) -> String {
    match std::env::home_dir() {
        Some(home) if home.parent().is_some() => {
            text.replace(&*home.join("").to_string_lossy(), "~/")
        }
        _ => text.into(),
    }
}

fn is_signed(text: &str) -> bool {
    text.rsplit_once(CLOSING).is_some_and(|(body, _)| signed(body) == text)
}

fn signed(body: &str) -> String {
    format!("{body}{CLOSING}{:08x}\n", crc32fast::hash(body.as_bytes()))
}
