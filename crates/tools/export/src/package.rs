//! Writing a package's folder and its zip, but never over someone else's work.

use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::{Cursor, Write};
use std::path::Path;
use walkdir::WalkDir;
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

/// Lists each file written, with its checksum. It is also the zip's comment.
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
    if folder.symlink_metadata().is_ok() {
        ensure!(folder.is_dir() && !folder.is_symlink(), refusal(folder));
        let receipt = fs::read_to_string(folder.join(RECEIPT)).unwrap_or_default();
        for entry in WalkDir::new(folder) {
            let entry = entry?;
            let (path, name) = (entry.path(), entry.path().strip_prefix(folder)?.to_string_lossy());
            let is_listed =
                |bytes: Vec<u8>| receipt.lines().any(|line| line == receipt_line(&name, &bytes));
            let is_ours = !receipt.is_empty() && entry.file_type().is_dir()
                || name.is_empty()
                || name == RECEIPT;
            ensure!(
                is_ours || entry.file_type().is_file() && is_listed(checkout::read(path)?),
                refusal(path)
            );
        }
    }
    let zip = folder.with_extension("zip");
    let is_ours =
        || Some(ZipArchive::new(File::open(&zip).ok()?).ok()?.comment() == RECEIPT.as_bytes());
    ensure!(zip.symlink_metadata().is_err() || is_ours() == Some(true), refusal(&zip));
    Ok(())
}

pub fn write(folder: &Path, files: &Files) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot replace {folder:?}"))?;
    }
    // It goes first, so that an export that is cut short can be run again.
    let receipt: String =
        files.iter().map(|(name, bytes)| receipt_line(name, bytes) + "\n").collect();
    checkout::publish(&folder.join(RECEIPT), receipt.as_bytes())?;
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        checkout::publish(&folder.join(name), bytes)?;
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1)))?;
        zip.write_all(bytes)?;
    }
    zip.set_comment(RECEIPT)?;
    checkout::publish(&folder.with_extension("zip"), zip.finish()?.get_ref())
}

fn receipt_line(name: &str, bytes: &[u8]) -> String {
    format!("{:08x} {name}", crc32fast::hash(bytes))
}
