//! The option `--main`, which names the file to run: `FILE` for a class, or `STUDENT=FILE` for one student.

use super::HandIn;
use crate::compile::MainFile;
use crate::model::show;
use anyhow::{Context, Result, ensure};
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

/// Gives each hand-in the main file that these values of the option name for it.
pub fn name_main_files(hand_ins: &mut [HandIn], values: &[PathBuf]) -> Result<()> {
    let (individual, general): (Vec<_>, Vec<_>) =
        values.iter().partition(|value| value.as_os_str().as_bytes().contains(&b'='));
    ensure!(general.len() < 2, "--main names one file for the class; name another as STUDENT=FILE");
    for value in individual {
        let mut is_used = false;
        for hand_in in &mut *hand_ins {
            let Some(name) = file_for(hand_in, value) else { continue };
            let row = &hand_in.source.path;
            ensure!(hand_in.source.main.is_none(), "--main names two files for {row}");
            let name = name.strip_prefix(".").unwrap_or(name).to_owned();
            name.file_name().with_context(|| format!("--main names no file for {row}"))?;
            hand_in.source.main = Some(MainFile { name, is_individual: true });
            is_used = true;
        }
        ensure!(
            is_used,
            "--main {} names no student; before the =, write a row's name or its student",
            show::text(value.as_os_str().as_bytes())
        );
    }
    let general =
        general.first().map(|&name| MainFile { name: name.clone(), is_individual: false });
    for hand_in in hand_ins.iter_mut().filter(|hand_in| hand_in.source.main.is_none()) {
        hand_in.source.main = general.clone();
    }
    Ok(())
}

/// The option's value that names this file for one hand-in of a class, and for no other.
pub fn main_value(hand_in: &HandIn, file: &Path, class: &[HandIn]) -> OsString {
    let value = |name: &OsStr| [name, file.as_os_str()].join(OsStr::new("="));
    let by_student = value(hand_in.student.as_ref());
    let named = class.iter().filter(|other| file_for(other, by_student.as_ref()).is_some());
    if named.count() == 1 { by_student } else { value(hand_in.source.path.name.as_ref()) }
}

/// The file that a value names, if it is for this hand-in.
fn file_for<'a>(hand_in: &HandIn, value: &'a Path) -> Option<&'a Path> {
    let source = &hand_in.source;
    let names: [OsString; 4] = [
        hand_in.student.clone().into(),
        source.shown.clone().into(),
        source.path.name.clone().into(),
        source.path.to_string().into(),
    ];
    let value = value.as_os_str().as_bytes();
    let files =
        names.iter().filter_map(|name| value.strip_prefix(name.as_bytes())?.strip_prefix(b"="));
    files.map(|file| Path::new(OsStr::from_bytes(file))).next()
}
