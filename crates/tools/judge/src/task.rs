//! The problem being judged: one of the project's, or one that the user has only cases for.

use problems::{Problem, Rules, Spacing};
use std::time::Duration;

const DEFAULT_RULES: Rules = Rules {
    time_limit: Duration::from_secs(2),
    memory_limit: 256,
    spacing: Spacing::Tokens,
    wants_files: false,
    macros: &[],
};

pub struct Task {
    pub name: String,
    pub rules: Rules,
    pub problem: Option<&'static Problem>,
}

impl Task {
    pub fn named(name: &str) -> Self {
        let problem = problems::find(name);
        Self {
            name: name.into(),
            rules: problem.map_or(DEFAULT_RULES, |problem| problem.rules),
            problem,
        }
    }

    pub fn input_file(&self) -> String {
        format!("{}.in", self.name)
    }

    pub fn output_file(&self) -> String {
        format!("{}.out", self.name)
    }
}
