//! A draft is written beside its place and then renamed, so that a failure leaves the old file whole.
//! It takes over what the user has set on the old one.

use signal_hook::consts::SIGXFSZ;
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::{MetadataExt, chown};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Once};
use tempfile::NamedTempFile;

/// Linux follows no more links than this.
const MOST_LINKS: usize = 40;

/// Where a path leads, if it is a link. The file there need not exist.
pub fn without_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.with_file_name(fs::read_link(link).ok()?));
    let steps = std::iter::successors(Some(path.to_owned()), follow);
    steps.take(MOST_LINKS).last().unwrap_or_default()
}

/// The folder that a path lies in.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref())
}

/// An empty temporary file. Unlike those of `tempfile_in`, its errors do not name it.
pub fn empty_draft(folder: &Path) -> io::Result<NamedTempFile> {
    survive_size_limit();
    tempfile::Builder::new().make_in(folder, |path| File::create_new(path))
}

/// A temporary file with these bytes in the folder of `path`. It has the owner and the mode of `model`.
pub fn draft_beside(path: &Path, bytes: &[u8], model: &Path) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder_of(path))?;
    let mut draft = empty_draft(folder_of(path))?;
    copy_settings(model, draft.path())?;
    draft.as_file_mut().write_all(bytes)?;
    Ok(draft)
}

/// Gives a new file or folder the owner, the group and the mode of an old one, if there is an old one.
pub fn copy_settings(old: &Path, new: &Path) -> io::Result<()> {
    let Ok(settings) = old.metadata() else { return Ok(()) };
    // Only root may give a file away, and only a group's member may give it that group.
    let _ = chown(new, None, Some(settings.gid()));
    let _ = chown(new, Some(settings.uid()), None);
    if new.metadata()?.permissions() == settings.permissions() {
        return Ok(());
    }
    fs::set_permissions(new, settings.permissions())
}

/// Whether this is named like a draft, which stays behind if its writer is killed.
pub fn is_unfinished(path: &Path) -> bool {
    let random = path.file_name().and_then(|name| name.to_str()?.strip_prefix(".tmp"));
    random.is_some_and(|rest| {
        rest.len() == 6 && rest.bytes().all(|byte| byte.is_ascii_alphanumeric())
    })
}

/// Makes a write past `ulimit -f` an error. Its signal would end the process, and leave the draft.
fn survive_size_limit() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        signal_hook::flag::register(SIGXFSZ, Arc::default()).expect("this signal may be caught");
    });
}
