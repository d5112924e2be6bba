//! Running a solver as a judge does: no arguments, and silence unless something is wrong.

use crate::{Kernel, Scanner, Solver, Source};
use alloc::{format, string::String};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::process::ExitCode;

/// Answers `NAME.in` into `NAME.out`, or standard input to standard output if that file does not
/// open: a judge's sandbox may deny the open rather than report the file missing.
///
/// On bad input it writes no answer, prints one line to standard error and returns 1.
pub fn run(name: &str, solve: Solver) -> ExitCode {
    match answer(name, solve) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            report(name, &message);
            ExitCode::FAILURE
        }
    }
}

fn answer(name: &str, solve: Solver) -> Result<(), String> {
    let read = |source: &mut dyn Source, label: &str| {
        solve(&mut Scanner::new(source, Kernel::detect()))
            .map_err(|error| format!("{label}:{error}"))
    };
    let (input, output) = (format!("{name}.in"), format!("{name}.out"));
    if let Ok(file) = File::open(&input) {
        let answer = read(&mut Stream(file), &input)?;
        return check_write(&output, fs::write(&output, answer.as_bytes()));
    }
    let answer = read(&mut Stream(io::stdin()), "<stdin>")?;
    check_write(
        "<stdout>",
        io::stdout().write_all(answer.as_bytes()).and_then(|()| io::stdout().flush()),
    )
}

pub(crate) struct Stream<R>(pub R);

impl<R: Read> Source for Stream<R> {
    fn read_into(&mut self, buffer: &mut [u8]) -> Result<usize, String> {
        loop {
            match self.0.read(buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => return result.map_err(|error| format!("cannot read: {error}")),
            }
        }
    }
}

/// A reader that has gone, like `head`, has had all that it wanted, so that is no failure.
pub(crate) fn check_write(label: &str, result: io::Result<()>) -> Result<(), String> {
    match result {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("{label}: cannot write: {error}"))
        }
        _ => Ok(()),
    }
}

/// Unlike `eprintln!`, this writes the line in one piece and survives a broken standard error.
pub(crate) fn report(name: &str, message: &str) {
    let _ = io::stderr().write_all(format!("{name}: {message}\n").as_bytes());
}
