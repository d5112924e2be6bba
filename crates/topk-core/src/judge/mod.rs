//! Running a solver as a judge does: no arguments, and silence unless something is wrong.

mod streaming;

pub use self::streaming::{Output, stream};

use crate::{Kernel, Scanner, Solver, Source};
use alloc::{format, string::String};
use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::process::ExitCode;

/// Answers `NAME.in` into `NAME.out`, or standard input to standard output if that file does not
/// open: a judge's sandbox may deny the open rather than report the file missing.
///
/// On bad input it writes no answer, prints one line to standard error and returns 1.
pub fn run(name: &str, solve: Solver) -> ExitCode {
    let (input, output, mut stdout) = (format!("{name}.in"), format!("{name}.out"), io::stdout());
    let answer = |reader: &mut dyn Read, label| {
        solve(&mut Scanner::new(&mut Stream(reader), Kernel::detect()))
            .map_err(|error| format!("{label}:{}", error.0))
    };
    let outcome = match fs::File::open(&input) {
        Ok(mut file) => answer(&mut file, &*input)
            .and_then(|answer| check_write(&output, fs::write(&output, answer.as_bytes()))),
        _ => answer(&mut io::stdin(), "<stdin>").and_then(|answer| {
            check_write("<stdout>", stdout.write_all(answer.as_bytes()).and(stdout.flush()))
        }),
    };
    u8::from(outcome.map_err(|message| report(name, &message)).is_err()).into()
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
    let error = result.err().filter(|error| error.kind() != ErrorKind::BrokenPipe);
    error.map_or(Ok(()), |error| Err(format!("{label}: cannot write: {error}")))
}

/// Unlike `eprintln!`, this writes the line in one piece and survives a broken standard error.
pub(crate) fn report(name: &str, message: &str) {
    let _ = io::stderr().write_all(format!("{name}: {message}\n").as_bytes());
}
