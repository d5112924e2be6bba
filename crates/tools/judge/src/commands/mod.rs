//! Carrying out a plan. Each command returns whether all was well.

mod assess;
mod class;
mod marking;
mod single;
mod stress;
mod validate;

pub use validate::validate;

use crate::plan::{Hunt, JudgeOptions, Judging, Options, StressOptions};
use crate::run::interrupt;
use anyhow::Result;

/// Judges one solution, with a line for each case, or many, with a row for each.
pub fn judge(shared: Options, options: JudgeOptions) -> Result<bool> {
    interrupt::catch()?;
    let judging = Judging::new(shared, options)?;
    if judging.is_class { class::run(&judging) } else { single::run(&judging) }
}

/// Looks for an input on which a solution fails.
pub fn stress(shared: Options, options: &StressOptions) -> Result<bool> {
    interrupt::catch()?;
    stress::run(&Hunt::new(shared)?, options)
}
