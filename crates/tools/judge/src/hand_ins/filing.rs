//! The verdicts that a package's submission must get, by the folder that it is filed in.

use crate::model::Verdict::{self, *};

pub struct Filing {
    pub folder: &'static str,
    /// It must get one of these on some case. If there are none, it must pass every case.
    pub wanted: &'static [Verdict],
}

/// Also what a student's solution is held to.
pub const ACCEPTED: Filing = Filing { folder: "accepted", wanted: &[] };

pub static FILINGS: [Filing; 6] = [
    ACCEPTED,
    Filing { folder: "wrong_answer", wanted: &[WrongAnswer, PresentationError] },
    Filing { folder: "time_limit_exceeded", wanted: &[TimeLimit] },
    Filing { folder: "run_time_error", wanted: &[RuntimeError, MemoryLimit] },
    Filing { folder: "brute_force", wanted: &[TimeLimit, RuntimeError, MemoryLimit] },
    Filing {
        folder: "rejected",
        wanted: &[
            WrongAnswer,
            PresentationError,
            TimeLimit,
            RuntimeError,
            MemoryLimit,
            OutputLimit,
        ],
    },
];

impl Filing {
    pub fn is_accepted(&self) -> bool {
        self.folder == ACCEPTED.folder
    }

    pub fn is_met_by(&self, verdicts: &[Verdict]) -> bool {
        if self.is_accepted() {
            return verdicts.iter().all(|&verdict| verdict == Accepted);
        }
        verdicts.iter().any(|verdict| self.wanted.contains(verdict))
    }
}
