//! Writing a package's folder and its zip, but never over someone else's work.

use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::{Cursor, Write};
use std::path::Path;
use walkdir::WalkDir;
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

/// Lists each file written, with its checksum. The zip's comment is its name and then its text.
const RECEIPT: &str = "topk-export.txt";

/// Each file's path in the package, and its contents.
pub type Files = Vec<(String, Vec<u8>)>;

/// Fails unless all that `write` would replace is just as an earlier export left it.
pub fn check_free(folder: &Path) -> Result<()> {
    let refusal = |path: &Path| {
        format!(
            "{path:?} was not written by this export, or has changed since; move it or choose another folder"
        )
    };
    let receipt = fs::read_to_string(folder.join(RECEIPT)).unwrap_or_default();
    if folder.symlink_metadata().is_ok() {
        ensure!(folder.is_dir() && !folder.is_symlink(), refusal(folder));
        for entry in WalkDir::new(folder) {
            let entry = entry?;
            let (path, name) = (entry.path(), entry.path().strip_prefix(folder)?.to_string_lossy());
            let is_listed = |bytes: Vec<u8>| {
                receipt.lines().any(|line| line == receipt_line(&name, crc32fast::hash(&bytes)))
            };
            let is_ours = !receipt.is_empty() && entry.file_type().is_dir()
                || name.is_empty()
                || name == RECEIPT
                || checkout::is_unfinished(path);
            ensure!(
                is_ours || entry.file_type().is_file() && is_listed(checkout::read(path)?),
                refusal(path)
            );
        }
    }
    let zip = folder.with_extension("zip");
    ensure!(
        zip.symlink_metadata().is_err() || is_untouched(&zip, &receipt) == Some(true),
        refusal(&zip)
    );
    Ok(())
}

/// A zip of version 1 has no list in its comment. The folder's stands in, or else our fixed date.
fn is_untouched(zip: &Path, folders_receipt: &str) -> Option<bool> {
    let mut zip = ZipArchive::new(File::open(zip).ok()?).ok()?;
    let own = str::from_utf8(zip.comment()).ok()?.strip_prefix(RECEIPT)?.to_owned();
    let receipt = if own.is_empty() { folders_receipt } else { &own };
    Some((0..zip.len()).all(|index| {
        zip.by_index_raw(index).is_ok_and(|entry| {
            let line = receipt_line(&String::from_utf8_lossy(entry.name_raw()), entry.crc32());
            receipt.lines().any(|listed| listed == line)
                || receipt.is_empty() && entry.last_modified() == Some(Default::default())
        })
    }))
}

/// The steps come in an order in which an export that is cut short can be run again.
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
    checkout::publish(&folder.with_extension("zip"), zip.finish()?.get_ref())?;

    for entry in folder.read_dir().into_iter().flatten() {
        let path = entry?.path();
        if !path.ends_with(RECEIPT) {
            fs::remove_file(&path)
                .or_else(|_| fs::remove_dir_all(&path))
                .with_context(|| format!("cannot replace {path:?}"))?;
        }
    }
    checkout::publish(&folder.join(RECEIPT), receipt.as_bytes())?;
    files.iter().try_for_each(|(name, bytes)| checkout::publish(&folder.join(name), bytes))
}

fn receipt_line(name: &str, checksum: u32) -> String {
    format!("{checksum:08x} {name}")
}
