//! Files and folders, and zips that serve as folders.

mod listing;

pub use listing::{Listing, has_ending, is_packed};

use crate::model::{Note, show};
use anyhow::{Context, Result, ensure};
use encoding_rs::Encoding;
use itertools::Itertools;
use std::fmt::{self, Display};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tempfile::TempDir;

/// The reason for ignoring a link out of a hand-in. Following it would copy a file that the hand-in may
/// not read.
pub const LEADS_OUT: &str = "it is a link that leads out of the hand-in";
/// The ICPC format also calls a zipped package `.kpp`.
pub const ZIP_ENDINGS: [&str; 2] = ["zip", "kpp"];

/// A path, with the name to show for it. The two differ inside a zip, which is unpacked into a
/// temporary folder: the user knows a file there as `hand-ins.zip/ann.c`.
#[derive(Clone, Default)]
pub struct NamedPath {
    pub real: PathBuf,
    pub name: PathBuf,
    /// The temporary folder lasts as long as any path in it.
    unpacked: Option<Arc<Unpacked>>,
    /// The encoding of the names in the zips at or below this path.
    zip_encoding: Option<&'static Encoding>,
}

struct Unpacked {
    folder: TempDir,
    unpack_report: common::unzip::UnpackReport,
}

impl Display for NamedPath {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&show::path(&self.name))
    }
}

impl NamedPath {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        let real = path.into();
        Self { name: real.clone(), real, ..Self::default() }
    }

    pub fn with_zip_encoding(self, zip_encoding: Option<&'static Encoding>) -> Self {
        Self { zip_encoding, ..self }
    }

    pub fn join(&self, inner: impl AsRef<Path>) -> Self {
        Self { real: self.real.join(&inner), name: self.name.join(&inner), ..self.clone() }
    }

    /// Converts a real path below this one, and gives it the matching name.
    pub fn below(&self, real: &Path) -> Self {
        self.join(real.strip_prefix(&self.real).unwrap_or(real))
    }

    /// The folder that it lies in.
    pub fn folder(&self) -> Self {
        let above = |path: &Path| Path::new(".").join(path).with_file_name("");
        Self { real: above(&self.real), name: above(&self.name), ..self.clone() }
    }

    pub fn with_extension(&self, ending: &str) -> Self {
        let real = self.real.with_extension(ending);
        Self { real, name: self.name.with_extension(ending), ..self.clone() }
    }

    /// Returns this path's name relative to a folder above it.
    pub fn name_in(&self, folder: &Path) -> PathBuf {
        self.name.strip_prefix(folder).unwrap_or(&self.name).into()
    }

    pub fn read(&self) -> Result<Vec<u8>> {
        std::fs::read(&self.real).with_context(|| format!("cannot read {self}"))
    }

    /// A file without its byte-order mark, and as UTF-8 if it had one. Without a mark the bytes stay
    /// as they are, since a program's output is not decoded either.
    pub fn read_decoded(&self) -> Result<Vec<u8>> {
        let bytes = self.read()?;
        Ok(match Encoding::for_bom(&bytes) {
            Some((encoding, _)) => encoding.decode(&bytes).0.into_owned().into(),
            None => bytes,
        })
    }

    /// What lies directly inside this folder and is not hidden, with `2` before `10`.
    pub fn inside(&self) -> Result<Vec<Self>> {
        let mut paths = common::inside(&self.real)?;
        let skipped = self.skipped().filter(|(real, _)| real.parent() == Some(&self.real));
        paths.extend(skipped.map(|(real, _)| real));
        Ok(paths.iter().unique().map(|real| self.below(real)).collect())
    }

    /// Lists the entries of a zip at or below this path that were not unpacked, each with the reason.
    fn skipped(&self) -> impl Iterator<Item = (PathBuf, String)> {
        let all = self.unpacked.iter().flat_map(|unpacked| &unpacked.unpack_report.skipped);
        let is_shown = |inner: &Path| !inner.iter().any(common::is_hidden);
        let unfollowed = all.filter(|(real, _)| !real.is_symlink());
        unfollowed
            .filter(move |(real, _)| real.strip_prefix(&self.real).is_ok_and(is_shown))
            .cloned()
    }

    /// Makes the links of the zip that this path lies in, if they stay inside it. That is for the
    /// teacher's own zips alone: a student's link could lead to a classmate's work.
    pub fn follow_links(&self) {
        if let Some(unpacked) = &self.unpacked {
            unpacked.unpack_report.make_links_within(unpacked.folder.path());
        }
    }

    /// Returns why this path is no readable file, or `None` if it is one.
    pub fn flaw(&self) -> Option<String> {
        let skipped = self.skipped().next().map(|(_, why)| why);
        skipped.or_else(|| (!self.real.is_file()).then(|| "it is no regular file".into()))
    }

    /// Whether this file of a `folder` is a link to something outside that.
    pub fn leaves(&self, folder: &Self) -> bool {
        let [Ok(file), Ok(top)] = [self, folder].map(|path| path.real.canonicalize()) else {
            return false;
        };
        // A zip in the folder is unpacked elsewhere, and gets no links.
        self.real.starts_with(&folder.real) && !file.starts_with(top)
    }

    /// A note, if this lies in a zip whose names could not be read as text.
    pub fn note_on_names(&self) -> Option<Note> {
        self.unpacked.as_ref()?.unpack_report.has_raw_names.then(|| {
            Note::Remark(format!(
                "some names in {self} are not UTF-8; --zip-encoding reads them, with a label such as gbk or big5"
            ))
        })
    }

    /// Whether this is a folder with something in it.
    pub fn has_contents(&self) -> bool {
        self.inside().is_ok_and(|all| !all.is_empty())
    }

    /// All that lies below this folder.
    pub fn walk(&self) -> Result<Listing> {
        ensure!(self.real.is_dir(), "{self} is not a folder");
        let walk = common::walk(&self.real)?;
        let unusable = walk.unusable.into_iter().chain(self.skipped());
        Ok(Listing {
            files: walk.files.iter().map(|real| self.below(real)).collect(),
            unusable: unusable.map(|(real, why)| (self.below(&real), why)).collect(),
        })
    }

    pub fn is_zip(&self) -> bool {
        has_ending(&self.real, &ZIP_ENDINGS) && self.real.is_file()
    }

    /// Unpacks a zip, and returns its temporary folder. Any other path is returned as it is.
    pub fn opened(&self) -> Result<Self> {
        if !self.is_zip() {
            return Ok(self.clone());
        }
        let folder = scratch()?;
        let real = folder.path().to_owned();
        let unpack_report = common::unzip::unpack(&self.real, &real, self.zip_encoding)
            .with_context(|| format!("cannot unpack {self}"))?;
        let unpacked = Some(Arc::new(Unpacked { folder, unpack_report }));
        Ok(Self { real, unpacked, ..self.clone() })
    }

    /// Returns the folder in a zip that holds nothing else, as when someone has zipped a folder.
    pub fn sole_folder(&self) -> Option<Self> {
        self.unpacked.as_ref()?;
        let [only] = self.inside().ok()?.try_into().ok()?;
        only.real.is_dir().then_some(only)
    }
}

/// A temporary folder that no other user can read.
pub fn scratch() -> Result<TempDir> {
    let only_ours = PermissionsExt::from_mode(0o700);
    let made = tempfile::Builder::new().prefix("topk-").permissions(only_ours).tempdir();
    made.context("cannot make a temporary folder on the disk of TMPDIR")
}
