//! The part of a plan that `judge` and `stress` share: the options, the solution and its problem.

use super::options::Options;
use super::solutions::Solutions;
use crate::cases::Package;
use crate::compile::{Source, known_endings, language_of};
use crate::grade::{BundleLanguage, Solution};
use crate::model::Note;
use crate::run::Io;
use crate::task::{Kind, Task};
use anyhow::{Result, bail, ensure};

pub struct Plan {
    pub options: Options,
    pub solutions: Solutions,
    pub package: Option<Package>,
    /// The solution to run. For a class, this is its first source.
    pub solution: Solution,
}

impl Plan {
    pub(super) fn new(
        options: Options,
        mut solutions: Solutions,
        bundle: Option<BundleLanguage>,
    ) -> Result<Self> {
        let solution = solution(&options, &solutions, bundle)?;
        let unknown = solutions.names.iter().find(|name| problems::find(name).is_none());
        if let Some(name) = unknown.filter(|_| !solution.is_users()) {
            let ours = problems::names();
            bail!("invalid value '{name}': it is none of {ours}, so give a source file or --cmd");
        }
        if !options.toolchain.confinement.is_off && !confine::is_available() {
            solutions.notes.push(Note::Warning(confine::NO_LANDLOCK.into()));
        }
        let folder = solutions.package.as_ref().map(|package| package.folder.clone());
        let mut plan = Self { options, solutions, package: None, solution };
        if let Some(folder) = folder {
            plan.set_package(Package::open(folder)?)?;
        }
        Ok(plan)
    }

    pub(super) fn set_package(&mut self, package: Package) -> Result<()> {
        self.solutions.notes.extend(package.notes()?);
        self.package = Some(package);
        Ok(())
    }

    /// Whether the call names several solutions, or a package whose own are to be checked.
    pub(super) fn has_many_solutions(&self) -> bool {
        let sources = &self.solutions.sources;
        let is_own_check = self.package.is_some() && !self.solution.is_users();
        sources.len() > 1 || sources.iter().any(|source| source.real.is_dir()) || is_own_check
    }

    /// Refuses the options that do not apply to the one solution.
    pub(super) fn check_toolchain(&self) -> Result<()> {
        let toolchain = &self.options.toolchain;
        ensure!(
            !matches!(self.solution, Solution::Solver) || toolchain.compiler.is_none(),
            "--compiler goes with a source file or --submission"
        );
        let can_sanitize = match &self.solution {
            Solution::Solver => false,
            Solution::Bundle(_) | Solution::Typed(_) => true,
            Solution::Source(Source { path, .. }) => match language_of(&path.real) {
                Some(language) => language.can_sanitize(),
                None => bail!("{path} is in no known language ({}); use --cmd", known_endings()),
            },
        };
        ensure!(
            can_sanitize || !toolchain.sanitize,
            "--sanitize is for C and C++ and for Rust, as a source file or with --submission"
        );
        Ok(())
    }

    /// The ways in which each case is run.
    pub fn ways(&self, task: &Task) -> Vec<Io> {
        if task.interactor.is_some() {
            return vec![Io::Pipe];
        }
        if let Some(io) = self.options.io {
            return vec![io];
        }
        match task.kind {
            Kind::Ours(_) if !self.solution.is_users() => vec![Io::Stdin, Io::File],
            Kind::Named | Kind::Unnamed => vec![Io::Either],
            _ if task.rules.wants_files => vec![Io::Either],
            _ => vec![Io::Stdin],
        }
    }
}

fn solution(
    options: &Options,
    solutions: &Solutions,
    bundle: Option<BundleLanguage>,
) -> Result<Solution> {
    let mut given = Vec::new();
    given.extend(options.typed_command.clone().map(Solution::Typed));
    given.extend(bundle.map(Solution::Bundle));
    given.extend(solutions.sources.first().cloned().map(Source::named).map(Solution::Source));
    ensure!(given.len() < 2, "give a source file, --cmd or --submission, but only one of them");
    // The solvers themselves would need Cargo.
    let ours = if common::is_installed() {
        Solution::Bundle(BundleLanguage::Rust)
    } else {
        Solution::Solver
    };
    Ok(given.pop().unwrap_or(ours))
}
