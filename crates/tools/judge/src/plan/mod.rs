//! What a call asks for, once it is known to make sense.
//!
//! A `judge` call becomes a [`Judging`], and a `stress` call a [`Hunt`]. Each holds a [`Plan`], which
//! is what the two have in common.

mod hunt;
mod judging;
mod options;
mod repeat;
mod shared;
mod subjects;
mod suites;
mod tasks;
mod time_limit;

pub use hunt::Hunt;
pub use judging::Judging;
pub use options::{ClassOptions, JudgeOptions, Options, StressOptions};
pub use repeat::option_words;
pub use shared::Plan;
