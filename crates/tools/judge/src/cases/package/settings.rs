//! What `problem.yaml` says.

use super::yaml::{flags, number, unknown_keys, words};
use crate::model::Note;
use anyhow::{Context, Result, bail, ensure};
use std::time::Duration;
use yaml_rust2::Yaml;

/// The words that `type` and `validation` may have.
const SUPPORTED_KINDS: [&str; 5] = ["pass-fail", "scoring", "interactive", "default", "custom"];
const USUAL_MEGABYTES: u32 = 2048;
const LONGEST_SECONDS: f64 = 1e9;

/// The keys that are applied, and those that bear on no verdict.
const KEYS: &str = "problem_format_version type validation validator_flags limits constants \
    name uuid version credits author source source_url license rights_owner embargo_until \
    keywords languages allow_file_writing scoring grading";
const APPLIED_LIMITS: &str =
    "time_limit memory output validation_time time_multiplier time_multipliers time_resolution";
/// This key only guides those who choose a time limit.
const SAFETY_MARGIN: &str = "time_safety_margin";
const MULTIPLIERS: &str = "ac_to_time_limit time_limit_to_tle";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Version {
    Legacy,
    /// `2025-09`, which was first called `2023-07-draft`.
    Current,
}

pub struct Settings {
    pub version: Version,
    kinds: Vec<String>,
    /// The validator's flags on every case.
    pub flags: Vec<String>,
    limits: Yaml,
    /// A warning for each setting that is not applied.
    pub notes: Vec<Note>,
}

impl Settings {
    /// Reads the settings. It fails if the problem has a feature that the judge lacks, and would so
    /// misjudge.
    pub fn new(yaml: &Yaml) -> Result<Self> {
        let version = match words(&yaml["problem_format_version"]).join(" ").as_str() {
            "" | "legacy" | "legacy-icpc" => Version::Legacy,
            "2025-09" | "2023-07" | "2023-07-draft" => Version::Current,
            other => bail!(
                "the package format {other:?} is not supported; the formats are legacy, 2023-07-draft and 2025-09"
            ),
        };
        let kinds = [words(&yaml["type"]), words(&yaml["validation"])].concat();
        if let Some(kind) = kinds.iter().find(|kind| !SUPPORTED_KINDS.contains(&kind.as_str())) {
            bail!(
                "the package is of the kind {kind:?}, which is not supported; \
                 the kinds are pass-fail, scoring and interactive, with a validator that accepts or rejects"
            );
        }
        let has_constants = yaml["constants"].as_hash().is_some_and(|all| !all.is_empty());
        ensure!(
            !has_constants,
            "the package has constants, which are not supported; write their values out"
        );
        let limits = yaml["limits"].clone();
        ensure!(
            matches!(limits, Yaml::Hash(_) | Yaml::Null | Yaml::BadValue),
            "limits in problem.yaml must name each limit, as in `limits: {{memory: 256}}`"
        );
        let mut notes = unapplied(yaml);
        if kinds.iter().any(|kind| kind == "scoring") {
            let remark =
                "this is a scoring problem: each case gets a verdict, but no score is worked out";
            notes.push(Note::Remark(remark.into()));
        }
        Ok(Self { version, kinds, flags: flags(&yaml["validator_flags"])?, limits, notes })
    }

    pub fn is(&self, kind: &str) -> bool {
        self.kinds.iter().any(|own| own == kind)
    }

    pub fn time_limit(&self) -> Result<Option<Duration>> {
        self.duration("time_limit")
    }

    pub fn validation_time(&self) -> Result<Option<Duration>> {
        self.duration("validation_time")
    }

    /// The memory limit in MB.
    pub fn memory_limit(&self) -> Result<u32> {
        Ok(self.megabytes("memory")?.unwrap_or(USUAL_MEGABYTES))
    }

    /// The output limit in MB.
    pub fn output_limit(&self) -> Result<Option<u32>> {
        self.megabytes("output")
    }

    /// The time limit that the format derives from the time of the slowest submission that counts.
    pub fn derived_time_limit(&self, slowest: Duration) -> Result<Duration> {
        let usual_factor = if self.version == Version::Legacy { 5.0 } else { 2.0 };
        let stated = number(&self.limits["time_multipliers"]["ac_to_time_limit"])?;
        let factor = stated.or(self.limit("time_multiplier")?).unwrap_or(usual_factor);
        let step = self.limit("time_resolution")?.unwrap_or(1.0);
        let steps = (slowest.as_secs_f64() * factor / step).ceil().max(1.0);
        seconds(steps * step)
    }

    fn duration(&self, name: &str) -> Result<Option<Duration>> {
        self.limit(name)?.map(seconds).transpose().with_context(|| wrong(name))
    }

    fn megabytes(&self, name: &str) -> Result<Option<u32>> {
        let Some(size) = self.limit(name)? else { return Ok(None) };
        ensure!(size <= f64::from(u32::MAX), "{}: it is too large", wrong(name));
        Ok(Some(size.ceil() as u32))
    }

    fn limit(&self, name: &str) -> Result<Option<f64>> {
        number(&self.limits[name]).with_context(|| wrong(name))
    }
}

fn wrong(limit: &str) -> String {
    format!("limits.{limit} in problem.yaml is wrong")
}

/// A warning for each key that might have been meant to change a verdict.
fn unapplied(yaml: &Yaml) -> Vec<Note> {
    let limits = &yaml["limits"];
    let mut keys = unknown_keys(yaml, KEYS);
    let in_limits =
        unknown_keys(limits, APPLIED_LIMITS).into_iter().filter(|key| key != SAFETY_MARGIN);
    keys.extend(in_limits.map(|key| format!("limits.{key}")));
    let multipliers = unknown_keys(&limits["time_multipliers"], MULTIPLIERS);
    keys.extend(multipliers.iter().map(|key| format!("limits.time_multipliers.{key}")));
    let warning = |key| {
        Note::Warning(format!(
            "problem.yaml has {key}, which is not applied; \
             the limits that are read include limits.time_limit, limits.memory and limits.output"
        ))
    };
    keys.into_iter().map(warning).collect()
}

pub fn seconds(seconds: f64) -> Result<Duration> {
    ensure!(seconds > 0.0, "a time limit is above zero");
    ensure!(seconds <= LONGEST_SECONDS, "a time limit of {seconds:e} seconds is too long");
    Ok(Duration::from_secs_f64(seconds))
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
    fn each_key_that_is_not_applied_gets_a_warning() -> Result<()> {
        let known = "name: a\nlimits: {memory: 1, time_safety_margin: 2}";
        assert_eq!(settings(known)?.notes, []);
        for (text, key) in [
            ("limits: {memory_limit: 64}", "limits.memory_limit"),
            ("limits: {code: 1}", "limits.code"),
            ("limits: {time_multipliers: {ac: 1}}", "limits.time_multipliers.ac"),
            ("time_limit: 1", "time_limit"),
        ] {
            let notes = settings(text)?.notes;
            let opening = format!("problem.yaml has {key},");
            assert!(matches!(&notes[..], [Note::Warning(text)] if text.starts_with(&opening)));
        }
        Ok(())
    }

    #[test]
    fn a_number_that_is_too_large_is_an_error() -> Result<()> {
        let huge = settings("limits: {time_limit: 1e19, memory: 1e19, time_multiplier: 1e300}")?;
        assert!(huge.time_limit().is_err() && huge.memory_limit().is_err());
        assert!(huge.derived_time_limit(Duration::from_secs(1)).is_err());
        assert!(settings("limits: 5").is_err());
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
