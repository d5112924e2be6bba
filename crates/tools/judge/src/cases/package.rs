//! A problem in the ICPC package format, `legacy` or `2025-09`.

use super::{Case, Suite, decoded};
use crate::archive::{origin, sole_folder};
use crate::check::{Convention, Juror};
use crate::listing::{has_ending, leftovers};
use crate::show;
use crate::task::{Kind, Task};
use anyhow::{Context, Result, bail, ensure};
use problems::fixtures::Fixture;
use std::path::{Path, PathBuf};
use std::time::Duration;
use yaml_rust2::{Yaml, YamlLoader};

/// The words that `type` and `validation` may have.
const SUPPORTED: [&str; 4] = ["pass-fail", "interactive", "default", "custom"];
const UNSUPPORTED_PARTS: [&str; 3] = ["include", "graders", "static_validator"];
const FLAG_KEYS: [&str; 2] = ["output_validator_flags", "output_validator_args"];

pub struct Package {
    pub folder: PathBuf,
    settings: Yaml,
    is_legacy: bool,
}

impl Package {
    /// The folder that has `problem.yaml`, if this is a package.
    pub fn locate(path: &Path) -> Option<PathBuf> {
        [path.into()]
            .into_iter()
            .chain(sole_folder(path))
            .find(|folder| folder.join("problem.yaml").is_file())
    }

    /// Refuses a package that would be misjudged.
    pub fn open(folder: PathBuf) -> Result<Self> {
        let settings = yaml(&folder.join("problem.yaml"))?;
        let version = words(&settings["problem_format_version"]).join(" ");
        let is_legacy = ["", "legacy", "legacy-icpc"].contains(&&*version);
        ensure!(
            is_legacy || version == "2025-09",
            "the package format {version:?} is not supported"
        );
        let package = Self { folder, settings, is_legacy };
        if let Some(kind) = package.kinds().iter().find(|kind| !SUPPORTED.contains(&kind.as_str()))
        {
            bail!("the package is of the kind {kind:?}, which is not supported");
        }
        let has = |part: &&&str| {
            checkout::inside(&package.folder.join(part)).is_ok_and(|all| !all.is_empty())
        };
        if let Some(part) = UNSUPPORTED_PARTS.iter().find(has) {
            bail!("the package has {part}/, which is not supported");
        }
        let constants = package.settings["constants"].as_hash();
        ensure!(
            constants.is_none_or(|all| all.is_empty()),
            "the package has constants, which are not supported"
        );
        Ok(package)
    }

    /// The problem, with its validator built. Its time limit is the usual one if none is stated.
    pub fn task(&self) -> Result<Task> {
        let path = std::path::absolute(origin(&self.folder))?;
        let name = path
            .canonicalize()
            .unwrap_or(path)
            .file_stem()
            .unwrap_or_default()
            .display()
            .to_string();
        let mut task = Task::new(&name, Kind::Package);
        task.rules.time_limit = self.time_limit()?.unwrap_or(task.rules.time_limit);
        task.rules.memory_limit = self.limit("memory")?.map_or(2048, |size| size.ceil() as u32);
        task.output_limit =
            task.output_limit.max(self.limit("output")?.unwrap_or(0.0).ceil() as u32);
        task.flags = words(&self.settings["validator_flags"]);

        let is = |kind: &str| self.kinds().iter().any(|own| own == kind);
        let validator =
            self.folder.join(if self.is_legacy { "output_validators" } else { "output_validator" });
        let (is_custom, is_there) = (
            is("custom") || is("interactive"),
            checkout::inside(&validator).is_ok_and(|all| !all.is_empty()),
        );
        ensure!(
            is_custom || !is_there || !self.is_legacy,
            "the package has output_validators/, but no `validation: custom`"
        );
        if is_custom || is_there {
            let files =
                checkout::walk(&validator).context("the package lacks its output validator")?.files;
            let is_scripted =
                files.iter().any(|file| file.ends_with("build") || file.ends_with("run"));
            ensure!(!is_scripted, "a validator with a build or run script is not supported");
            let mut juror = Juror::new("output validator", &validator, Convention::Icpc)?;
            juror.limits.cpu = seconds(self.limit("validation_time")?)?.unwrap_or(juror.limits.cpu);
            *(if is("interactive") { &mut task.interactor } else { &mut task.checker }) =
                Some(juror);
        }
        Ok(task)
    }

    /// From `problem.yaml`, or else from where DOMjudge has it.
    pub fn time_limit(&self) -> Result<Option<Duration>> {
        let read = |name: &str| {
            let path = Some(self.folder.join(name)).filter(|path| path.exists());
            anyhow::Ok(
                path.map(|path| decoded(&path))
                    .transpose()?
                    .map(|text| String::from_utf8_lossy(&text).into_owned()),
            )
        };
        let in_ini = read("domjudge-problem.ini")?.and_then(|ini| {
            let value = ini.lines().find_map(|line| line.trim().strip_prefix("timelimit"))?;
            Some(value.trim_matches([' ', '=', '"', '\'']).to_owned())
        });
        let parse = |text: String| {
            text.trim().parse().with_context(|| format!("the time limit {text:?} is no number"))
        };
        seconds(
            self.limit("time_limit")?.or(read(".timelimit")?.or(in_ini).map(parse).transpose()?),
        )
    }

