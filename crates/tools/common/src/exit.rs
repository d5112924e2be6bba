//! How a command speaks, and how it ends.

use anyhow::Result;
use std::io;
use std::process::ExitCode;

/// `println!` that returns an error, rather than panicking, when the reader has gone.
#[macro_export]
macro_rules! say {
    ($($argument:tt)*) => {{
        use std::io::Write;
        writeln!(std::io::stdout(), $($argument)*)?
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

/// 0 if all is well, 1 if the tool found a fault, and 2 if it could not do its job.
pub fn exit_code(outcome: Result<bool>) -> ExitCode {
    match outcome {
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
