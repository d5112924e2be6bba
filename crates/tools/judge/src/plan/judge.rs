//! The plan of a `judge` call: its solutions, its problems and its cases.

use super::options::{ClassOptions, JudgeOptions, Options};
use super::shared::Plan;
use super::solutions::{Call, CaseSource, Solutions};
use super::tasks::NAMELESS;
use crate::cases::{Package, foreign, has_our_problems};
use crate::files::NamedPath;
use crate::grade::Solution;
use crate::model::Note;
use crate::report;
use crate::task::Task;
use anyhow::{Result, ensure};
use common::cargo::CargoProgram;
use common::fixtures::usual_folder;
use std::path::PathBuf;

pub struct JudgePlan {
    pub shared: Plan,
    pub options: JudgeOptions,
    /// The folder of the user's own cases. A zip has been unpacked.
    pub fixtures: Option<NamedPath>,
    /// Whether the results make a table, with a row for each solution.
    pub is_class: bool,
}

impl JudgePlan {
    pub fn new(shared: Options, options: JudgeOptions) -> Result<Self> {
        let solutions = Solutions::classify(&Call {
            arguments: &shared.arguments,
            cases: options
                .fixtures
                .as_deref()
                .map_or(CaseSource::UsualFolders, CaseSource::Fixtures),
            gives_solution: shared.typed_command.is_some() || options.bundle.is_some(),
            zip_encoding: options.zip_encoding,
        })?;
        let mut plan = Plan::new(shared, solutions, options.bundle)?;
        let fixtures = settle_fixtures(&mut plan, &options)?;
        let has_problem =
            fixtures.is_some() || plan.package.is_some() || !plan.solutions.names.is_empty();
        ensure!(
            has_problem || !plan.solution.is_users(),
            "name the problem that the program solves, or give its cases with --fixtures or in a folder called tests"
        );

        let ClassOptions { csv, feedback, by_student, .. } = &options.class;
        let is_class =
            csv.is_some() || feedback.is_some() || *by_student || plan.has_many_solutions();
        if is_class {
            let is_typed = matches!(plan.solution, Solution::Typed(_));
            let has_rows =
                !plan.solutions.sources.is_empty() || plan.package.is_some() && !is_typed;
            ensure!(has_rows, "--csv, --feedback and --students go with source files");
        } else {
            plan.check_toolchain()?;
        }
        Ok(Self { shared: plan, options, fixtures, is_class })
    }

    /// Returns the package's task, or else the named problems, or else those that the fixtures cover.
    pub fn tasks(&self) -> Result<Vec<Task>> {
        let has_our_cases = self.fixtures.as_ref().is_some_and(has_our_problems);
        let own_name = if self.is_class { NAMELESS } else { self.shared.source_name() };
        self.shared.tasks((!has_our_cases).then_some(own_name))
    }

    /// The lines that come before the totals.
    pub fn closing_notes(&self, mut notes: Vec<Note>) -> String {
        notes.extend(self.shared.solutions.notes.clone());
        report::note_lines(notes, self.options.is_verbose)
    }
}

/// Finds the folder of the user's own cases. If that turns out to be a package, it becomes the plan's
/// package.
fn settle_fixtures(plan: &mut Plan, options: &JudgeOptions) -> Result<Option<NamedPath>> {
    let is_ours = plan.solutions.names.iter().any(|name| problems::find(name).is_some());
    let is_any_problem = !is_ours && plan.package.is_none();
    let mut fixtures = None;
    if let Some(named) = &options.fixtures {
        let folder = NamedPath::new(named).with_zip_encoding(options.zip_encoding).opened()?;
        folder.follow_links();
        plan.solutions.notes.extend(folder.note_on_names());
        let inner = folder.sole_folder().filter(|_| !has_our_problems(&folder));
        fixtures = Some(inner.unwrap_or(folder));
    } else if plan.solution.is_users() && is_any_problem {
        let folder = match cases_in_cargo_package(plan)? {
            None => usual_folder("".as_ref())?,
            own => own,
        };
        fixtures = folder.map(NamedPath::new);
    }
    if !is_any_problem {
        return Ok(fixtures);
    }
    if let Some(folder) = fixtures.take_if(|folder| Package::locate(folder).is_some()) {
        plan.set_package(Package::open(folder)?)?;
    }
    if plan.options.time_limit.is_none() {
        plan.solutions.notes.extend(fixtures.as_ref().and_then(foreign::warning));
    }
    Ok(fixtures)
}

/// The cases that a Cargo package keeps for the one program named.
fn cases_in_cargo_package(plan: &Plan) -> Result<Option<PathBuf>> {
    let [source] = &plan.solutions.sources[..] else { return Ok(None) };
    if !plan.solutions.names.is_empty() {
        return Ok(None);
    }
    // If Cargo refuses the package, building the program will say so.
    let program = CargoProgram::of(&source.real).ok().flatten();
    program.map_or(Ok(None), |program| program.cases())
}
