//! One file, link or subfolder of the folder that a program runs in.

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

pub enum Entry {
    Link(PathBuf),
    /// Unlike a symbolic link, this lets a program take the folder for its own location.
    HardLink(PathBuf),
    Copy(PathBuf),
    Folder,
}

impl Entry {
    pub fn create(&self, path: &Path) -> std::io::Result<()> {
        match self {
            Self::Link(real) => symlink(real, path),
            Self::HardLink(real) => fs::hard_link(real, path),
            Self::Copy(real) => {
                let copy = || {
                    fs::copy(real, path)
                        .and_then(|_| File::open(path)?.set_modified(real.metadata()?.modified()?))
                };
                // The program should meet a file that we cannot read just as it would at home.
                copy().or_else(|_| symlink(real, path))
            }
            Self::Folder => fs::create_dir_all(path),
        }
    }
}
