//! The local judge, the stress test and the validator.
//!
//! A module imports only those below it in this list, and a test holds it to that.
//!
//! | module | job |
//! | --- | --- |
//! | `cli` | turns the command line into typed options, once |
//! | `commands` | judges one solution or a class, stress-tests, or validates |
//! | `plan` | works out from the options what is judged, on which cases, and with which limits |
//! | `report` | puts results into words, tables and files; it decides nothing and runs nothing |
//! | `diagnose` | looks for why a run failed, and for what a verdict leaves in doubt |
//! | `grade` | runs one solution on its cases, and gives the verdicts |
//! | `hand_ins` | finds the solutions of a class or a package |
//! | `cases` | finds the test cases of a folder or a package |
//! | `task` | holds a problem's limits and its way of checking |
//! | `jury` | runs checkers, interactors and generators |
//! | `compile` | turns source files into a program |
//! | `run` | runs a program under limits, and measures it |
//! | `files` | reads folders and zips |
//! | `model` | defines verdicts, limits, notes, and how text is shown |

mod cases;
mod cli;
mod commands;
mod compile;
mod diagnose;
mod files;
mod grade;
mod hand_ins;
mod jury;
mod model;
mod plan;
mod report;
mod run;
mod task;

pub use cli::{commands, run};
pub use run::{Measurement, measure, monitor::serve_as_monitor};
