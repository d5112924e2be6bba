//! Turning the options of a call into a checked plan.
//!
//! A `judge` call becomes a [`JudgePlan`], and a `stress` call a [`StressPlan`]. Each holds a [`Plan`], which
//! is what the two have in common.

mod judge;
mod options;
mod repeat;
mod shared;
mod solutions;
mod stress;
mod suites;
mod tasks;
mod time_limit;

pub use judge::JudgePlan;
pub use options::{ClassOptions, JudgeOptions, Options, StressOptions};
pub use repeat::option_arguments;
pub use shared::Plan;
pub use stress::StressPlan;
