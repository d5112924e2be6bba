//! Checking a finished file before anyone gets it: it must compile, and it must print the right output.

mod compile;
pub mod samples;
mod stage;
pub mod trial;

pub use compile::{Checked, compile_c, fit_and_compile, needs_nightly};
pub use stage::Stage;
