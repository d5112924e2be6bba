//! The layer for sending an answer in parts.

use super::{Stream, check_write, report};
use crate::{Answer, Error, Kernel, Scanner};
use alloc::{format, string::String};
use std::fs::File;
use std::io::{self, Read, Write};
use std::process::ExitCode;

/// Where [`stream`] sends an answer.
#[derive(Debug)]
pub struct Output {
    /// `None` for standard output.
    path: Option<String>,
    file: Option<File>,
    /// After a failure nothing more is sent, and `stream` reports it.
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
        match (&mut self.file, &self.path) {
            (Some(file), _) => file.write_all(bytes),
            (None, Some(path)) => self.file.insert(File::create(path)?).write_all(bytes),
            (None, None) => io::stdout().write_all(bytes).and(io::stdout().flush()),
        }
    }
}

/// As [`run`](super::run), but `solve` may send parts of its answer early: to keep a large one out
/// of memory, or to talk to an interactive judge. The answer that it returns is sent last.
///
/// **Constraints:** on bad input, what has been sent stays sent.
///
/// ```no_run
/// use topk_core::{Answer, judge};
///
/// fn main() -> std::process::ExitCode {
///     judge::stream("double", |input, output| {
///         let mut answer = Answer::separated_by(b' ');
///         while !input.at_end()? {
///             answer.push_number(2 * input.read(0..=1000)?);
///             answer.end_line();
///             output.send(&mut answer);
///         }
///         Ok(answer)
///     })
/// }
/// ```
pub fn stream(
    name: &str,
    solve: fn(&mut Scanner, &mut Output) -> Result<Answer, Error>,
) -> ExitCode {
    let (path, mut stdin) = (format!("{name}.in"), io::stdin());
    let mut file = File::open(&path).ok();
    let mut output =
        Output { path: file.is_some().then(|| format!("{name}.out")), file: None, sent: Ok(()) };
    let (reader, label): (&mut dyn Read, &str) = match &mut file {
        Some(file) => (file, &path),
        None => (&mut stdin, "<stdin>"),
    };
    let solved = solve(&mut Scanner::new(&mut Stream(reader), Kernel::detect()), &mut output)
        .map(|mut rest| output.send(&mut rest))
        .map_err(|error| format!("{label}:{error}"));
    // A failed write comes first, since it may be why no reply came.
    let written = check_write(output.path.as_deref().unwrap_or("<stdout>"), output.sent);
    u8::from(written.and(solved).map_err(|message| report(name, &message)).is_err()).into()
}
