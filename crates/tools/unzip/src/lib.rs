//! Unpacking a stranger's zip into an empty folder.

use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Component, Path};
use zip::ZipArchive;

const MOST_MEGABYTES: u64 = 1024;
const MOST_ENTRIES: usize = 100_000;

/// It looks at the whole list of entries before it writes any.
pub fn unpack(zip: &Path, folder: &Path) -> Result<()> {
    let mut archive = ZipArchive::new(BufReader::new(File::open(zip)?))?;
    ensure!(archive.len() <= MOST_ENTRIES, "it has more than {MOST_ENTRIES} entries");
    let mut total = 0_u64;
    let mut files = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        // macOS writes UTF-8 without saying so, and old Windows tools write backslashes.
        let name = str::from_utf8(entry.name_raw())
            .map_or_else(|_| entry.name().map(Into::into), |name| Ok(name.to_owned()))?
            .replace('\\', "/");
        let stays = Path::new(&name)
            .components()
            .all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        ensure!(stays && !entry.is_symlink(), "its entry {name:?} leads outside it, or is a link");
        total = total.saturating_add(entry.size());
        ensure!(total <= MOST_MEGABYTES << 20, "it would unpack to more than {MOST_MEGABYTES} MB");
        files.push((name, entry.size()));
    }
    for (index, (name, size)) in files.iter().enumerate() {
        let mut write = || -> Result<()> {
            let path = folder.join(name);
            if name.ends_with('/') {
                return Ok(fs::create_dir_all(path)?);
            }
            fs::create_dir_all(path.with_file_name(""))?;
            let written = io::copy(
                &mut archive.by_index(index)?.take(size + 1),
                &mut File::create_new(path)?,
            )?;
            ensure!(written == *size, "its size is not what the list says");
            Ok(())
        };
        write().with_context(|| format!("at {name:?}"))?;
    }
    Ok(())
}
