//! What a checker or an interactor means by the way in which it ends.

use crate::model::{Limits, MEGABYTE, Verdict};
use crate::run::{Usage, crash};

/// testlib's exit code for a score.
const POINTS: i32 = 7;
/// How a line of testlib opens for a partial result, whose exit code may be any.
const PARTIAL_RESULT: &str = "partially correct";
pub const GAVE_SCORE: &str = "gave a score, and scores are not supported; it must accept or reject";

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
    pub(super) fn accepts(self, usage: &Usage) -> bool {
        self.verdict(usage, &[]) == Ok(Verdict::Accepted)
    }

    /// Returns the verdict that a checker's exit code means, or else what the checker did wrong. Its
    /// message may repeat the `quoted` texts, so a crash report copied from those does not count.
    pub(super) fn verdict(self, usage: &Usage, quoted: &[&[u8]]) -> Result<Verdict, String> {
        let status = usage.status;
        let crashed = || Err(format!("crashed ({status})"));
        let Some(code) = status.code() else { return crashed() };
        let mut lines = usage.stderr.split(|&byte| byte == b'\n');
        let is_partial = lines.any(|line| line.starts_with(PARTIAL_RESULT.as_bytes()))
            && !crash::is_among(PARTIAL_RESULT, quoted);
        if self == Self::Testlib && (code == POINTS || is_partial) {
            return Err(GAVE_SCORE.into());
        }
        match (self, code) {
            (Self::Testlib, 0) | (Self::Icpc, 42) => Ok(Verdict::Accepted),
            (Self::Icpc, 43) => Ok(Verdict::WrongAnswer),
            (Self::Testlib, 3) => Err("says that the jury is at fault".into()),
            // An uncaught exception also exits with 1.
            _ if crash::is_own_crash(&usage.stderr, quoted) => crashed(),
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

/// Returns a message if a program of the jury has exceeded its limits.
pub(super) fn exceeded_limit(usage: &Usage, limits: Limits) -> Option<String> {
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
    use super::*;
    use std::time::Duration;

    const LIMITS: Limits = Limits { cpu: Duration::from_secs(10), memory: 1, stack: 1, output: 1 };

    #[test]
    fn each_way_of_ending_has_its_meaning() {
        let meaning = |convention: Convention, code: i32, stderr: &str, output: &str| {
            let status = std::os::unix::process::ExitStatusExt::from_raw(code << 8);
            let usage = Usage { status, stderr: stderr.into(), ..Usage::default() };
            convention.verdict(&usage, &[output.as_bytes()])
        };
        let wrong = Ok(Verdict::WrongAnswer);
        let testlib = Convention::Testlib;
        assert_eq!(meaning(testlib, 1, "found panicked at", "panicked at"), wrong);
        assert!(meaning(testlib, 1, "panicked at", "5").unwrap_err().contains("crashed"));
        assert_eq!(meaning(testlib, 7, "points 0.5", ""), Err(GAVE_SCORE.into()));
        assert_eq!(meaning(testlib, 0, "partially correct (0)", ""), Err(GAVE_SCORE.into()));
        assert_eq!(
            meaning(testlib, 0, "reading\npartially correct (0)", ""),
            Err(GAVE_SCORE.into())
        );
        assert_eq!(meaning(testlib, 1, "partially correct?", "partially correct"), wrong);
        assert_eq!(meaning(Convention::Icpc, 43, "panicked at", ""), wrong);
        assert!(meaning(Convention::Icpc, 0, "", "").unwrap_err().contains("42 accepts"));
    }

    #[test]
    fn a_program_that_passes_a_limit_is_at_fault() {
        let spinning = Usage { cpu: Duration::from_secs(11), ..Usage::default() };
        let waiting = Usage { hit_wall_clock_limit: true, ..Usage::default() };
        assert_eq!(
            exceeded_limit(&spinning, LIMITS).unwrap(),
            "hangs: it used more than 10s of CPU time"
        );
        assert_eq!(
            exceeded_limit(&waiting, LIMITS).unwrap(),
            "hangs: it was still waiting after 32s"
        );
        assert_eq!(exceeded_limit(&Usage::default(), LIMITS), None);
    }
}
