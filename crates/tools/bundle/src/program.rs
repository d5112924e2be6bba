//! The program that is bundled. Its code comes first in the file.

use crate::code::item::{Item, Kind};
use crate::code::print::Changes;
use crate::code::tidy::tidied;
use crate::code::tree::Tree;
use crate::graph::{Graph, LIBRARY, PROGRAM};
use crate::lints;
use crate::options::Options;
use anyhow::Result;
use common::cargo::{CargoProgram, Settings};
use common::installation::Installation;
use common::{Compiled, LineMap, editions};
use once_cell::unsync::OnceCell;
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
    pub author: Author,
    /// The edition that a manifest gives it.
    pub edition: Option<String>,
    /// The program's own crate, and those that it may use.
    pub graph: Graph,
    /// Its package, if Cargo builds it.
    pub package: Option<Package>,
    library: OnceCell<Tree>,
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
            features: &options.features,
        })?;
        Ok(Self {
            path: path.into(),
            author: Author::User,
            edition: Some(cargo.edition.clone()),
            graph: Graph::of(&cargo, &built, path.into())?,
            package: Some(Package { cargo, executable: built.executable }),
            library: OnceCell::new(),
        })
    }

    /// A user's file with its modules, on no crate but the library.
    pub fn lone(path: &Path, options: &Options) -> Result<Self> {
        options.features.refuse_for_lone_file()?;
        Ok(Self::new(path.into(), Author::User, Tree::load(path, &[], &|_| false)?, options))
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
        let tree = Tree::of_text(&path, text, &[], &|_| false)?;
        Ok(Self::new(path, Author::Project { has_long_numbers }, tree, options))
    }

    fn new(path: PathBuf, author: Author, tree: Tree, options: &Options) -> Self {
        let graph = Graph::lone(tree, options.library.join("lib.rs"));
        Self { path, author, edition: None, graph, package: None, library: OnceCell::new() }
    }

    pub fn root(&self) -> &Item {
        &self.graph.crates[PROGRAM].tree.root
    }

    /// The text of its main file.
    pub fn text(&self) -> &str {
        self.root().file.as_ref().map_or("", |file| &file.text)
    }

    /// The paths of its files, and of those of the user's other crates.
    pub fn files(&self) -> Vec<PathBuf> {
        self.graph
            .crates
            .iter()
            .flat_map(|own| &own.tree.files)
            .map(|file| file.path.clone())
            .collect()
    }

    /// The source of the library, which has this index in the graph.
    pub fn library(&self, index: usize) -> Result<&Tree> {
        let is_test = |module: &Item| module.name == "tests";
        let root_file = &self.graph.crates[index].root_file;
        self.library.get_or_try_init(|| Tree::load(root_file, &[], &is_test))
    }

    pub fn is_bundle(&self) -> bool {
        let has_library = self
            .root()
            .members
            .iter()
            .any(|item| item.kind == Kind::Module && item.name == LIBRARY);
        self.package.is_none() && (has_library || editions::marked(self.text()).is_some())
    }

    pub fn is_solver(&self) -> bool {
        matches!(self.author, Author::Project { .. })
    }

    pub fn forbids_unsafe(&self) -> bool {
        lints::named(self.root(), "forbid").iter().any(|lint| lint == "unsafe_code")
    }

    /// Removes the program's tests, and any other item that no judge compiles. Line marks keep the
    /// numbers of the other lines. Returns whether there was anything to remove.
    pub fn remove_tests(&self, changes: &mut Changes) -> bool {
        let own = &self.graph.crates[PROGRAM];
        let modules = self.root().all().into_iter().filter(|item| item.kind == Kind::Module);
        let mut has_any = false;
        for item in
            modules.flat_map(|module| &module.members).filter(|item| item.is_off(&own.features))
        {
            if let Some(file) = own.tree.file_of(&item.place) {
                changes.replace(
                    &item.place,
                    LineMap::mark(&file.name, file.line_at(item.place.end)) + "\n",
                );
                has_any = true;
            }
        }
        has_any
    }

    /// Returns a command for the rustc that the program's folder selects.
    pub fn rustc(&self) -> std::process::Command {
        match &self.package {
            Some(package) => package.cargo.command("rustc"),
            None => Installation::of_rust(".".as_ref()).command("rustc"),
        }
    }
}
