//! A problem in the ICPC package format.

mod data;
mod domjudge;
mod settings;
mod yaml;

use crate::compile::Toolchain;
use crate::files::{NamedPath, ZIP_ENDINGS, has_ending};
use crate::jury::{Convention, JuryProgram};
use crate::model::Note;
use crate::task::{Kind, Task};
use anyhow::{Result, bail, ensure};
use settings::Settings;
pub use settings::Version;
use std::time::Duration;

const UNSUPPORTED_PARTS: [&str; 3] = ["include", "graders", "static_validator"];
/// The validator's folder in the two versions of the format. A package may use either name.
const VALIDATOR_FOLDERS: [&str; 2] = ["output_validator", "output_validators"];

pub struct Package {
    pub folder: NamedPath,
    pub settings: Settings,
}

impl Package {
    /// The folder that has `problem.yaml`, if this is a package.
    pub fn locate(path: &NamedPath) -> Option<NamedPath> {
        let mut folders = [path.clone()].into_iter().chain(path.sole_folder());
        folders.find(|folder| folder.real.join("problem.yaml").is_file())
    }

    /// Reads a package. It fails if the package has a feature that the judge lacks, and would so
    /// misjudge.
    pub fn open(folder: NamedPath) -> Result<Self> {
        folder.follow_links();
        let settings = Settings::new(&yaml::read(&folder.join("problem.yaml"))?)?;
        if let Some(part) = UNSUPPORTED_PARTS.iter().find(|part| folder.join(part).has_contents()) {
            bail!(
                "the package has {part}/, which is not supported; \
                 a package may have cases, submissions and an output validator that accepts or rejects"
            );
        }
        Ok(Self { folder, settings })
    }

    /// The problem, with its validator built. Its time limit is still the usual one.
    pub fn task(&self, toolchain: &Toolchain) -> Result<Task> {
        let mut task = Task::new(&self.name()?, Kind::Package);
        task.rules.memory_limit = self.settings.memory_limit()?;
        task.output_limit = self.settings.output_limit()?.unwrap_or(task.output_limit);
        task.flags = self.settings.flags.clone();
        if self.settings.is("interactive") {
            task.interactor = self.validator(toolchain)?;
        } else {
            task.checker = self.validator(toolchain)?;
        }
        Ok(task)
    }

    fn name(&self) -> Result<String> {
        let path = std::path::absolute(&self.folder.name)?;
        let path = path.canonicalize().unwrap_or(path);
        let name =
            if has_ending(&path, &ZIP_ENDINGS) { path.file_stem() } else { path.file_name() };
        Ok(name.unwrap_or_default().display().to_string())
    }

    fn validator(&self, toolchain: &Toolchain) -> Result<Option<JuryProgram>> {
        let is_custom = self.settings.is("custom") || self.settings.is("interactive");
        let mut names = Vec::from(VALIDATOR_FOLDERS);
        names.retain(|name| self.folder.join(name).has_contents());
        let name = match names[..] {
            [] if is_custom => bail!("the package lacks its output validator"),
            [] => return Ok(None),
            [name] => name,
            _ => bail!("the package has both output_validator/ and output_validators/; keep one"),
        };
        ensure!(
            is_custom || self.settings.version != Version::Legacy,
            "the package has {name}/, but no `validation: custom`"
        );
        let folder = self.folder.join(name);
        let is_script =
            |file: &NamedPath| file.real.ends_with("build") || file.real.ends_with("run");
        ensure!(
            !folder.walk()?.files.iter().any(is_script),
            "a validator with a build or run script is not supported; give just its source files"
        );
        let mut validator =
            JuryProgram::build("output validator", folder, Convention::Icpc, toolchain)?;
        validator.limits.cpu = self.settings.validation_time()?.unwrap_or(validator.limits.cpu);
        Ok(Some(validator))
    }

    /// The time limit from `problem.yaml`, or else from where DOMjudge has it.
    pub fn time_limit(&self) -> Result<Option<Duration>> {
        Ok(self.time_limits()?.first().copied())
    }

    fn time_limits(&self) -> Result<Vec<Duration>> {
        let mut limits = Vec::from_iter(self.settings.time_limit()?);
        limits.extend(domjudge::time_limits(&self.folder)?);
        Ok(limits)
    }

    /// Returns a warning for each setting of the package that is not applied.
    pub fn notes(&self) -> Result<Vec<Note>> {
        let mut notes = self.settings.notes.clone();
        notes.extend(domjudge::notes(&self.folder)?);
        // A wrong limit is an error only where it is used.
        if let [used, others @ ..] = &self.time_limits().unwrap_or_default()[..]
            && let Some(other) = others.iter().find(|other| *other != used)
        {
            let warning =
                format!("the package states two time limits, {used:?} and {other:?}; keep one");
            notes.push(Note::Warning(warning));
        }
        Ok(notes)
    }

    /// Returns a note for each part of the package that a check of its own submissions does not cover.
    pub fn unchecked_parts(&self) -> Vec<Note> {
        let mut notes = Vec::new();
        if self.folder.real.join("submissions/submissions.yaml").exists() {
            let warning =
                "submissions.yaml is not read, so each submission is held to its folder alone";
            notes.push(Note::Warning(warning.into()));
        }
        if self.folder.join("input_validators").has_contents() {
            let remark = "the input validators are not run; Kattis's verifyproblem runs them";
            notes.push(Note::Remark(remark.into()));
        }
        notes
    }
}
