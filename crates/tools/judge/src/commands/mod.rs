//! Carrying out a plan. Each command returns whether all was well.

mod assess;
mod class;
mod single;
mod stress;
mod validate;

pub use validate::validate;

use crate::plan::{Job, Options, Plan};
use crate::run::interrupt;
use anyhow::Result;

/// Judges or stress-tests, as the options say.
pub fn judge(options: Options) -> Result<bool> {
    interrupt::catch()?;
    let plan = Plan::new(options)?;
    match plan.job() {
        Job::Single => single::run(&plan),
        Job::Class => class::run(&plan),
        Job::Stress(options) => stress::run(&plan, options),
    }
}
