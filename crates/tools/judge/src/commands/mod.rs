//! The three commands.

mod arguments;
mod assignment;
mod call;
mod class;
mod judge;
mod repeat;
mod series;
mod stress;
mod subjects;
mod validate;

pub use arguments::commands;

use crate::run::interrupt;
use call::Call;
use clap::ArgMatches;
use std::process::ExitCode;

const INTERRUPTED: u8 = 130;

/// Runs one of the [`commands`].
pub fn run(name: &str, matches: &ArgMatches) -> ExitCode {
    let outcome = || {
        if name == "validate" {
            return validate::run(matches);
        }
        interrupt::catch()?;
        let call = Call::new(matches)?;
        match name {
            "stress" => stress::run(&call),
            _ if call.is_class() => class::run(&call),
            _ => judge::run(&call),
        }
    };
    let outcome = outcome();
    if interrupt::check().is_err() { INTERRUPTED.into() } else { checkout::exit_code(outcome) }
}
