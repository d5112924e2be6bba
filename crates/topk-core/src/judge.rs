//! Running a solver on a judge that asks for files, such as `milk.in` and `milk.out`. For any other
//! judge, use [`stdio`](crate::stdio), which cannot replace a file.

pub use crate::output::Output;

use crate::entry::{answer_on_streams, check_write, exit_code, scan};
use crate::output::send_in_parts;
use crate::{Answer, Result, Scanner};
use alloc::format;
use std::fs::{self, File};
use std::io;
use std::process::ExitCode;

/// Answers `NAME.in` into `NAME.out`, or standard input to standard output if that file does not
/// open: a judge's sandbox may deny the open rather than report the file missing.
///
/// On bad input it writes no answer, prints one line to standard error and returns 1.
pub fn run(name: &str, solve: impl FnOnce(&mut Scanner) -> Result<Answer>) -> ExitCode {
    let path = format!("{name}.in");
    let outcome = match File::open(&path) {
        Ok(mut file) => scan(&mut file, &path, solve).and_then(|answer| {
            let path = format!("{name}.out");
            check_write(&path, fs::write(&path, answer.as_bytes()))
        }),
        Err(_) => answer_on_streams(solve),
    };
    exit_code(name, outcome)
}

/// As [`run`], but `solve` may send parts of its answer early, as in
/// [`stdio::stream`](crate::stdio::stream).
pub fn stream(
    name: &str,
    solve: impl FnOnce(&mut Scanner, &mut Output) -> Result<Answer>,
) -> ExitCode {
    let path = format!("{name}.in");
    match File::open(&path) {
        Ok(mut file) => send_in_parts(name, &mut file, &path, Some(format!("{name}.out")), solve),
        Err(_) => send_in_parts(name, &mut io::stdin(), "<stdin>", None, solve),
    }
}
