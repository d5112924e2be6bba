//! Writing a package's folder and its zip, but never over someone else's work.

use anyhow::{Result, ensure};
use std::fs::{self, File};
use std::io::{Cursor, Write};
use std::path::Path;
use walkdir::{DirEntry, WalkDir};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

/// Lists each file written, with its checksum. The zip's comment is its name and then its text.
const RECEIPT: &str = "topk-export.txt";

/// Each file's path in the package, and its contents.
pub type Files = Vec<(String, Vec<u8>)>;

/// Fails unless `write` can write there, and all that it would replace is just as an earlier export left it.
pub fn check_free(folder: &Path) -> Result<()> {
    let refusal = |path: &Path| {
        format!(
            "{path:?} was not written by this export, or has changed since; move it or choose another folder"
        )
    };
    let receipt = fs::read_to_string(folder.join(RECEIPT)).unwrap_or_default();
    ensure!(common::may_replace(folder, || folder.is_dir()), refusal(folder));
    common::check_writable_folder(folder)?;
    if folder.exists() {
        for entry in WalkDir::new(folder) {
            let entry = entry?;
            ensure!(is_ours(&entry, folder, &receipt)?, refusal(entry.path()));
            if entry.file_type().is_dir() {
                common::check_writable_folder(entry.path())?;
            }
        }
    }
    let zip = folder.with_extension("zip");
    ensure!(
        common::may_replace(&zip, || is_untouched(&zip, &receipt) == Some(true)),
        refusal(&zip)
    );
    common::check_writable(&zip)
}

/// Whether an export left this in the `folder`, by its `receipt`.
fn is_ours(entry: &DirEntry, folder: &Path, receipt: &str) -> Result<bool> {
    let name = entry.path().strip_prefix(folder)?.to_string_lossy();
    if name.is_empty() || name == RECEIPT || common::is_unfinished(entry.path()) {
        return Ok(true);
    }
    if !entry.file_type().is_file() {
        return Ok(entry.file_type().is_dir() && !receipt.is_empty());
    }
    let line = receipt_line(&name, crc32fast::hash(&common::read(entry.path())?));
    Ok(receipt.lines().any(|listed| listed == line))
}

/// A zip of version 1 has no list in its comment. The folder's stands in, or else our fixed date.
fn is_untouched(zip: &Path, folders_receipt: &str) -> Option<bool> {
    let mut zip = ZipArchive::new(File::open(zip).ok()?).ok()?;
    let own = str::from_utf8(zip.comment()).ok()?.strip_prefix(RECEIPT)?.to_owned();
    let receipt = if own.is_empty() { folders_receipt } else { &own };
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).ok()?;
        let line = receipt_line(&String::from_utf8_lossy(entry.name_raw()), entry.crc32());
        let is_listed = receipt.lines().any(|listed| listed == line);
        let has_our_date = entry.last_modified() == Some(Default::default());
        if !(is_listed || receipt.is_empty() && has_our_date) {
            return Some(false);
        }
    }
    Some(true)
}

/// The zip and the folder each carry their own list, so an export that is cut short can be run again.
pub fn write(folder: &Path, files: &Files) -> Result<()> {
    let receipt: String = files
        .iter()
        .map(|(name, bytes)| receipt_line(name, crc32fast::hash(bytes)) + "\n")
        .collect();
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1)))?;
        zip.write_all(bytes)?;
    }
    zip.set_comment(format!("{RECEIPT}\n{receipt}"))?;
    common::write_atomically(&folder.with_extension("zip"), zip.finish()?.get_ref())?;

    let mut files = files.clone();
    files.push((RECEIPT.into(), receipt.into()));
    common::write_folder_atomically(folder, &files)
}

fn receipt_line(name: &str, checksum: u32) -> String {
    format!("{checksum:08x} {name}")
}
