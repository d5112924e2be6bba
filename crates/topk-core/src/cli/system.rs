//! What differs between Unix and Windows.

#[cfg(unix)]
pub use self::unix::*;
#[cfg(windows)]
pub use self::windows::*;

#[cfg(unix)]
mod unix {
    use crate::cli::arguments::Place;
    use std::fs::File;
    use std::io;
    use std::os::fd::AsFd;
    use std::os::unix::fs::{FileTypeExt, MetadataExt};

    /// A standard stream as a file. `Stdout` itself would call a write to a bad descriptor a success.
    pub fn as_file(stream: impl AsFd) -> io::Result<File> {
        stream.as_fd().try_clone_to_owned().map(File::from)
    }

    /// What tells one regular file from all others, under any of its names.
    pub fn identity(place: &Place, standard: impl AsFd) -> Option<(u64, u64)> {
        let metadata = match place {
            Place::Standard => as_file(standard).ok()?.metadata().ok()?,
            Place::File(path) => path.metadata().ok()?,
        };
        metadata.is_file().then(|| (metadata.dev(), metadata.ino()))
    }

    /// Whether standard input is a pipe or a non-empty file. This never reads from it.
    pub fn stdin_may_hold_data() -> bool {
        let metadata = as_file(io::stdin()).and_then(|file| file.metadata());
        metadata
            .is_ok_and(|stdin| stdin.file_type().is_fifo() || stdin.is_file() && stdin.len() > 0)
    }
}

#[cfg(windows)]
mod windows {
    use crate::cli::arguments::Place;
    use std::fs::File;
    use std::io::{self, IsTerminal};
    use std::os::windows::io::AsHandle;
    use std::path::PathBuf;

    pub fn as_file(stream: impl AsHandle) -> io::Result<File> {
        stream.as_handle().try_clone_to_owned().map(File::from)
    }

    /// Stable Rust gives no file ids here, so hard links and redirections go unnoticed.
    pub fn identity(place: &Place, _standard: impl AsHandle) -> Option<PathBuf> {
        match place {
            Place::File(path) if path.is_file() => path.canonicalize().ok(),
            _ => None,
        }
    }

    /// Nor can it tell a pipe from an empty file, so any redirection counts.
    pub fn stdin_may_hold_data() -> bool {
        !io::stdin().is_terminal()
    }
}
