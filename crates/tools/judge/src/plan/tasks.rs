//! The problems that a call judges on, with the user's options applied.

use super::shared::Plan;
use crate::files::NamedPath;
use crate::jury::{Convention, JuryProgram};
use crate::run::Io;
use crate::task::{Kind, Task};
use anyhow::{Result, ensure};
use std::path::PathBuf;

/// What a problem is called if nothing else gives it a name.
pub const NAMELESS: &str = "problem";

impl Plan {
    /// Returns the package's task, or the named problems. If the call names none, a user's solution
    /// gets a problem called `own_name`. Without that name, all the project's problems are returned.
    pub(super) fn tasks(&self, own_name: Option<&str>) -> Result<Vec<Task>> {
        let mut tasks = self.bare_tasks(own_name)?;
        for task in &mut tasks {
            self.set_limits(task);
            self.set_checking(task)?;
            self.set_files(task)?;
        }
        Ok(tasks)
    }

    /// Returns the stem of the source file, after which a program mostly names its input and output
    /// files.
    pub(super) fn source_name(&self) -> &str {
        let source = self.solutions.sources.first();
        source.and_then(|file| file.name.file_stem()?.to_str()).unwrap_or(NAMELESS)
    }

    fn bare_tasks(&self, own_name: Option<&str>) -> Result<Vec<Task>> {
        let names = &self.solutions.names;
        if let Some(package) = &self.package {
            let mut task = package.task(&self.options.toolchain)?;
            if self.options.time_limit.is_none() {
                task.rules.time_limit = package.time_limit()?.unwrap_or(task.rules.time_limit);
            }
            return Ok(vec![task]);
        }
        if let [name] = &names[..]
            && problems::find(name).is_none()
        {
            return Ok(vec![Task::new(name, Kind::Named)]);
        }
        if let Some(name) = own_name.filter(|_| names.is_empty() && self.solution.is_users()) {
            return Ok(vec![Task::new(name, Kind::Unnamed)]);
        }
        let named: Vec<_> = names.iter().filter_map(|name| problems::find(name)).collect();
        let ours = problems::chosen(&named).into_iter();
        Ok(ours.map(|problem| Task::new(problem.name, Kind::Ours(problem))).collect())
    }

    fn set_limits(&self, task: &mut Task) {
        let stated = match &self.package {
            // A wrong limit is an error only where it is used.
            Some(package) => package.time_limit().ok().flatten(),
            None => Some(task.rules.time_limit),
        };
        task.replaced_time_limit = self.options.time_limit.and(stated);
        let rules = &mut task.rules;
        rules.time_limit = self.options.time_limit.unwrap_or(rules.time_limit);
        rules.memory_limit = self.options.memory_limit.unwrap_or(rules.memory_limit);
        task.has_allowances = self.options.time_limit.is_none();
    }

    fn set_files(&self, task: &mut Task) -> Result<()> {
        let Some(files) = &self.options.files else { return Ok(()) };
        ensure!(files.input != files.output, "--files takes two different names");
        ensure!(self.solution.is_users(), "--files goes with a source file or --cmd");
        let uses_streams = self.options.io.is_some_and(|io| !io.has_files());
        ensure!(
            task.interactor.is_none() && !uses_streams,
            "--files does not apply to a solution that gets only the standard streams"
        );
        task.files = files.clone();
        task.rules.wants_files = true;
        Ok(())
    }

    fn set_checking(&self, task: &mut Task) -> Result<()> {
        let options = &self.options;
        task.leniency = options.leniency;
        if task.has_jury() {
            let compares = task.leniency.tolerance.is_some() || task.leniency.ignores_case;
            ensure!(
                !compares && options.checker.is_none() && options.interactor.is_none(),
                "the package's own validator gives the verdicts, so no option can change how they are given"
            );
        } else {
            task.checker = self.jury_program("checker", &options.checker)?;
            task.interactor = self.jury_program("interactor", &options.interactor)?;
        }
        ensure!(
            task.interactor.is_none() || options.io.is_none_or(|io| io == Io::Pipe),
            "an interactive solution talks through pipes, so --io does not apply"
        );
        Ok(())
    }

    /// Builds the program that an option gives, if it does.
    pub fn jury_program(
        &self,
        role: &'static str,
        source: &Option<PathBuf>,
    ) -> Result<Option<JuryProgram>> {
        let build = |source| {
            JuryProgram::build(
                role,
                NamedPath::new(source),
                Convention::Testlib,
                &self.options.toolchain,
            )
        };
        source.as_ref().map(build).transpose()
    }
}
