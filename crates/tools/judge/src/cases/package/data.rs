//! A package's test cases.

use super::{Package, yaml};
use crate::cases::{Suite, TestCase, lost_cases};
use crate::files::{NamedPath, has_ending};
use crate::model::Note;
use anyhow::{Context, Result, ensure};

const FLAG_KEYS: [&str; 2] = ["output_validator_flags", "output_validator_args"];
const GROUP_FILES: [&str; 2] = ["test_group.yaml", "testdata.yaml"];
/// The keys of a case or a group that are applied, and those that bear on no verdict.
const KEYS: &str = "output_validator_flags output_validator_args args description hint \
    full_feedback input_validator_flags input_validator_args input_visualizer_args \
    output_visualizer_args on_reject grading grader_flags accept_score reject_score range scoring \
    max_score score_aggregation require_pass";
/// With these flags, the format's grader accepts a submission that fails some case.
const FORGIVING_FLAGS: [&str; 3] = ["ignore_sample", "accept_if_any_accepted", "always_accept"];
/// The endings of files that may lie beside a case, and that bear on no verdict.
const COMPANIONS: [&str; 9] =
    ["yaml", "desc", "hint", "interaction", "png", "jpg", "jpeg", "svg", "pdf"];

impl Package {
    /// The cases in `data/sample` and `data/secret`.
    pub fn suite(&self) -> Result<Suite> {
        let mut suite = Suite::default();
        let data = self.folder.join("data");
        let entries = data.inside().unwrap_or_default();
        for group in ["sample", "secret"].map(|group| data.join(group)) {
            if group.real.exists() {
                self.add_group(&group, &mut suite)?;
            } else if entries.iter().any(|entry| entry.real == group.real) {
                suite.lost.push(format!("{group} (it cannot be opened)"));
            }
        }
        Ok(suite)
    }

    fn add_group(&self, group: &NamedPath, suite: &mut Suite) -> Result<()> {
        let listing = group.walk()?;
        for file in &listing.files {
            if file.real.extension() == Some("in".as_ref()) {
                let case = self.case(file, &mut suite.notes)?;
                suite.cases.push(case);
            }
        }
        let companions = listing.files.iter().filter(|file| has_ending(&file.real, &COMPANIONS));
        let used = suite.cases.iter().flat_map(TestCase::files).chain(companions);
        suite.notes.extend(listing.leftovers(group, used, "a package's case is X.in with X.ans"));
        suite.lost.extend(lost_cases(&listing));
        Ok(())
    }

    fn case(&self, input: &NamedPath, notes: &mut Vec<Note>) -> Result<TestCase> {
        let name = input.name_in(&self.folder.name.join("data")).with_extension("");
        let name = name.display().to_string();
        let has_files = input.real.with_extension("files").exists();
        ensure!(
            !has_files,
            "the case {name:?} has files, which is not supported; a case is X.in with X.ans"
        );
        let mut answers = vec![input.with_extension("ans")];
        answers.retain(|answer| answer.real.exists());
        let flags =
            self.own_flags(input, notes)?.map(|own| [&self.settings.flags[..], &own].concat());
        let is_public = name.starts_with("sample/");
        Ok(TestCase {
            name,
            is_public,
            input: input.clone(),
            answers,
            flags,
            ..TestCase::default()
        })
    }

    /// The flags of the case itself, or of the nearest group above it that has any.
    fn own_flags(&self, input: &NamedPath, notes: &mut Vec<Note>) -> Result<Option<Vec<String>>> {
        let mut files = vec![input.with_extension("yaml")];
        for group in input.real.ancestors().skip(1).take_while(|&group| group != self.folder.real) {
            files.extend(GROUP_FILES.map(|name| self.folder.below(&group.join(name))));
        }
        let mut flags = None;
        for file in files.iter().filter(|file| file.real.exists()) {
            let settings = yaml::read(file)?;
            ensure!(
                yaml::words(&settings["args"]).is_empty(),
                "{file} has args, which are not supported; a solution gets only its input"
            );
            for key in yaml::unknown_keys(&settings, KEYS) {
                notes.push(Note::Warning(format!(
                    "{file} has {key}, which is not applied; a validator's flags are output_validator_args"
                )));
            }
            for flag in yaml::words(&settings["grader_flags"]) {
                if FORGIVING_FLAGS.contains(&flag.as_str()) {
                    notes.push(Note::Warning(format!(
                        "{file} has {flag} in grader_flags, which is not applied; every case counts here"
                    )));
                }
            }
            let stated = FLAG_KEYS.iter().map(|&key| &settings[key]).find(|own| !own.is_badvalue());
            let stated = stated
                .map(yaml::flags)
                .transpose()
                .with_context(|| format!("cannot read {file}"))?;
            flags = flags.or(stated);
        }
        Ok(flags)
    }
}
