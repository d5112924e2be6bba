//! Finding the line that matters in what a crashed program or a compiler says.

use std::borrow::Cow;

const OPENINGS: [&str; 8] = [
    "runtime error:",
    "ERROR: AddressSanitizer",
    "Traceback (most",
    "Exception in thread",
    "panicked at",
    "terminate called",
    "Runtime error ",
    "Assertion `",
];

/// Standard error from the start of a crash report, if debugging output came before one.
pub fn report(stderr: &[u8]) -> &[u8] {
    &stderr[start(stderr).unwrap_or(0)..]
}

/// The exception's own line, if there is a crash report.
pub fn headline(stderr: &[u8]) -> Option<String> {
    let report = String::from_utf8_lossy(&stderr[start(stderr)?..]);
    let (first, rest) = report.split_once('\n').unwrap_or((&report, ""));
    let second = rest.lines().next().unwrap_or_default().trim();
    let line: Cow<str> =
        match OPENINGS.iter().find_map(|&opening| Some((opening, first.find(opening)?)))? {
            ("Traceback (most", _) => {
                let last = rest.rsplit("Traceback (most recent call last):\n").next()?;
                last.lines().find(|line| !line.starts_with(' '))?.into()
            }
            ("Exception in thread", _) => first.splitn(3, '"').last()?.into(),
            ("panicked at", _) => format!("panicked: {second}").into(),
            ("terminate called", _) if second.starts_with("what") => {
                format!("{}:{}", first.split('\'').nth(1)?, second.split_once(": ")?.1).into()
            }
            (_, at) => first[at..].into(),
        };
    Some(line.trim().into())
}

/// The first error among a compiler's words, without its place.
pub fn first_error(errors: &str) -> &str {
    let from_mark = |line: &'_ str| {
        let at =
            ["undefined reference", "multiple definition", "error:", "Error:", "error[", "Fatal:"]
                .iter()
                .find_map(|mark| line.find(mark))?;
        Some(line[..at].trim_end_matches(char::is_alphabetic).len())
    };
    let found = errors.lines().find_map(|line| Some(&line[from_mark(line)?..]));
    found.or(errors.lines().next()).unwrap_or_default()
}

fn start(stderr: &[u8]) -> Option<usize> {
    let opens = |line: &[u8]| {
        OPENINGS.iter().any(|opening| String::from_utf8_lossy(line).contains(opening))
    };
    let lines = stderr.split_inclusive(|&byte| byte == b'\n');
    Some(lines.take_while(|line| !opens(line)).map(<[u8]>::len).sum())
        .filter(|&before| before < stderr.len())
}
