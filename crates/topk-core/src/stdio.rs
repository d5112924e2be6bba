//! Running a solver on standard input and standard output, as most judges want. No file is opened.

pub use crate::output::Output;

use crate::entry::{answer_on_streams, exit_code};
use crate::output::send_in_parts;
use crate::{Answer, Result, Scanner};
use std::io;
use std::process::ExitCode;

/// Opens the line that reports bad input.
const REPORTER: &str = "error";

/// Answers standard input on standard output. `solve` is a function or a closure.
///
/// On bad input it writes no answer, prints one line to standard error and returns 1.
///
/// ```no_run
/// use topk_core::{Answer, stdio};
///
/// fn main() -> std::process::ExitCode {
///     stdio::run(|input| {
///         let (a, b): (i64, i64) = input.read(..)?;
///         let mut answer = Answer::new();
///         answer.push_line(a + b);
///         Ok(answer)
///     })
/// }
/// ```
pub fn run(solve: impl FnOnce(&mut Scanner) -> Result<Answer>) -> ExitCode {
    exit_code(REPORTER, answer_on_streams(solve))
}

/// As [`run`], but `solve` may send parts of its answer early: to talk to an interactive judge, or
/// to keep a large answer out of memory. The answer that it returns is sent last.
///
/// **Constraints:** on bad input, what has been sent stays sent.
///
/// ```no_run
/// use topk_core::{Answer, stdio};
///
/// fn main() -> std::process::ExitCode {
///     stdio::stream(|input, output| {
///         let mut answer = Answer::new();
///         while !input.at_end()? {
///             let number: i64 = input.read(0..=1000)?;
///             answer.push_line(2 * number);
///             output.send(&mut answer);
///         }
///         Ok(answer)
///     })
/// }
/// ```
pub fn stream(solve: impl FnOnce(&mut Scanner, &mut Output) -> Result<Answer>) -> ExitCode {
    send_in_parts(REPORTER, &mut io::stdin(), "<stdin>", None, solve)
}
