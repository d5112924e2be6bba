//! Sending an answer in parts.

use crate::entry::{check_write, exit_code, report, scan, write_to_stdout};
use crate::{Answer, Result, Scanner};
use alloc::string::String;
use std::fs::File;
use std::io::{self, Read, Write};
use std::process::{self, ExitCode};

/// Where the parts of an answer go.
#[derive(Debug)]
pub struct Output {
    /// Opens the line that reports a failure.
    reporter: String,
    /// The answer's file, or `None` for standard output.
    path: Option<String>,
    /// That file, once the first part has opened it.
    file: Option<File>,
}

impl Output {
    /// Writes and flushes what the answer holds, and empties it.
    ///
    /// If it cannot write, the program ends here: with the error and exit code 1, or with 0 if the
    /// reader has gone.
    ///
    /// **Complexity:** a system call each time. Unless a reply depends on it, send some tens of
    /// kilobytes at once.
    pub fn send(&mut self, answer: &mut Answer) {
        if let Err(error) = self.deliver(answer.as_bytes()) {
            match check_write(self.path.as_deref().unwrap_or("<stdout>"), Err(error)) {
                Ok(()) => process::exit(0),
                Err(message) => {
                    report(&self.reporter, &message);
                    process::exit(1)
                }
            }
        }
        answer.forget_sent();
    }

    fn deliver(&mut self, bytes: &[u8]) -> io::Result<()> {
        if let Some(file) = &mut self.file {
            return file.write_all(bytes);
        }
        match &self.path {
            Some(path) => self.file.insert(File::create(path)?).write_all(bytes),
            None => write_to_stdout(bytes),
        }
    }
}

/// Solves from `reader` into the file at `path`, or else to standard output.
pub(crate) fn send_in_parts(
    reporter: &str,
    reader: &mut dyn Read,
    label: &str,
    path: Option<String>,
    solve: impl FnOnce(&mut Scanner, &mut Output) -> Result<Answer>,
) -> ExitCode {
    let mut output = Output { reporter: reporter.into(), path, file: None };
    let solved = scan(reader, label, |input| solve(input, &mut output));
    exit_code(reporter, solved.map(|mut rest| output.send(&mut rest)))
}
