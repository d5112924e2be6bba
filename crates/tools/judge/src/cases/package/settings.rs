//! What `problem.yaml` says.

use super::yaml::{number, words};
use anyhow::{Context, Result, bail, ensure};
use std::time::Duration;
use yaml_rust2::Yaml;

/// The words that `type` and `validation` may have.
const SUPPORTED_KINDS: [&str; 4] = ["pass-fail", "interactive", "default", "custom"];
const USUAL_MEGABYTES: u32 = 2048;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Version {
    Legacy,
    /// `2025-09`.
    Current,
}

pub struct Settings {
    pub version: Version,
    kinds: Vec<String>,
    /// For the validator, on every case.
    pub flags: Vec<String>,
    limits: Yaml,
}

impl Settings {
    /// Refuses a problem that would be misjudged.
    pub fn new(yaml: &Yaml) -> Result<Self> {
        let version = match words(&yaml["problem_format_version"]).join(" ").as_str() {
            "" | "legacy" | "legacy-icpc" => Version::Legacy,
            "2025-09" => Version::Current,
            other => bail!("the package format {other:?} is not supported"),
        };
        let kinds = [words(&yaml["type"]), words(&yaml["validation"])].concat();
        if let Some(kind) = kinds.iter().find(|kind| !SUPPORTED_KINDS.contains(&kind.as_str())) {
            bail!("the package is of the kind {kind:?}, which is not supported");
        }
        let has_constants = yaml["constants"].as_hash().is_some_and(|all| !all.is_empty());
        ensure!(!has_constants, "the package has constants, which are not supported");
        Ok(Self {
            version,
            kinds,
            flags: words(&yaml["validator_flags"]),
            limits: yaml["limits"].clone(),
        })
    }

    pub fn is(&self, kind: &str) -> bool {
        self.kinds.iter().any(|own| own == kind)
    }

    pub fn time_limit(&self) -> Result<Option<Duration>> {
        self.limit("time_limit")?.map(seconds).transpose()
    }

    pub fn validation_time(&self) -> Result<Option<Duration>> {
        self.limit("validation_time")?.map(seconds).transpose()
    }

    /// In MB.
    pub fn memory_limit(&self) -> Result<u32> {
        Ok(self.megabytes("memory")?.unwrap_or(USUAL_MEGABYTES))
    }

    /// In MB.
    pub fn output_limit(&self) -> Result<Option<u32>> {
        self.megabytes("output")
    }

    /// The time limit that the format derives from the time of the slowest accepted submission.
    pub fn derived_time_limit(&self, slowest: Duration) -> Result<Duration> {
        let usual_factor = if self.version == Version::Legacy { 5.0 } else { 2.0 };
        let stated = number(&self.limits["time_multipliers"]["ac_to_time_limit"])?;
        let factor = stated.or(self.limit("time_multiplier")?).unwrap_or(usual_factor);
        let step = self.limit("time_resolution")?.unwrap_or(1.0);
        let steps = (slowest.as_secs_f64() * factor / step).ceil().max(1.0);
        seconds(steps * step)
    }

    fn megabytes(&self, name: &str) -> Result<Option<u32>> {
        Ok(self.limit(name)?.map(|size| size.ceil() as u32))
    }

    fn limit(&self, name: &str) -> Result<Option<f64>> {
        number(&self.limits[name])
            .with_context(|| format!("limits.{name} in problem.yaml is wrong"))
    }
}

pub fn seconds(seconds: f64) -> Result<Duration> {
    ensure!(seconds > 0.0, "a time limit is above zero");
    Ok(Duration::try_from_secs_f64(seconds)?)
}

#[cfg(test)]
mod tests {
    use super::super::yaml::parse;
    use super::*;

    fn settings(text: &str) -> Result<Settings> {
        Settings::new(&parse(text)?)
    }

    #[test]
    fn an_empty_file_is_a_legacy_problem_with_the_usual_limits() -> Result<()> {
        let empty = settings("")?;
        assert_eq!(empty.version, Version::Legacy);
        assert_eq!((empty.time_limit()?, empty.memory_limit()?), (None, 2048));
        Ok(())
    }

    #[test]
    fn limits_kinds_and_flags_are_read_in_each_spelling() -> Result<()> {
        let current = settings(
            "problem_format_version: 2025-09\ntype: [pass-fail, interactive]\nlimits: {time_limit: 0.5, memory: '99.5'}",
        )?;
        assert!(current.is("interactive") && !current.is("custom"));
        assert_eq!(current.time_limit()?, Some(Duration::from_millis(500)));
        assert_eq!(current.memory_limit()?, 100);
        let legacy =
            settings("validation: custom interactive\nvalidator_flags: float_tolerance 1e-6")?;
        assert!(legacy.is("interactive") && legacy.is("custom"));
        assert_eq!(legacy.flags, ["float_tolerance", "1e-6"]);
        Ok(())
    }

    #[test]
    fn a_time_limit_is_derived_as_each_version_says() -> Result<()> {
        for (text, milliseconds) in [
            ("", 3000),
            ("problem_format_version: 2025-09", 1000),
            ("limits: {time_multiplier: 10}", 5000),
            ("limits: {time_multipliers: {ac_to_time_limit: 3}, time_resolution: 0.25}", 1500),
        ] {
            let limit = settings(text)?.derived_time_limit(Duration::from_millis(450))?;
            assert_eq!(limit, Duration::from_millis(milliseconds), "{text}");
        }
        Ok(())
    }
}
