//! The ways to start a hand-in's program.
//!
//! Editors differ in the folder that they start a program in, and in how Python finds a project's modules.
//! The judge cannot know which editor a student has used, so it has a list of ways to try.

use super::table::LanguageId;
use crate::model::show;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// One way to start a program.
#[derive(Clone, PartialEq)]
pub struct Launch {
    /// The working folder, as a path in the hand-in.
    pub folder: PathBuf,
    pub imports: Imports,
    /// Whether the program finds the hand-in's files that are not code.
    pub has_data: bool,
}

/// Where Python finds the hand-in's own modules.
#[derive(Clone, Copy, PartialEq)]
pub enum Imports {
    /// Only beside the script, as with `python3 main.py`. The other languages have no choice.
    BesideScript,
    /// In the folders above the script too, as in PyCharm.
    FromProject,
    /// The same, and the script is a module of a package, as with `python3 -m app.main`.
    AsModule,
}

impl Launch {
    /// The usual way: in the folder of the main file, with all the hand-in's files.
    pub fn beside(main: &Path) -> Self {
        Self { folder: main.with_file_name(""), imports: Imports::BesideScript, has_data: true }
    }

    /// Every way to start this main file, with the usual one first.
    pub fn all(main: &Path, language: LanguageId) -> Vec<Self> {
        let usual = Self::beside(main);
        let mut all = vec![usual.clone()];
        let above = main.ancestors().skip(2).collect_vec();
        let mut ways: &[Imports] = &[Imports::BesideScript];
        if language == LanguageId::Python && !above.is_empty() {
            all.push(Self { imports: Imports::FromProject, ..usual });
            ways = &[Imports::FromProject, Imports::AsModule];
        }
        for (folder, &imports) in above.into_iter().cartesian_product(ways) {
            all.push(Self { folder: folder.into(), imports, has_data: true });
        }
        // Many programs read their author's own `input.txt` if it is there, which it is on no judge.
        all.into_iter()
            .flat_map(|launch| [launch.clone(), Self { has_data: false, ..launch }])
            .collect()
    }

    /// How this differs from the usual way, in words that follow "started".
    pub fn in_words(&self, main: &Path) -> Option<String> {
        let mut words = Vec::new();
        if self.folder != Self::beside(main).folder {
            let is_top = self.folder.as_os_str().is_empty();
            let name = if is_top { "the top folder".into() } else { show::path(&self.folder) };
            words.push(format!("in {name}"));
        }
        match self.imports {
            Imports::BesideScript => {}
            Imports::FromProject => words.push("with the project on Python's path".into()),
            Imports::AsModule => words.push("as a module".into()),
        }
        if !self.has_data {
            words.push("without its data files".into());
        }
        (!words.is_empty()).then(|| words.join(", "))
    }
}
