//! The program that stands first in a bundle.

use crate::code::items::switched_off;
use crate::code::modules::gather;
use crate::code::tidy::tidied;
use crate::code::tokens::{Edits, edited, names_after, tokens_of_program};
use crate::crates::{Graph, LIBRARY};
use crate::lints;
use crate::options::Options;
use anyhow::Result;
use common::cargo::{CargoProgram, Settings};
use common::{Compiled, LineMap, editions};
use problems::Problem;
use std::path::{Path, PathBuf};

/// Whose program it is.
#[derive(Clone, Copy)]
pub enum Author {
    User,
    Project { has_long_numbers: bool },
}

pub struct Program {
    /// The path of its main file.
    pub path: PathBuf,
    /// The paths of all its own files.
    pub files: Vec<PathBuf>,
    pub author: Author,
    /// A user's lines stay as they are, so that a compiler's errors can point into their own files.
    pub text: String,
    /// The edition that a manifest gives it.
    pub edition: Option<String>,
    /// The crates that it may use.
    pub graph: Graph,
    /// Its package, if Cargo builds it.
    pub package: Option<Package>,
}

/// A program as Cargo has built it, which its bundle must match.
pub struct Package {
    pub cargo: CargoProgram,
    pub executable: PathBuf,
}

impl Program {
    /// A user's program: one of a Cargo package, which is built for the purpose, or a lone file.
    pub fn users(path: &Path, options: &Options) -> Compiled<Self> {
        let Some(cargo) = CargoProgram::of(path)? else { return Ok(Self::lone(path, options)?) };
        let built = cargo.build(Settings {
            macros: &[common::ONLINE_JUDGE],
            is_sanitized: false,
            is_confined: options.is_confined,
        })?;
        Ok(Self {
            edition: Some(cargo.edition.clone()),
            graph: Graph::of(&cargo, &built)?,
            package: Some(Package { cargo, executable: built.executable }),
            ..Self::lone(path, options)?
        })
    }

    /// A user's file with its modules, on no crate but the library.
    pub fn lone(path: &Path, options: &Options) -> Result<Self> {
        let text = common::read_text(path)?.trim_start_matches('\u{FEFF}').into();
        let written = Self::new(path.into(), Author::User, text, options);
        if written.is_bundle() {
            return Ok(written);
        }
        let (text, files) = gather(path)?;
        Ok(Self { files, text, ..written })
    }

    /// A solver crate's rule, with the `main` of a submission.
    pub fn solver(problem: &Problem, options: &Options) -> Result<Self> {
        let name = problem.name;
        let path = common::root().join("crates").join(name).join("src/lib.rs");
        let rule = common::read_text(&path)?
            .replacen("\n#![no_std]\n", "", 1)
            .replace("use core::", "use std::");
        let main = format!(
            "fn main() -> std::process::ExitCode {{\n    {LIBRARY}::judge::run({name:?}, solve)\n}}"
        );
        let text = tidied(&format!("// {name}, bundled by topk.\n{rule}\n{main}")) + "\n";
        let has_long_numbers = problem.home.has_long_numbers;
        Ok(Self::new(path, Author::Project { has_long_numbers }, text, options))
    }

    fn new(path: PathBuf, author: Author, text: String, options: &Options) -> Self {
        let graph = Graph::lone(options.library.join("lib.rs"));
        Self { files: vec![path.clone()], path, author, text, edition: None, graph, package: None }
    }

    pub fn is_bundle(&self) -> bool {
        if self.package.is_some() {
            return false;
        }
        let modules = names_after(&tokens_of_program(&self.text), &["mod"]);
        modules.contains(LIBRARY)
            || modules.contains("topk_core_inlined")
            || editions::marked(&self.text).is_some()
    }

    pub fn is_solver(&self) -> bool {
        matches!(self.author, Author::Project { .. })
    }

    pub fn forbids_unsafe(&self) -> bool {
        lints::named(&self.text, "forbid").iter().any(|lint| lint == "unsafe_code")
    }

    /// The Cargo features that are on in it.
    pub fn features(&self) -> &[String] {
        &self.graph.crates[0].features
    }

    /// Its text without its tests, or anything else that no judge compiles. Marks keep the numbers of
    /// the other lines.
    pub fn text_without_tests(&self) -> String {
        let features = Vec::from_iter(self.features().iter().map(String::as_str));
        let lines = LineMap::of(&self.text);
        let main = Path::new(self.path.file_name().unwrap_or_default());
        let mut edits = Edits::new();
        for item in switched_off(&tokens_of_program(&self.text), &features) {
            let last_line = 1 + self.text[..item.place.end].matches('\n').count();
            edits.push((item.place, lines.mark_for(last_line, main) + "\n"));
        }
        edited(&self.text, edits)
    }

    /// A command that starts where the program's choice of toolchain holds.
    pub fn rustc(&self) -> std::process::Command {
        match &self.package {
            Some(package) => package.cargo.command("rustc"),
            None => std::process::Command::new("rustc"),
        }
    }
}
