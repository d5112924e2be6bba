//! The command that runs just one case again.

use super::call::Call;
use crate::build::Solution;
use crate::run::Io;
use crate::show;
use crate::task::{Kind, Task};
use itertools::Itertools;
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// The options that bear on a verdict.
const FLAGS: [&str; 3] = ["sanitize", "ignore-case", "ignore-spacing"];
const VALUES: [&str; 9] = [
    "cmd",
    "submission",
    "compiler",
    "runner",
    "time-limit",
    "memory-limit",
    "tolerance",
    "checker",
    "interactor",
];

impl Call<'_> {
    /// The case is in `saved`, or else where this call found it.
    pub fn repeating(&self, task: &Task, saved: Option<&Path>, case: &str, io: Io) -> String {
        // A name that starts with `-` must not be taken for an option, nor any folder for a problem.
        let safe = |path: &Path| match path.is_dir()
            || path.as_os_str().as_encoded_bytes().starts_with(b"-")
        {
            true if !path.starts_with(".") => Path::new(".").join(path).into_os_string(),
            _ => path.into(),
        };
        let given = |name: &str| {
            self.matches.try_get_raw(name).ok().flatten().and_then(|mut values| values.next())
        };
        let mut words = checkout::called("judge");
        words.extend(
            matches!(task.kind, Kind::Ours(_) | Kind::Named).then(|| task.name.clone().into()),
        );
        words.extend(self.subjects.package.iter().map(|(named, _)| safe(named)));
        if let Solution::Source(source) = &self.solution {
            words.push(safe(&source.path));
        }
        words.extend(
            FLAGS.iter().filter(|name| self.flag(name)).map(|name| format!("--{name}").into()),
        );
        let way =
            (given("io").is_some() || !self.solution.is_users()).then(|| OsString::from(io.name()));
        let places = [
            ("fixtures", saved.map(Path::as_os_str).or(given("fixtures"))),
            ("case", Some(case.as_ref())),
            ("io", way.as_deref()),
        ];
        for (name, value) in VALUES.map(|name| (name, given(name))).into_iter().chain(places) {
            let option = OsString::from(format!("--{name}"));
            match value {
                Some(value) if value.as_encoded_bytes().starts_with(b"-") => {
                    words.push([&option, value].join(OsStr::new("=")))
                }
                Some(value) => words.extend([option, value.into()]),
                None => {}
            }
        }
        words.iter().map(|word| show::shell_word(word.as_encoded_bytes())).join(" ")
    }
}
