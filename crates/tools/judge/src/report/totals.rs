//! The last line of a report.

use super::Row;
use crate::grade::Grade;
use crate::hand_ins::Standing;
use crate::model::Verdict;
use std::fmt;

/// The counts of a class's rows, or of one solution's cases.
#[derive(Default)]
pub struct Totals {
    pub passed: usize,
    pub failed: usize,
    pub not_judged: usize,
    pub skipped: usize,
}

impl Totals {
    pub fn of(rows: &[Row]) -> Self {
        let mut totals = Self::default();
        for row in rows {
            totals.count(row.standing == Standing::Passes, row.assessment.grade.verdict());
        }
        totals
    }

    pub fn add_cases(&mut self, grade: &Grade) {
        for &verdict in &grade.verdicts {
            self.count(verdict == Verdict::Accepted, verdict);
        }
    }

    fn count(&mut self, has_passed: bool, verdict: Verdict) {
        match verdict {
            _ if has_passed => self.passed += 1,
            Verdict::NotJudged => self.not_judged += 1,
            _ => self.failed += 1,
        }
    }

    pub fn not_passed(&self) -> usize {
        self.failed + self.not_judged
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} passed, {} failed", self.passed, self.failed)?;
        for (count, words) in [(self.not_judged, "not judged"), (self.skipped, "skipped")] {
            if count > 0 {
                write!(out, ", {count} {words}")?;
            }
        }
        Ok(())
    }
}
