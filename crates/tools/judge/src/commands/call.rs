//! What a call asks for, once it is known to make sense.

use super::subjects::{Context, Subjects, sort_out};
use crate::archive::{Archives, sole_folder};
use crate::build::{Solution, Source, Toolchain, known_endings, language_of};
use crate::cases::{Package, has_our_problems};
use crate::note::{self, Note};
use crate::run::Io;
use crate::show;
use crate::task::{Kind, Task};
use anyhow::{Result, bail, ensure};
use clap::ArgMatches;
use itertools::Itertools;
use std::path::PathBuf;

/// Where a solution's cases are looked for if the call does not say.
const USUAL_FOLDERS: [&str; 2] = ["test", "tests"];

pub struct Call<'a> {
    pub matches: &'a ArgMatches,
    pub subjects: Subjects,
    pub package: Option<Package>,
    /// For a class, the first source.
    pub solution: Solution,
    pub toolchain: Toolchain,
    /// A folder, even if a zip was named.
    pub fixtures: Option<PathBuf>,
    _archives: Archives,
}

/// The commands share most options, and lack the others.
fn option<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, name: &str) -> Option<T> {
    matches.try_get_one(name).ok().flatten().cloned()
}

impl<'a> Call<'a> {
    pub fn new(matches: &'a ArgMatches) -> Result<Self> {
        let (named, mut archives) = (option::<PathBuf>(matches, "fixtures"), Archives::default());
        let is_stress = option::<u32>(matches, "runs").is_some();
        let usual = USUAL_FOLDERS
            .map(PathBuf::from)
            .into_iter()
            .filter(|folder| folder.is_dir() && !is_stress)
            .collect_vec();
        let (typed, submission) = (option(matches, "cmd"), option(matches, "submission"));
        let context = Context {
            has_cases: named.is_some() || is_stress || !usual.is_empty(),
            fixtures: named.as_deref(),
            has_solution: typed.is_some() || submission.is_some(),
        };
        let subjects = sort_out(
            &matches.get_many("WHAT").into_iter().flatten().collect_vec(),
            context,
            &mut archives,
        )?;
        let solution = match (typed, submission, subjects.sources.first()) {
            // The solvers themselves would need Cargo.
            (None, None, None) if checkout::is_installed() => Solution::Submission("rust".into()),
            (None, None, None) => Solution::Solver,
            (Some(line), None, None) => Solution::Typed(line),
            (None, Some(language), None) => Solution::Submission(language),
            (None, None, Some(file)) => Solution::Source(Source::named(file)),
            _ => bail!("give a source file, --cmd or --submission, but only one of them"),
        };

        let is_ours = subjects.names.iter().any(|name| problems::find(name).is_some());
        let mut package = subjects.package.as_ref().map(|(_, folder)| folder.clone());
        let mut fixtures = named.map(|named| archives.open(&named)).transpose()?;
        if let Some(folder) = &fixtures {
            fixtures = sole_folder(folder).filter(|_| !has_our_problems(folder)).or(fixtures);
        } else if solution.is_users() && !is_ours && package.is_none() {
            ensure!(
                usual.len() < 2,
                "there are both test and tests here; choose one with --fixtures"
            );
            fixtures = usual.into_iter().next();
        }
        if !is_ours && package.is_none() {
            package = fixtures.take_if(|folder| Package::locate(folder).is_some());
        }
        let toolchain = Toolchain {
            compiler: option(matches, "compiler"),
            runner: option(matches, "runner"),
            sanitize: matches.get_flag("sanitize"),
        };
        let package = package.map(Package::open).transpose()?;
        let call =
            Self { matches, subjects, package, solution, toolchain, fixtures, _archives: archives };
        call.check(is_stress).map(|()| call)
    }

    fn check(&self, is_stress: bool) -> Result<()> {
        let (is_users, names) = (self.solution.is_users(), &self.subjects.names);
        ensure!(
            !is_users
                || is_stress
                || !names.is_empty()
                || self.fixtures.is_some()
                || self.package.is_some(),
            "name the problem that the program solves, or give its cases with --fixtures or in a folder called tests"
        );
        if let Some(name) = names.iter().find(|name| !is_users && problems::find(name).is_none()) {
            bail!(
                "invalid value '{name}': it is none of {}, so give a source file or --cmd",
                problems::names()
            );
        }
        let is_typed = matches!(self.solution, Solution::Typed(_));
        let has_rows = !self.subjects.sources.is_empty() || self.package.is_some() && !is_typed;
        ensure!(
            has_rows || !self.is_class(),
            "--csv, --feedback and --students go with source files"
        );
        let is_built = has_rows || !matches!(self.solution, Solution::Solver);
        ensure!(
            is_built || self.toolchain.compiler.is_none(),
            "--compiler goes with a source file or --submission"
        );
        let can_sanitize = match &self.solution {
            _ if self.is_class() => true,
            Solution::Solver => false,
            Solution::Submission(language) => language == "c",
            Solution::Typed(_) => true,
            Solution::Source(Source { path, .. }) => match language_of(path) {
                Some(language) => language.can_sanitize,
                None => bail!(
                    "{} is in no known language ({}); use --cmd",
                    show::path(path),
                    known_endings()
                ),
            },
        };
        ensure!(can_sanitize || !self.toolchain.sanitize, "--sanitize is for C and C++");
        Ok(())
    }

    pub fn option<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Option<T> {
        option(self.matches, name)
    }

    pub fn flag(&self, name: &str) -> bool {
        self.option(name).unwrap_or(false)
    }

    /// Whether the results make a table.
    pub fn is_class(&self) -> bool {
        let sources = &self.subjects.sources;
        ["csv", "feedback"].iter().any(|name| self.option::<PathBuf>(name).is_some())
            || self.flag("students")
            || sources.len() > 1
            || sources.iter().any(|source| source.is_dir())
            || self.package.is_some() && !self.solution.is_users()
    }

    /// The ways in which each case is run.
    pub fn ways(&self, task: &Task) -> Vec<Io> {
        match (self.option("io"), task.kind) {
            _ if task.interactor.is_some() => vec![Io::Pipe],
            (Some(io), _) => vec![io],
            (_, Kind::Ours(_)) if !self.solution.is_users() => vec![Io::Stdin, Io::File],
            (_, Kind::Named | Kind::Unnamed) => vec![Io::Either],
            _ => vec![if task.rules.wants_files { Io::Either } else { Io::Stdin }],
        }
    }

    /// The lines that come before the totals.
    pub fn closing_notes(&self, notes: Vec<Note>) -> String {
        note::lines([notes, self.subjects.notes.clone()].concat(), self.flag("verbose"))
    }
}
