//! Sending an answer in parts.

use crate::entry::{check_write, scan, write_to_stdout};
use crate::{Answer, Result, Scanner};
use alloc::string::String;
use std::fs::File;
use std::io::{self, Read, Write};

pub(crate) type StreamingSolver = fn(&mut Scanner, &mut Output) -> Result<Answer>;

/// Where the parts of an answer go.
#[derive(Debug)]
pub struct Output {
    /// The answer's file, or `None` for standard output.
    path: Option<String>,
    /// That file, once the first part has opened it.
    file: Option<File>,
    /// After a failure nothing more is sent, and the entry point reports it.
    sent: io::Result<()>,
}

impl Output {
    /// Writes and flushes what the answer holds, and empties it.
    ///
    /// **Complexity:** a system call each time. Unless a reply depends on it, send some tens of
    /// kilobytes at once.
    pub fn send(&mut self, answer: &mut Answer) {
        if self.sent.is_ok() {
            self.sent = self.deliver(answer.as_bytes());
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
    reader: &mut dyn Read,
    label: &str,
    path: Option<String>,
    solve: StreamingSolver,
) -> Result<(), String> {
    let mut output = Output { path, file: None, sent: Ok(()) };
    let mut solved = scan(reader, label, |input| solve(input, &mut output));
    if let Ok(rest) = &mut solved {
        output.send(rest);
    }
    // A failed write comes first, since it may be why no reply came.
    check_write(output.path.as_deref().unwrap_or("<stdout>"), output.sent)?;
    solved.map(drop)
}
