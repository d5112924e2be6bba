//! What every entry point needs: reading, writing and reporting.

use crate::{Answer, Kernel, Result, Scanner, Source};
use alloc::{format, string::String};
use std::io::{self, ErrorKind, Read, Write};
use std::process::ExitCode;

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

/// Solves from `reader`, which an error calls by the `label`.
pub(crate) fn scan(
    reader: &mut dyn Read,
    label: &str,
    solve: impl FnOnce(&mut Scanner) -> Result<Answer>,
) -> Result<Answer, String> {
    let mut source = Stream(reader);
    let mut input = Scanner::new(&mut source, Kernel::detect());
    solve(&mut input).map_err(|error| format!("{label}:{}", error.text))
}

pub(crate) fn answer_on_streams(
    solve: impl FnOnce(&mut Scanner) -> Result<Answer>,
) -> Result<(), String> {
    let answer = scan(&mut io::stdin(), "<stdin>", solve)?;
    check_write("<stdout>", write_to_stdout(answer.as_bytes()))
}

pub(crate) fn write_to_stdout(bytes: &[u8]) -> io::Result<()> {
    io::stdout().write_all(bytes)?;
    io::stdout().flush()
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

/// Reports a failure in the program's name.
pub(crate) fn exit_code(name: &str, outcome: Result<(), String>) -> ExitCode {
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            report(name, &message);
            ExitCode::FAILURE
        }
    }
}

/// Unlike `eprintln!`, this writes the line in one piece and survives a broken standard error.
pub(crate) fn report(name: &str, message: &str) {
    let _ = io::stderr().write_all(format!("{name}: {message}\n").as_bytes());
}
