//! Making a compiler's messages, and a program's, name the user's files and not the judge's copies.

use common::LineMap;
use std::path::{Path, PathBuf};

/// The judge's own paths, each with what the user should read instead.
#[derive(Clone, Default)]
pub struct Aliases {
    /// The bundle that was built, whose lines are mapped to the user's files before any path is replaced.
    pub bundle: Option<Bundle>,
    paths: Vec<(String, String)>,
}

/// The one file that was built in place of a program on `topk_core`.
#[derive(Clone)]
pub struct Bundle {
    pub path: PathBuf,
    /// The program's main file.
    pub main: PathBuf,
    pub lines: LineMap,
}

impl Aliases {
    /// Earlier aliases are applied first.
    pub fn add(&mut self, ours: &Path, theirs: &Path) {
        self.paths.push((ours.display().to_string(), theirs.display().to_string()));
    }

    /// Makes the files in one of our folders seem to lie in the user's.
    pub fn hide_folder(&mut self, ours: &Path) {
        self.add(&ours.join(""), Path::new(""));
    }

    /// These aliases for a program that runs in `scratch`. A copy of it may lie in its working folder.
    pub fn running_in(&self, scratch: &Path, working_folder: &Path) -> Self {
        let mut aliases = Self { bundle: self.bundle.clone(), paths: Vec::new() };
        aliases.hide_folder(working_folder);
        aliases.paths.extend(self.paths.clone());
        aliases.hide_folder(scratch);
        aliases
    }

    pub fn apply(&self, text: &[u8]) -> String {
        let mut text = String::from_utf8_lossy(text).into_owned();
        if let Some(Bundle { path, main, lines }) = &self.bundle {
            text = text.replace(&*path.to_string_lossy(), &main.to_string_lossy());
            text = lines.restore(&text, main);
        }
        for (ours, theirs) in &self.paths {
            text = text.replace(ours, theirs);
        }
        text
    }
}
