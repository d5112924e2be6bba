//! The verdicts that a package's submission must get, by the folder that it is filed in.

use crate::model::Verdict::{self, *};

const WRONG: &[Verdict] = &[WrongAnswer, PresentationError];
const CRASHES: &[Verdict] = &[RuntimeError, MemoryLimit];
const FAILURES: &[Verdict] =
    &[WrongAnswer, PresentationError, TimeLimit, RuntimeError, MemoryLimit, OutputLimit];
/// No folder allows these.
const NEVER_RAN: &[Verdict] = &[CompileError, NotJudged];

pub struct Filing {
    pub folder: &'static str,
    /// If there are any, it must get one of them on some case.
    pub wanted: &'static [Verdict],
    /// It may get none of these.
    pub forbidden: &'static [Verdict],
}

/// How a solution's verdicts compare with those of its folder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Passes,
    LacksWanted,
    HasForbidden(Verdict),
    /// It is in a language that cannot be judged here, so it neither passes nor fails.
    Unknown,
}

/// Also what a student's solution is held to.
pub const ACCEPTED: Filing = Filing { folder: "accepted", wanted: &[], forbidden: FAILURES };

pub static FILINGS: [Filing; 7] = [
    ACCEPTED,
    Filing { folder: "partially_accepted", wanted: &[], forbidden: &[] },
    Filing { folder: "wrong_answer", wanted: WRONG, forbidden: CRASHES },
    Filing { folder: "time_limit_exceeded", wanted: &[TimeLimit], forbidden: CRASHES },
    Filing { folder: "run_time_error", wanted: CRASHES, forbidden: &[] },
    Filing {
        folder: "brute_force",
        wanted: &[TimeLimit, RuntimeError, MemoryLimit],
        forbidden: WRONG,
    },
    Filing { folder: "rejected", wanted: FAILURES, forbidden: &[] },
];

impl Filing {
    pub fn is_accepted(&self) -> bool {
        self.folder == ACCEPTED.folder
    }

    pub fn standing(&self, verdicts: &[Verdict]) -> Standing {
        let is_forbidden =
            |verdict: &&Verdict| self.forbidden.contains(verdict) || NEVER_RAN.contains(verdict);
        if let Some(&verdict) = verdicts.iter().find(is_forbidden) {
            return Standing::HasForbidden(verdict);
        }
        if self.wanted.is_empty() || verdicts.iter().any(|verdict| self.wanted.contains(verdict)) {
            return Standing::Passes;
        }
        Standing::LacksWanted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_folder_wants_and_forbids_what_the_format_says() {
        use Standing::*;
        for (folder, verdicts, standing) in [
            ("accepted", [Accepted, Accepted], Passes),
            ("accepted", [Accepted, OutputLimit], HasForbidden(OutputLimit)),
            ("partially_accepted", [Accepted, RuntimeError], Passes),
            ("partially_accepted", [CompileError, CompileError], HasForbidden(CompileError)),
            ("wrong_answer", [Accepted, WrongAnswer], Passes),
            ("wrong_answer", [RuntimeError, WrongAnswer], HasForbidden(RuntimeError)),
            ("time_limit_exceeded", [WrongAnswer, TimeLimit], Passes),
            ("time_limit_exceeded", [TimeLimit, MemoryLimit], HasForbidden(MemoryLimit)),
            ("time_limit_exceeded", [WrongAnswer, Accepted], LacksWanted),
            ("brute_force", [WrongAnswer, TimeLimit], HasForbidden(WrongAnswer)),
            ("rejected", [NotJudged, WrongAnswer], HasForbidden(NotJudged)),
        ] {
            let filing = FILINGS.iter().find(|filing| filing.folder == folder).unwrap();
            assert_eq!(filing.standing(&verdicts), standing, "{folder}");
        }
    }
}
