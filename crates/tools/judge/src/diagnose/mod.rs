//! Why a run failed, and what a verdict leaves in doubt.

mod doubts;
mod hint;
mod hints;
mod library;
mod limits;
mod missing;

pub use doubts::{mixed_io, oversized_source, saved_by_allowance};
pub use hint::Hint;
pub use hints::{broken_statement, is_sample};
pub use limits::{cautions, notes_on_limits};
pub use missing::Missing;

use crate::grade::Run;

/// What is worth telling the author of a failed run, beyond the facts.
pub enum Diagnosis {
    /// Confinement has denied a system call, as this line of the program's standard error says.
    Denied(String),
    /// The likely reasons that would hold for any problem.
    Hints(Vec<Hint>),
    /// The hints that are particular to the problem. There may be none.
    Remarks(Vec<String>),
}

/// Looks for why a run failed. That may run the program again.
pub fn diagnose(run: &Run) -> Diagnosis {
    let complaints = String::from_utf8_lossy(&run.outcome.usage.stderr);
    if let Some(line) = confine::denial(&complaints)
        && run.submission.program.rights.are_enforced()
    {
        return Diagnosis::Denied(line.into());
    }
    let hints = hints::likely_reasons(run);
    if hints.is_empty() {
        Diagnosis::Remarks(hints::problems_own(run))
    } else {
        Diagnosis::Hints(hints)
    }
}
