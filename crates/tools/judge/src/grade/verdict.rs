//! The verdicts that a run earns before anyone looks at its output.

use crate::model::{Limits, Verdict};
use crate::run::Usage;
use nix::sys::signal::Signal;
use std::os::unix::process::ExitStatusExt;

/// Returns the verdict if a run exceeded a limit, was rejected by its interactor, or crashed. They are
/// tested in that order, since each can cause the later ones. `written` is the length of the longest
/// output.
pub fn early_verdict(
    usage: &Usage,
    limits: Limits,
    written: u64,
    rejection: Option<Verdict>,
) -> Option<Verdict> {
    if written > limits.output || usage.status.signal() == Some(Signal::SIGXFSZ as i32) {
        return Some(Verdict::OutputLimit);
    }
    if usage.memory > limits.memory {
        return Some(Verdict::MemoryLimit);
    }
    if usage.cpu > limits.cpu || usage.hit_wall_clock_limit {
        return Some(Verdict::TimeLimit);
    }
    rejection.or((!usage.status.success()).then_some(Verdict::RuntimeError))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::process::ExitStatus;
    use std::time::Duration;

    const LIMITS: Limits =
        Limits { cpu: Duration::from_secs(1), memory: 100, stack: 100, output: 10 };

    #[test]
    fn a_run_may_use_all_of_each_limit() {
        let usage = Usage { cpu: LIMITS.cpu, memory: LIMITS.memory, ..Usage::default() };
        assert_eq!(early_verdict(&usage, LIMITS, 10, None), None);
    }

    #[test]
    fn a_cause_wins_over_its_effects() {
        let wrong = Some(Verdict::WrongAnswer);
        let mut usage =
            Usage { status: ExitStatus::from_raw(Signal::SIGKILL as i32), ..Usage::default() };
        assert_eq!(early_verdict(&usage, LIMITS, 0, None), Some(Verdict::RuntimeError));
        assert_eq!(early_verdict(&usage, LIMITS, 0, wrong), wrong);
        usage.hit_wall_clock_limit = true;
        assert_eq!(early_verdict(&usage, LIMITS, 0, wrong), Some(Verdict::TimeLimit));
        usage.memory = 101;
        assert_eq!(early_verdict(&usage, LIMITS, 0, wrong), Some(Verdict::MemoryLimit));
        assert_eq!(early_verdict(&usage, LIMITS, 11, wrong), Some(Verdict::OutputLimit));
    }

    #[test]
    fn a_file_that_hit_its_size_limit_is_too_much_output() {
        let usage =
            Usage { status: ExitStatus::from_raw(Signal::SIGXFSZ as i32), ..Usage::default() };
        assert_eq!(early_verdict(&usage, LIMITS, 0, None), Some(Verdict::OutputLimit));
    }
}
