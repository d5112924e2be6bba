//! A problem in the ICPC package format.

mod data;
mod settings;
mod yaml;

use crate::files::NamedPath;
use crate::jury::{Convention, JuryProgram};
use crate::task::{Kind, Task};
use anyhow::{Context, Result, bail, ensure};
use settings::{Settings, Version};
use std::time::Duration;

const UNSUPPORTED_PARTS: [&str; 3] = ["include", "graders", "static_validator"];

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

    /// Refuses a package that would be misjudged.
    pub fn open(folder: NamedPath) -> Result<Self> {
        let settings = Settings::new(&yaml::read(&folder.join("problem.yaml"))?)?;
        if let Some(part) = UNSUPPORTED_PARTS.iter().find(|part| folder.join(part).has_contents()) {
            bail!("the package has {part}/, which is not supported");
        }
        Ok(Self { folder, settings })
    }

    /// The problem, with its validator built. Its time limit is the usual one if none is stated.
    pub fn task(&self) -> Result<Task> {
        let mut task = Task::new(&self.name()?, Kind::Package);
        task.rules.time_limit = self.time_limit()?.unwrap_or(task.rules.time_limit);
        task.rules.memory_limit = self.settings.memory_limit()?;
        task.output_limit = task.output_limit.max(self.settings.output_limit()?.unwrap_or(0));
        task.flags = self.settings.flags.clone();
        if self.settings.is("interactive") {
            task.interactor = self.validator()?;
        } else {
            task.checker = self.validator()?;
        }
        Ok(task)
    }

    fn name(&self) -> Result<String> {
        let path = std::path::absolute(&self.folder.name)?;
        let path = path.canonicalize().unwrap_or(path);
        Ok(path.file_stem().unwrap_or_default().display().to_string())
    }

    fn validator(&self) -> Result<Option<JuryProgram>> {
        let is_legacy = self.settings.version == Version::Legacy;
        let folder =
            self.folder.join(if is_legacy { "output_validators" } else { "output_validator" });
        let is_custom = self.settings.is("custom") || self.settings.is("interactive");
        if !is_custom && !folder.has_contents() {
            return Ok(None);
        }
        ensure!(
            is_custom || !is_legacy,
            "the package has output_validators/, but no `validation: custom`"
        );
        let files = folder.walk().context("the package lacks its output validator")?.files;
        let is_script =
            |file: &NamedPath| file.real.ends_with("build") || file.real.ends_with("run");
        ensure!(
            !files.iter().any(is_script),
            "a validator with a build or run script is not supported"
        );
        let mut validator = JuryProgram::build("output validator", folder, Convention::Icpc)?;
        validator.limits.cpu = self.settings.validation_time()?.unwrap_or(validator.limits.cpu);
        Ok(Some(validator))
    }

    /// From `problem.yaml`, or else from where DOMjudge has it.
    pub fn time_limit(&self) -> Result<Option<Duration>> {
        if let Some(limit) = self.settings.time_limit()? {
            return Ok(Some(limit));
        }
        let ini = self.text_of("domjudge-problem.ini")?.unwrap_or_default();
        let in_ini = ini.lines().find_map(|line| line.trim().strip_prefix("timelimit"));
        let in_ini = in_ini.map(|value| value.trim_matches([' ', '=', '"', '\'']).to_owned());
        let Some(text) = self.text_of(".timelimit")?.or(in_ini) else { return Ok(None) };
        let seconds =
            text.trim().parse().with_context(|| format!("the time limit {text:?} is no number"))?;
        settings::seconds(seconds).map(Some)
    }

    fn text_of(&self, name: &str) -> Result<Option<String>> {
        let file = self.folder.join(name);
        if !file.real.exists() {
            return Ok(None);
        }
        Ok(Some(String::from_utf8_lossy(&file.read_decoded()?).into_owned()))
    }
}
