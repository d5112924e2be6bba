//! The problem being judged: one of the project's, a package, or one that the user has only cases for.

use crate::jury::JuryProgram;
use anyhow::Result;
use compare::{Comparison, Spacing};
use problems::{Problem, Rules};

pub struct Task {
    pub name: String,
    pub kind: Kind,
    pub rules: Rules,
    /// Whether slow runtimes get more than the time limit. They do unless the user has given it.
    pub has_allowances: bool,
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

/// What the user lets pass, on top of what the problem does.
#[derive(Clone, Copy, Default)]
pub struct Leniency {
    pub tolerance: Option<f64>,
    pub ignores_case: bool,
    pub ignores_spacing: bool,
}

impl Task {
    pub fn new(name: &str, kind: Kind) -> Self {
        Self {
            name: name.into(),
            kind,
            rules: if let Kind::Ours(problem) = kind { problem.rules } else { Rules::USUAL },
            has_allowances: true,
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

    pub fn input_file(&self) -> String {
        format!("{}.in", self.name)
    }

    pub fn output_file(&self) -> String {
        format!("{}.out", self.name)
    }
}
