//! The plan of a `stress` call: its one solution and its problem.

use super::options::Options;
use super::shared::Plan;
use super::solutions::{Call, CaseSource, Solutions};
use crate::task::Task;
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use std::time::Duration;

const ONE_OF_EACH: &str = "name one problem, and at most one source file";
/// A stress test looks mostly for wrong answers, so its limits are at least these.
const LOOSE_TIME: Duration = Duration::from_secs(5);
const LOOSE_MEGABYTES: u32 = 1024;

/// One solution of one problem.
pub struct StressPlan {
    pub shared: Plan,
    pub task: Task,
}

impl StressPlan {
    pub fn new(options: Options) -> Result<Self> {
        let solutions = Solutions::classify(&Call {
            arguments: &options.arguments,
            cases: CaseSource::Generator,
            gives_solution: options.typed_command.is_some(),
            zip_encoding: None,
        })?;
        let plan = Plan::new(options, solutions, None)?;
        ensure!(!plan.has_many_solutions(), ONE_OF_EACH);
        plan.check_toolchain()?;

        let tasks = plan.tasks(Some(plan.source_name()))?;
        let Ok(mut task) = tasks.into_iter().exactly_one() else { bail!(ONE_OF_EACH) };
        if plan.options.time_limit.is_none() {
            task.rules.time_limit = task.rules.time_limit.max(LOOSE_TIME);
        }
        if plan.options.memory_limit.is_none() {
            task.rules.memory_limit = task.rules.memory_limit.max(LOOSE_MEGABYTES);
        }
        Ok(Self { shared: plan, task })
    }
}
