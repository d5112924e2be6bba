//! The problem being judged: one of the project's, a package, or one that the user has only cases for.

use crate::compile::{BuildSettings, Toolchain};
use crate::jury::JuryProgram;
use crate::run::IoFiles;
use anyhow::Result;
use common::ONLINE_JUDGE;
use compare::{Comparison, Spacing};
use problems::{Problem, Rules};
use std::time::Duration;

pub struct Task {
    pub name: String,
    pub kind: Kind,
    pub rules: Rules,
    /// The files that a solution may use in place of the streams.
    pub files: IoFiles,
    /// The macros that the problem's judge defines.
    pub macros: Vec<&'static str>,
    /// Whether slow runtimes get more than the time limit. They do unless the user has given it.
    pub has_allowances: bool,
    /// The time limit that the user has replaced, if the problem states one.
    pub replaced_time_limit: Option<Duration>,
    /// The limit on the output, in MB. A long answer raises it.
    pub output_limit: u32,
    /// A package's flags for its validator, where a case has none of its own.
    pub flags: Vec<String>,
    pub leniency: Leniency,
    pub checker: Option<JuryProgram>,
    pub interactor: Option<JuryProgram>,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Ours(&'static Problem),
    Package,
    Named,
    /// The user has given no name, so the judge has made one up.
    Unnamed,
}

/// The differences from the answer that the user allows, on top of those that the problem does.
#[derive(Clone, Copy, Default)]
pub struct Leniency {
    pub tolerance: Option<f64>,
    pub ignores_case: bool,
    pub ignores_spacing: bool,
}

impl Task {
    pub fn new(name: &str, kind: Kind) -> Self {
        let rules = if let Kind::Ours(problem) = kind { problem.rules } else { Rules::USUAL };
        // Neither Kattis's tools nor DOMjudge define it.
        let online = (!matches!(kind, Kind::Package)).then_some(ONLINE_JUDGE);
        Self {
            name: name.into(),
            kind,
            rules,
            files: IoFiles::of(name),
            macros: online.into_iter().chain(rules.macros.iter().copied()).collect(),
            has_allowances: true,
            replaced_time_limit: None,
            output_limit: 16,
            flags: Vec::new(),
            leniency: Leniency::default(),
            checker: None,
            interactor: None,
        }
    }

    pub fn problem(&self) -> Option<&'static Problem> {
        if let Kind::Ours(problem) = self.kind { Some(problem) } else { None }
    }

    /// Whether a program gives the verdicts, so that a case needs no answer.
    pub fn has_jury(&self) -> bool {
        self.checker.is_some() || self.interactor.is_some()
    }

    /// How tokens are compared in a case that has these flags.
    pub fn comparison(&self, flags: &[String]) -> Result<Comparison> {
        let spacing = self.rules.spacing;
        let ignores_case = matches!(self.kind, Kind::Package);
        let own = Comparison { spacing, ignores_case, absolute: None, relative: None };
        let mut comparison = own.with_flags(if self.has_jury() { &[] } else { flags })?;
        comparison.ignores_case |= self.leniency.ignores_case;
        if self.leniency.ignores_spacing {
            comparison.spacing = Spacing::Tokens;
        }
        Ok(self.leniency.tolerance.map_or(comparison, |tolerance| comparison.within(tolerance)))
    }

    /// Returns the settings for building a solution of this problem with this toolchain.
    pub fn build_settings<'a>(&'a self, toolchain: &'a Toolchain) -> BuildSettings<'a> {
        BuildSettings { toolchain, macros: &self.macros, files: &self.files }
    }
}
