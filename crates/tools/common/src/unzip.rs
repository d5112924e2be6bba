//! Unpacking an untrusted zip into an empty folder.

use anyhow::{Result, ensure};
use encoding_rs::Encoding;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read};
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::symlink;
use std::path::{Component, Path, PathBuf};
use zip::ZipArchive;

const MOST_MEGABYTES: u64 = 1024;
const LONGEST_LINK: u64 = 4096;
const MOST_ENTRIES: usize = 100_000;

type Archive = ZipArchive<BufReader<File>>;

/// What unpacking a zip has skipped or noticed.
#[derive(Default)]
pub struct UnpackReport {
    /// The path that each entry which was not written would have had, and why it was not.
    pub skipped: Vec<(PathBuf, String)>,
    /// Whether any name has kept bytes that are not UTF-8.
    pub has_raw_names: bool,
    /// The path of each link among the skipped entries, and where it leads from there.
    links: Vec<(PathBuf, PathBuf)>,
}

impl UnpackReport {
    /// Makes each link that leads to something in the zip's `folder`. The others stay skipped.
    pub fn make_links_within(&self, folder: &Path) {
        let Ok(folder) = folder.canonicalize() else { return };
        let make = |(link, target): &&(PathBuf, PathBuf)| {
            let target = link.with_file_name(target).canonicalize();
            target.is_ok_and(|target| target.starts_with(&folder) && symlink(target, link).is_ok())
        };
        // A link may lead through another, so this repeats until no more can be made.
        while self.links.iter().filter(make).count() > 0 {}
    }
}

struct Entry {
    index: usize,
    name: PathBuf,
    size: u64,
    is_link: bool,
}

/// Unpacks a zip, after checking all its entries. An entry that cannot be written is skipped, and so is
/// a link. The `encoding` is for names that are not marked as UTF-8.
pub fn unpack(
    zip: &Path,
    folder: &Path,
    encoding: Option<&'static Encoding>,
) -> Result<UnpackReport> {
    let mut archive = ZipArchive::new(BufReader::new(File::open(zip)?))?;
    let mut unpack_report = UnpackReport::default();
    for entry in list(&mut archive, encoding)? {
        unpack_report.has_raw_names |= entry.name.to_str().is_none();
        let path = folder.join(&entry.name);
        if entry.is_link {
            unpack_report
                .links
                .extend(link_target(&mut archive, &entry).map(|target| (path.clone(), target)));
        }
        match write(&mut archive, &entry, &path) {
            Err(error) if is_out_of_room(&error) => return Err(error.into()),
            Err(error) => unpack_report.skipped.push((path, error.to_string())),
            Ok(()) => {}
        }
    }
    Ok(unpack_report)
}

fn list(archive: &mut Archive, encoding: Option<&'static Encoding>) -> Result<Vec<Entry>> {
    ensure!(archive.len() <= MOST_ENTRIES, "it has more than {MOST_ENTRIES} entries");
    let mut total = 0_u64;
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        // The library changes a name unless it is ASCII or is marked as UTF-8.
        let is_marked = entry.name().is_ok_and(|name| name.as_bytes() == entry.name_raw());
        let name = path_of(entry.name_raw(), encoding.filter(|_| !is_marked));
        // Dropbox lists the folder itself.
        if name == Path::new("/") {
            continue;
        }
        let stays = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        ensure!(name.components().all(stays), "its entry {name:?} leads outside it");
        total = total.saturating_add(entry.size());
        ensure!(total <= MOST_MEGABYTES << 20, "it would unpack to more than {MOST_MEGABYTES} MB");
        entries.push(Entry { index, name, size: entry.size(), is_link: entry.is_symlink() });
    }
    Ok(entries)
}

/// Converts an entry's name to a path. macOS writes UTF-8 without marking it, and old Windows tools
/// write backslashes. In an unknown encoding, the byte of a backslash may be half of a letter, so it
/// stays.
fn path_of(name: &[u8], encoding: Option<&'static Encoding>) -> PathBuf {
    let text = match (str::from_utf8(name), encoding) {
        (_, Some(encoding)) => encoding.decode_without_bom_handling(name).0,
        (Ok(text), None) => text.into(),
        (Err(_), None) => return OsString::from_vec(name.into()).into(),
    };
    text.replace('\\', "/").into()
}

fn link_target(archive: &mut Archive, entry: &Entry) -> Option<PathBuf> {
    let mut target = Vec::new();
    archive.by_index(entry.index).ok()?.take(LONGEST_LINK).read_to_end(&mut target).ok()?;
    Some(OsString::from_vec(target).into())
}

fn write(archive: &mut Archive, entry: &Entry, path: &Path) -> io::Result<()> {
    if entry.name.as_os_str().as_encoded_bytes().ends_with(b"/") {
        return fs::create_dir_all(path);
    }
    fs::create_dir_all(path.with_file_name(""))?;
    if entry.is_link {
        return Err(io::Error::other("it is a link that the judge does not follow"));
    }
    let mut contents = archive.by_index(entry.index)?.take(entry.size + 1);
    let error = match io::copy(&mut contents, &mut File::create_new(path)?) {
        Ok(written) if written == entry.size => return Ok(()),
        Ok(_) => io::Error::other("its size is not what the zip's list says"),
        Err(error) => error,
    };
    // Half a file must not be taken for the whole.
    fs::remove_file(path)?;
    Err(error)
}

fn is_out_of_room(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
}
