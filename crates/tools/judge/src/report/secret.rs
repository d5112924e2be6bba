//! What a student may know of a failure on a secret case.
//!
//! A program chooses its messages, its exit code and even the name of its exception, so it could put
//! the input into any of them. Every word here is the judge's own.

use super::failure::cause;
use crate::grade::Run;
use crate::model::Verdict;
use crate::model::show::labelled;
use crate::run::crash;
use nix::sys::signal::Signal;
use std::os::unix::process::ExitStatusExt;

const SECRET: &str = "this case is secret, so its input and output are not shown";
/// The kinds of crash that feedback names.
const CRASHES: &str = "AssertionError AttributeError EOFError FileNotFoundError ImportError \
    IndexError KeyError MemoryError ModuleNotFoundError NameError OverflowError PermissionError \
    RecursionError TypeError UnboundLocalError ValueError ZeroDivisionError \
    ArithmeticException ArrayIndexOutOfBoundsException ClassCastException FileNotFoundException \
    IllegalArgumentException IndexOutOfBoundsException InputMismatchException \
    NegativeArraySizeException NoSuchElementException NullPointerException NumberFormatException \
    StackOverflowError StringIndexOutOfBoundsException \
    bad_alloc invalid_argument length_error out_of_range AddressSanitizer Assertion panicked";

/// Reports on a run without anything that the program has read or printed, and without the answer.
pub fn redacted(run: &Run) -> String {
    let usage = &run.outcome.usage;
    let cause = match run.verdict {
        Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit => Some(cause(run)),
        Verdict::RuntimeError => Some(kind_of_crash(&usage.stderr, usage.status.signal()).into()),
        _ => None,
    };
    let cause = cause.map(|cause| labelled("cause", cause) + "\n");
    cause.unwrap_or_default() + &labelled("note", SECRET)
}

fn kind_of_crash(stderr: &[u8], signal: Option<i32>) -> &'static str {
    let headline = crash::headline(stderr).unwrap_or_default();
    let mut words = headline.split(|symbol: char| !symbol.is_alphabetic() && symbol != '_');
    let exception = words.find_map(|word| CRASHES.split(' ').find(|&known| known == word));
    let signal = signal.and_then(|number| Signal::try_from(number).ok()).map(Signal::as_str);
    exception.or(signal).unwrap_or("the exit code was not 0")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_is_named_only_in_the_judges_own_words() {
        let python = |line: &str| format!("Traceback (most recent call last):\n  File\n{line}\n");
        for (stderr, signal, kind) in [
            (python("AssertionError: (40000, 5678)"), None, "AssertionError"),
            (python("Input40000Error: 5678"), None, "the exit code was not 0"),
            ("thread 'main' panicked at a.rs:1:2:\n40000\n".into(), None, "panicked"),
            ("40000".into(), Some(Signal::SIGSEGV as i32), "SIGSEGV"),
        ] {
            assert_eq!(kind_of_crash(stderr.as_bytes(), signal), kind);
        }
    }
}
