//! The verdicts that a package's submission must get, by the folder that it is filed in.

use crate::cases::Version;
use crate::model::Verdict::{self, *};

const WRONG: &[Verdict] = &[WrongAnswer, PresentationError];
const CRASHES: &[Verdict] = &[RuntimeError, MemoryLimit];
const SLOW_OR_CRASHES: &[Verdict] = &[TimeLimit, RuntimeError, MemoryLimit];
const FAILURES: &[Verdict] =
    &[WrongAnswer, PresentationError, TimeLimit, RuntimeError, MemoryLimit, OutputLimit];
/// No folder allows these verdicts.
const NEVER_RAN: &[Verdict] = &[CompileError, NotJudged];

pub struct Expectation {
    pub folder: &'static str,
    /// A submission must get one of these verdicts on some case, if there are any.
    pub wanted: &'static [Verdict],
    /// A submission may get none of these verdicts.
    pub forbidden: &'static [Verdict],
}

/// How a solution's verdicts compare with those of its folder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Passes,
    LacksWanted,
    HasForbidden(Verdict),
    /// The submission is in a language that cannot be judged here, so it neither passes nor fails.
    Unknown,
}

/// The expectation for an accepted submission, and for a student's solution.
pub const ACCEPTED: Expectation =
    Expectation { folder: "accepted", wanted: &[], forbidden: FAILURES };

const PARTIAL: Expectation =
    Expectation { folder: "partially_accepted", wanted: &[], forbidden: &[] };
const WRONG_ANSWER: Expectation =
    Expectation { folder: "wrong_answer", wanted: WRONG, forbidden: SLOW_OR_CRASHES };
const BRUTE_FORCE: Expectation =
    Expectation { folder: "brute_force", wanted: SLOW_OR_CRASHES, forbidden: WRONG };
const REJECTED: Expectation = Expectation { folder: "rejected", wanted: FAILURES, forbidden: &[] };

static LEGACY: [Expectation; 7] = [
    ACCEPTED,
    PARTIAL,
    WRONG_ANSWER,
    Expectation { folder: "time_limit_exceeded", wanted: &[TimeLimit], forbidden: CRASHES },
    Expectation { folder: "run_time_error", wanted: CRASHES, forbidden: &[] },
    BRUTE_FORCE,
    REJECTED,
];

/// In the current version of the format, a folder allows only AC and its own verdict.
static CURRENT: [Expectation; 7] = [
    ACCEPTED,
    PARTIAL,
    WRONG_ANSWER,
    Expectation {
        folder: "time_limit_exceeded",
        wanted: &[TimeLimit],
        forbidden: &[WrongAnswer, PresentationError, RuntimeError, MemoryLimit, OutputLimit],
    },
    Expectation {
        folder: "run_time_error",
        wanted: CRASHES,
        forbidden: &[WrongAnswer, PresentationError, TimeLimit],
    },
    BRUTE_FORCE,
    REJECTED,
];

/// Returns the expectation for each folder of submissions in this version of the format.
pub fn expectations(version: Version) -> &'static [Expectation] {
    match version {
        Version::Legacy => &LEGACY,
        Version::Current => &CURRENT,
    }
}

impl Expectation {
    pub fn is_accepted(&self) -> bool {
        self.folder == ACCEPTED.folder
    }

    /// Whether a time limit must leave room for a submission in this folder.
    pub fn bounds_time_limit(&self, version: Version) -> bool {
        self.is_accepted() || version == Version::Current && self.forbidden.contains(&TimeLimit)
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
    fn a_current_folder_allows_only_its_own_failure() {
        let folders = [
            ("wrong_answer", WrongAnswer),
            ("time_limit_exceeded", TimeLimit),
            ("run_time_error", RuntimeError),
        ];
        for ((folder, own), (_, other)) in itertools::iproduct!(folders, folders) {
            let expectation = CURRENT.iter().find(|one| one.folder == folder).unwrap();
            let expected =
                if own == other { Standing::Passes } else { Standing::HasForbidden(other) };
            assert_eq!(expectation.standing(&[Accepted, own, other]), expected);
        }
    }

    #[test]
    fn each_legacy_folder_wants_and_forbids_what_the_format_says() {
        use Standing::*;
        for (folder, verdicts, standing) in [
            ("accepted", [Accepted, Accepted], Passes),
            ("accepted", [Accepted, OutputLimit], HasForbidden(OutputLimit)),
            ("partially_accepted", [Accepted, RuntimeError], Passes),
            ("partially_accepted", [CompileError, CompileError], HasForbidden(CompileError)),
            ("wrong_answer", [Accepted, WrongAnswer], Passes),
            ("wrong_answer", [RuntimeError, WrongAnswer], HasForbidden(RuntimeError)),
            ("wrong_answer", [TimeLimit, WrongAnswer], HasForbidden(TimeLimit)),
            ("time_limit_exceeded", [WrongAnswer, TimeLimit], Passes),
            ("time_limit_exceeded", [TimeLimit, MemoryLimit], HasForbidden(MemoryLimit)),
            ("time_limit_exceeded", [WrongAnswer, Accepted], LacksWanted),
            ("brute_force", [WrongAnswer, TimeLimit], HasForbidden(WrongAnswer)),
            ("rejected", [NotJudged, WrongAnswer], HasForbidden(NotJudged)),
        ] {
            let expectation =
                LEGACY.iter().find(|expectation| expectation.folder == folder).unwrap();
            assert_eq!(expectation.standing(&verdicts), standing, "{folder}");
        }
    }
}