    /// The time limit that the format derives from the time of the slowest accepted submission.
    pub fn derived_time_limit(&self, slowest: Duration) -> Result<Duration> {
        let stated = number(&self.settings["limits"]["time_multipliers"]["ac_to_time_limit"])?;
        let factor = stated.or(self.limit("time_multiplier")?).unwrap_or(if self.is_legacy {
            5.0
        } else {
            2.0
        });
        let step = self.limit("time_resolution")?.unwrap_or(1.0);
        Ok(Duration::try_from_secs_f64(
            (slowest.as_secs_f64() * factor / step).ceil().max(1.0) * step,
        )?)
    }

    /// The cases in `data/sample` and `data/secret`.
    pub fn suite(&self, task: &Task) -> Result<Suite> {
        let (data, mut suite) = (self.folder.join("data"), Suite::default());
        for group in
            ["sample", "secret"].map(|group| data.join(group)).iter().filter(|group| group.exists())
        {
            let walk = checkout::walk(group)?;
            let mut used = walk.files.clone();
            used.retain(|file| has_ending(file, &["in", "yaml", "desc", "hint", "interaction"]));
            for input in walk.files.iter().filter(|file| file.extension() == Some("in".as_ref())) {
                let name = input.strip_prefix(&data)?.with_extension("").display().to_string();
                ensure!(
                    !input.with_extension("files").exists(),
                    "the case {name:?} has files, which is not supported"
                );
                let answers = Vec::from_iter(
                    Some(input.with_extension("ans")).filter(|answer| answer.exists()),
                );
                let flags = self.flags(input)?.map(|own| [&task.flags[..], &own].concat());
                used.extend(answers.clone());
                let fixture = Fixture { name, input: input.clone(), answers, ..Fixture::default() };
                suite.cases.push(Case { fixture, flags, held: None });
            }
            suite.notes.extend(leftovers(
                group,
                &walk,
                &used,
                "a package's case is X.in with X.ans",
            ));
        }
        Ok(suite)
    }

    /// Those of the case itself, or of the nearest group above it that has any.
    fn flags(&self, input: &Path) -> Result<Option<Vec<String>>> {
        let groups = input.ancestors().skip(1).take_while(|&folder| folder != self.folder);
        let files = groups
            .flat_map(|folder| ["test_group.yaml", "testdata.yaml"].map(|name| folder.join(name)));
        let mut flags = None;
        for file in
            [input.with_extension("yaml")].into_iter().chain(files).filter(|file| file.exists())
        {
            let settings = yaml(&file)?;
            ensure!(
                words(&settings["args"]).is_empty(),
                "{} has args, which are not supported",
                show::path(&file)
            );
            flags = flags.or(FLAG_KEYS
                .iter()
                .map(|&key| &settings[key])
                .find(|own| !own.is_badvalue())
                .map(words));
        }
        Ok(flags)
    }

    fn kinds(&self) -> Vec<String> {
        [words(&self.settings["type"]), words(&self.settings["validation"])].concat()
    }

    fn limit(&self, name: &str) -> Result<Option<f64>> {
        number(&self.settings["limits"][name])
            .with_context(|| format!("limits.{name} in problem.yaml is wrong"))
    }
}

fn seconds(seconds: Option<f64>) -> Result<Option<Duration>> {
    ensure!(seconds.is_none_or(|seconds| seconds > 0.0), "a time limit is above zero");
    Ok(seconds.map(Duration::try_from_secs_f64).transpose()?)
}

fn yaml(path: &Path) -> Result<Yaml> {
    let documents = YamlLoader::load_from_str(&String::from_utf8_lossy(&decoded(path)?));
    let first =
        documents.with_context(|| format!("cannot read {}", show::path(path)))?.into_iter().next();
    let first = first.unwrap_or(Yaml::Null);
    ensure!(
        matches!(first, Yaml::Hash(_) | Yaml::Null | Yaml::BadValue),
        "{} is not a list of settings",
        show::path(path)
    );
    Ok(first)
}

/// The words of a text, or the items of a list.
fn words(value: &Yaml) -> Vec<String> {
    let item = |value: &Yaml| match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        Yaml::Boolean(truth) => Some(truth.to_string()),
        _ => None,
    };
    match value {
        Yaml::Array(items) => items.iter().filter_map(item).collect(),
        _ => item(value).unwrap_or_default().split_whitespace().map(String::from).collect(),
    }
}

fn number(value: &Yaml) -> Result<Option<f64>> {
    let Some(text) = Some(words(value).join(" ")).filter(|text| !text.is_empty()) else {
        return Ok(None);
    };
    let number = problems::compare::decimal(text.as_bytes()).filter(|&number| number > 0.0);
    number.map(Some).with_context(|| format!("{text:?} is no number above zero"))
}
