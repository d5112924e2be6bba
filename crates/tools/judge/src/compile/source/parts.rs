//! Listing the files of a hand-in, without those that tools have made.

use super::cannot_judge::CannotJudge;
use super::names::is_code;
use crate::files::{LEADS_OUT, Listing, NamedPath, has_ending};
use crate::model::show;
use anyhow::{Result, bail};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// Only tools make folders of these names.
const GENERATED: [&str; 4] = ["CMakeFiles", "site-packages", "node_modules", "__pycache__"];
/// A folder with one of these files is a Python environment or a build's cache, whatever it is called.
const MARKS_OF_TOOLS: [&str; 2] = ["pyvenv.cfg", "CACHEDIR.TAG"];

/// A file, a folder or a zip.
#[derive(Clone)]
pub struct Part {
    pub path: NamedPath,
    /// Its place in the program's folder.
    pub name: PathBuf,
    /// The file's name in the download, if the judge has restored another. The program may use either.
    pub delivered_as: Option<PathBuf>,
}

impl Part {
    pub fn new(path: NamedPath, name: PathBuf) -> Self {
        Self { path, name, delivered_as: None }
    }

    /// Lists the regular files of this part: the part itself, or all below it.
    pub fn files(&self) -> Result<Vec<Self>> {
        if !self.path.real.is_dir() && !self.path.is_zip() {
            if let Some(flaw) = self.path.flaw() {
                self.do_without(&flaw)?;
                return Ok(Vec::new());
            }
            return Ok(vec![self.clone()]);
        }
        let Listing { mut files, mut unusable } =
            Listing::with_zips(&self.path).map_err(|error| {
                CannotJudge::because(format!("it cannot be opened: {}", error.root_cause()))
            })?;
        let strays = files.extract_if(.., |file| file.leaves(&self.path));
        unusable.extend(strays.map(|file| (file, LEADS_OUT.into())));
        let marks =
            files.iter().filter(|file| MARKS_OF_TOOLS.iter().any(|mark| file.name.ends_with(mark)));
        let mut made = marks.filter_map(|mark| mark.name.parent()).collect_vec();
        // Some make the environment in their project's own folder.
        made.retain(|&folder| folder != self.path.name);
        let authors_own = |path: &NamedPath| {
            let name = self.name.join(path.name_in(&self.path.name));
            let is_made =
                is_generated(&name) || made.iter().any(|folder| path.name.starts_with(folder));
            (!is_made).then(|| Self::new(path.clone(), name))
        };
        // A `venv` may have lost its mark, and its links lead nowhere on another machine.
        let is_in_environment = |part: &Self| part.name.iter().any(|folder| folder == "venv");
        for (path, why) in &unusable {
            let part = authors_own(path).filter(|part| !is_in_environment(part));
            part.map(|part| part.do_without(why)).transpose()?;
        }
        Ok(files.iter().filter_map(authors_own).collect())
    }

    /// Skips a part that cannot be opened. That is an error if the part could hold code.
    fn do_without(&self, why: &str) -> Result<()> {
        let may_hold_code = self.name.extension().is_none() || has_ending(&self.name, &["zip"]);
        if is_code(&self.name) || may_hold_code {
            bail!(CannotJudge::because(format!(
                "{} cannot be opened: {why}",
                show::path(&self.name)
            )));
        }
        Ok(())
    }
}

fn is_generated(name: &Path) -> bool {
    name.iter().any(|part| GENERATED.iter().any(|&made| part == made))
}
