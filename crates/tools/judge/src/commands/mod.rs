//! Carrying out a plan. Each command returns whether all was well.

mod assess;
mod class;
mod marking;
mod single;
mod stress;
mod validate;

pub use validate::validate;

use crate::plan::{JudgeOptions, JudgePlan, Options, StressOptions, StressPlan};
use anyhow::Result;
use common::interrupt;

/// Judges one solution, with a line for each case, or many, with a row for each.
pub fn judge(shared: Options, options: JudgeOptions) -> Result<bool> {
    interrupt::catch()?;
    let plan = JudgePlan::new(shared, options)?;
    if plan.is_class { class::run(&plan) } else { single::run(&plan) }
}

/// Looks for an input on which a solution fails.
pub fn stress(shared: Options, options: &StressOptions) -> Result<bool> {
    interrupt::catch()?;
    stress::run(&StressPlan::new(shared)?, options)
}
