//! The local judge, the stress test and the validator.
//!
//! A case goes one way: it is found (`cases`), the solution is built (`build`) and run (`run`), its
//! output is compared (`compare`, `trial`), and the verdict is reported (`report`).

mod build;
mod cases;
mod commands;
mod compare;
mod listing;
mod report;
mod run;
mod show;
mod task;
mod trial;

use run::{interrupt, monitor};
use std::process::ExitCode;

const INTERRUPTED: u8 = 130;

fn main() -> ExitCode {
    if let Some(code) = monitor::serve_if_asked() {
        return code;
    }
    let outcome = commands::run();
    if interrupt::check().is_err() {
        return ExitCode::from(INTERRUPTED);
    }
    checkout::exit_code(outcome)
}
