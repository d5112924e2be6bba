//! Printing a command's report, and choosing its exit code.

use crate::interrupt;
use crate::writing::is_standard_output;
use anyhow::Result;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// The exit code after Ctrl-C, as shells have it.
const INTERRUPTED: u8 = 130;

static IS_OUTPUT_TAKEN: AtomicBool = AtomicBool::new(false);

/// If the file that a command is to write is standard output, this sends the report to standard error.
pub fn keep_report_apart_from(path: &Path) {
    IS_OUTPUT_TAKEN.fetch_or(is_standard_output(path), Relaxed);
}

/// The stream that `say!` writes to.
pub fn report_stream() -> Box<dyn Write> {
    if IS_OUTPUT_TAKEN.load(Relaxed) { Box::new(io::stderr()) } else { Box::new(io::stdout()) }
}

/// Prints a line of the report. Unlike `println!`, it returns an error when the reader has gone.
#[macro_export]
macro_rules! say {
    ($($argument:tt)*) => {{
        use std::io::Write;
        writeln!($crate::report_stream(), $($argument)*)?
    }};
}

/// `eprintln!` that does not panic when standard error is full or closed.
#[macro_export]
macro_rules! complain {
    ($($argument:tt)*) => {{
        use std::io::Write;
        // There is nowhere left to tell of a failure.
        let _ = writeln!(std::io::stderr(), $($argument)*);
    }};
}

/// Returns 0 if all is well, 1 if the tool found a fault, 2 if it could not do its job, and 130 after
/// Ctrl-C.
pub fn exit_code(outcome: Result<bool>) -> ExitCode {
    match outcome {
        _ if interrupt::check().is_err() => INTERRUPTED.into(),
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            let kind = error.downcast_ref().map(io::Error::kind);
            if kind != Some(io::ErrorKind::BrokenPipe) {
                complain!("error: {error:#}");
            }
            ExitCode::from(2)
        }
    }
}
