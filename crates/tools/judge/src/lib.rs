//! The local judge, the stress test and the validator.
//!
//! A case goes one way: it is found (`cases`), the solution is built (`build`) and run (`run`), its
//! output is checked (`trial`, `check`), and the verdict is reported (`report`). `grade` takes one
//! solution that way, for a call of any kind (`commands`).

mod archive;
mod build;
mod cases;
mod check;
mod commands;
mod grade;
mod hand_ins;
mod listing;
mod note;
mod report;
mod run;
mod show;
mod task;
mod trial;
mod verdict;

pub use commands::{commands, run};
pub use run::{Measurement, measure, monitor::serve_as_monitor};
