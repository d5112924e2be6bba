//! Running a solver as a command: arguments, help, UTF-16, hints and warnings.

mod arguments;
mod streams;
mod system;
mod utf16;
#[cfg(any(test, fuzzing))]
pub mod utf16_reference;

use self::arguments::{Place, Request};
use self::streams::{Input, Output};
use self::utf16::Decoder;
use crate::entry::{Stream, report};
use crate::{Answer, Error, Kernel, Scanner};
use alloc::{format, string::String};
use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::ExitCode;

const VERSION: &str = env!("CARGO_PKG_VERSION");

enum Failure {
    /// Bad input, or a read or write that failed.
    Run(String),
    Arguments(String),
}

/// Runs `NAME [INPUT] [-o OUTPUT]` on the process's arguments. `about` opens the help.
///
/// Returns 0 when answered, 1 for bad input or a failed read or write, and 2 for bad arguments.
///
/// ```no_run
/// # fn solve(_: &mut topk_core::Scanner) -> Result<topk_core::Answer, topk_core::Error> {
/// #     Ok(topk_core::Answer::new())
/// # }
/// fn main() -> std::process::ExitCode {
///     topk_core::cli::run("ballots", "The two leading candidates", solve)
/// }
/// ```
pub fn run(
    name: &str,
    about: &str,
    solve: impl FnOnce(&mut Scanner) -> Result<Answer, Error>,
) -> ExitCode {
    let print =
        |text: String| Output::new(Place::Standard).write(text.as_bytes()).map_err(Failure::Run);
    let outcome = match arguments::parse(std::env::args_os().skip(1)) {
        Ok(Request::Answer { input, output }) => answer(name, solve, input, output),
        Ok(Request::Help) => print(arguments::help(name, about)),
        Ok(Request::Version) => print(format!("{name} {VERSION}\n")),
        Err(message) => Err(Failure::Arguments(format!("{message}; see `{name} --help`"))),
    };
    let (code, message) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Run(message)) => (1, message),
        Err(Failure::Arguments(message)) => (2, message),
    };
    report(name, &message);
    ExitCode::from(code)
}

fn answer(
    name: &str,
    solve: impl FnOnce(&mut Scanner) -> Result<Answer, Error>,
    input: Option<Place>,
    output: Option<Place>,
) -> Result<(), Failure> {
    let own_file = |extension| PathBuf::from(format!("{name}.{extension}"));
    // A link to nowhere counts as present: it should be reported, not passed over.
    let file_mode = input.is_none() && own_file("in").symlink_metadata().is_ok();
    let usual =
        |extension| if file_mode { Place::File(own_file(extension)) } else { Place::Standard };
    let input = Input::open(input.unwrap_or_else(|| usual("in"))).map_err(Failure::Run)?;
    let output = Output::new(output.unwrap_or_else(|| usual("out")));
    let from = &input.label;
    let to = &output.label;
    if output.is_same_file(&input) {
        return Err(Failure::Arguments(format!("the output {to} is the input file {from}")));
    }

    if file_mode && (std::io::stderr().is_terminal() || system::stdin_may_hold_data()) {
        report(name, &format!("reading {from} and writing {to}; `{name} -` reads standard input"));
    }
    let is_typed = input.file.is_terminal();
    if is_typed {
        report(name, &format!("type or paste the input; `{name} --help` shows other ways"));
    }

    let mut source = Decoder::new(Stream(&input.file));
    let mut scanner = Scanner::new(&mut source, Kernel::detect());
    let in_input = |error: Error| Failure::Run(format!("{from}:{error}"));
    let answer = solve(&mut scanner).map_err(in_input)?;
    let leftover = if is_typed { None } else { scanner.leftover().map_err(in_input)? };

    output.write(answer.as_bytes()).map_err(Failure::Run)?;
    if let Some(leftover) = leftover {
        report(name, &format!("{from}:{leftover}"));
    }
    Ok(())
}
