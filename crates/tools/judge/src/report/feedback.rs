//! A plain-text file for each row, fit to send to its author.

use super::Row;
use crate::cases::TestCase;
use crate::compile::Source;
use crate::hand_ins::HandIn;
use crate::model::{Note, show};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The last line is this and a checksum of the rest, so a file that someone has edited is known.
const CLOSING: &str = "Judged by topk. Checksum: ";
/// The most characters in a file's stem. Even in four-byte characters, the name then fits any file
/// system.
const LONGEST_NAME: usize = 60;
/// The most bytes in a stem that comes from a course site. Such a name is not cut, since the site
/// matches it to the student.
const LONGEST_SITES_NAME: usize = 240;

/// Where one hand-in's feedback goes.
pub struct Place {
    path: PathBuf,
    /// The file that format 2 wrote for the same hand-in, if that has another name and is there.
    former: Option<PathBuf>,
}

/// Each hand-in's place in `folder`. It fails if a file cannot be written, or would replace anything but
/// the judge's own earlier work.
pub fn places(folder: &Path, hand_ins: &[HandIn]) -> Result<Vec<Place>> {
    common::check_writable_folder(folder)?;
    let mut taken = HashSet::new();
    let mut places = Vec::new();
    for hand_in in hand_ins {
        let of_row = folder.join(free_name(&stem(&hand_in.source), &mut taken));
        let place = match &hand_in.feedback_stem {
            Some(stem) => Place {
                path: folder.join(free_name(stem, &mut taken)),
                former: of_row.exists().then_some(of_row),
            },
            None => Place { path: of_row, former: None },
        };
        for path in place.former.iter().chain([&place.path]) {
            common::check_writable(path)?;
            ensure!(
                common::may_replace(path, || common::read_text(path)
                    .is_ok_and(|text| is_signed(&text))),
                "--feedback will not write over {}, which it did not write, or which has changed since",
                show::path(path)
            );
        }
        places.push(place);
    }
    Ok(places)
}

/// A row's name as the stem of a file.
fn stem(source: &Source) -> String {
    let shown = &source.shown;
    // Two names that are not UTF-8 would otherwise look alike.
    let name = shown.to_str().map_or_else(|| show::path(shown).replace('\\', ""), String::from);
    let stem = name.replace(|symbol: char| symbol == '/' || symbol.is_control(), "_");
    let is_sites = !source.parts.is_empty() && stem.len() <= LONGEST_SITES_NAME;
    if is_sites { stem } else { stem.chars().take(LONGEST_NAME).collect() }
}

/// A file's name that differs from those `taken` in more than letter case.
fn free_name(stem: &str, taken: &mut HashSet<String>) -> String {
    let numbered = (2..).map(|copy| format!("{stem}-{copy}.txt"));
    let mut names = [format!("{stem}.txt")].into_iter().chain(numbered);
    names.find(|name| taken.insert(name.to_lowercase())).expect("some name is free")
}

/// A note that tells the teacher which cases the files in this folder may show.
pub fn secrecy(folder: &Path, cases: &[TestCase]) -> Note {
    let public = cases.iter().filter(|case| case.is_public);
    let public = public.map(|case| show::text(case.name.as_bytes())).collect_vec();
    let which = match public.len() {
        count if count == cases.len() => "show the first failure in full, on any case".into(),
        0 => "show no case in full, since all are secret; --show-secret shows them".into(),
        _ => format!(
            "show a failure in full only on {}; --show-secret shows the secret cases too",
            public.join(", ")
        ),
    };
    Note::Remark(format!("the files in {} {which}", show::path(folder)))
}

/// Writes each row's feedback. The `titles` are those of the cases.
pub fn write(places: &[Place], rows: &[Row], titles: &[String]) -> Result<()> {
    for (Place { path, former }, row) in places.iter().zip(rows) {
        if let Some(former) = former {
            std::fs::rename(former, path)
                .with_context(|| format!("cannot rename {}", show::path(former)))?;
        }
        common::write_atomically(path, signed(&feedback_text(row, titles)).as_bytes())?;
    }
    Ok(())
}

fn feedback_text(row: &Row, titles: &[String]) -> String {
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
        let account = failure.redacted.as_ref().unwrap_or(&failure.full);
        text += &format!(":\n{}\n", without_home(&console::strip_ansi_codes(account)));
    }
    for warning in &row.assessment.warnings {
        text += &format!("\nwarning: {warning}\n");
    }
    text + "\n"
}

/// Hides the teacher's home folder, which a traceback shows if the interpreter is installed there.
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
