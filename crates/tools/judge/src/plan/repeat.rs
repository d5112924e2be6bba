//! The command that runs just one case again.

use super::shared::Plan;
use crate::grade::Solution;
use crate::run::Io;
use crate::task::{Kind, Task};
use itertools::Itertools;
use std::ffi::{OsStr, OsString};
use std::path::Path;

impl Plan {
    /// Returns the command line that judges one case again.
    pub fn repeating(&self, task: &Task, fixtures: Option<&Path>, case: &str, io: Io) -> String {
        let mut arguments = common::called("judge");
        if matches!(task.kind, Kind::Ours(_) | Kind::Named) {
            arguments.push(task.name.clone().into());
        }
        if let Some(package) = &self.solutions.package {
            arguments.push(unmistakable(&package.word));
        }
        if let Solution::Source(source) = &self.solution {
            arguments.push(unmistakable(&source.path.name));
        }
        arguments.extend(self.options.to_repeat.clone());
        if let Some(fixtures) = fixtures {
            arguments.extend(option_arguments("fixtures", fixtures.as_os_str()));
        }
        arguments.extend(option_arguments("case", case.as_ref()));
        if self.options.io.is_some() || !self.solution.is_users() {
            arguments.extend(option_arguments("io", io.name().as_ref()));
        }
        arguments.iter().map(|word| common::shell_word(word)).join(" ")
    }
}

/// An option with its value, which must not be taken for another option.
pub fn option_arguments(name: &str, value: &OsStr) -> Vec<OsString> {
    let option = OsString::from(format!("--{name}"));
    if looks_like_option(value) {
        return vec![[&option, value].join(OsStr::new("="))];
    }
    vec![option, value.into()]
}

/// A path that can be taken neither for an option nor for a problem's name.
fn unmistakable(path: &Path) -> OsString {
    let is_mistakable = path.is_dir() || looks_like_option(path.as_os_str());
    if is_mistakable && !path.starts_with(".") {
        return Path::new(".").join(path).into();
    }
    path.into()
}

fn looks_like_option(word: &OsStr) -> bool {
    word.as_encoded_bytes().starts_with(b"-")
}
