//! What a checker or an interactor means by the way in which it ends.

use super::JuryProgram;
use crate::model::{Limits, MEGABYTE, Verdict};
use crate::run::monitor::Usage;
use crate::run::{Outcome, crash};
use anyhow::Result;
use std::fs;
use std::path::Path;

/// How a checker or an interactor is called, and what its exit code means.
#[derive(Clone, Copy, PartialEq)]
pub enum Convention {
    Testlib,
    Icpc,
}

/// What a checker or an interactor made of a run.
pub struct Ruling {
    pub role: &'static str,
    pub verdict: Verdict,
    pub message: Vec<u8>,
}

impl Convention {
    /// The verdict, or else what the program did wrong.
    pub(super) fn verdict(self, usage: &Usage) -> Result<Verdict, String> {
        let status = usage.status;
        let crashed = || Err(format!("crashed ({status})"));
        let Some(code) = status.code() else { return crashed() };
        // An uncaught exception also exits with 1.
        let has_crashed = crash::headline(&usage.stderr).is_some();
        match (self, code) {
            (Self::Testlib, 0) | (Self::Icpc, 42) => Ok(Verdict::Accepted),
            (Self::Icpc, 43) => Ok(Verdict::WrongAnswer),
            (Self::Testlib, 3) => Err("says that the jury is at fault".into()),
            _ if has_crashed => crashed(),
            (Self::Testlib, 1 | 8) => Ok(Verdict::WrongAnswer),
            (Self::Testlib, 2 | 4) => Ok(Verdict::PresentationError),
            (Self::Testlib, _) => {
                Err(format!("gave no verdict ({status}); 0 accepts and 1 rejects"))
            }
            (Self::Icpc, _) => {
                Err(format!("gave no verdict ({status}); 42 accepts and 43 rejects"))
            }
        }
    }
}

impl JuryProgram {
    /// The ruling of a run whose files are in `folder`.
    pub(super) fn ruling(&self, outcome: &Outcome, folder: &Path) -> Result<Ruling> {
        self.check_limits(outcome)?;
        let written = fs::read(folder.join("feedback/judgemessage.txt")).unwrap_or_default();
        let message = [&written[..], &outcome.stdout, &outcome.usage.stderr].concat();
        match self.convention.verdict(&outcome.usage) {
            Ok(verdict) => Ok(Ruling { role: self.role, verdict, message }),
            Err(what) => Err(self.fault(what, &message)),
        }
    }
}

/// How a program of the jury has passed its limits, if it has.
pub(super) fn broken_limit(usage: &Usage, limits: Limits) -> Option<String> {
    if usage.hit_wall_clock_limit {
        return Some(format!("hangs: it was still waiting after {:?}", limits.wall()));
    }
    if usage.cpu > limits.cpu {
        return Some(format!("hangs: it used more than {:?} of CPU time", limits.cpu));
    }
    (usage.memory > limits.memory)
        .then(|| format!("used more than {} MB", limits.memory / MEGABYTE))
}

#[cfg(test)]
mod tests {
    use super::super::LIMITS;
    use super::*;
    use std::time::Duration;

    #[test]
    fn a_program_that_passes_a_limit_is_at_fault() {
        let spinning = Usage { cpu: Duration::from_secs(11), ..Usage::default() };
        let waiting = Usage { hit_wall_clock_limit: true, ..Usage::default() };
        assert_eq!(
            broken_limit(&spinning, LIMITS).unwrap(),
            "hangs: it used more than 10s of CPU time"
        );
        assert_eq!(
            broken_limit(&waiting, LIMITS).unwrap(),
            "hangs: it was still waiting after 32s"
        );
        assert_eq!(broken_limit(&Usage::default(), LIMITS), None);
    }
}
