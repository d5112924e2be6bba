//! Recognising a crash in what a program wrote to standard error.

const PYTHON: &str = "Traceback (most recent call last):";
const JAVA: &str = "Exception in thread \"";
const RUST: &str = "panicked at";
const CPP: &str = "terminate called";
/// Each of these shows in the first line of one kind of crash report.
const OPENINGS: [&str; 8] = [
    "runtime error:",
    "ERROR: AddressSanitizer",
    PYTHON,
    JAVA,
    RUST,
    CPP,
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
    let opening = OPENINGS.into_iter().find(|opening| first.contains(opening))?;
    let line = match opening {
        PYTHON => {
            // One exception may have led to another.
            let last = rest.rsplit(PYTHON).next()?;
            last.lines().find(|line| !line.is_empty() && !line.starts_with(' '))?.into()
        }
        JAVA => first.splitn(3, '"').last()?.into(),
        RUST => format!("panicked: {second}"),
        CPP if second.starts_with("what") => {
            let exception = first.split('\'').nth(1)?;
            let (_, what) = second.split_once(": ")?;
            format!("{exception}:{what}")
        }
        _ => first[first.find(opening)?..].into(),
    };
    Some(line.trim().into())
}

/// Whether standard error has a crash report that is not a mere quotation from one of the `quoted`
/// texts.
pub fn is_own_crash(stderr: &[u8], quoted: &[&[u8]]) -> bool {
    let stderr = String::from_utf8_lossy(stderr);
    OPENINGS.iter().any(|opening| stderr.contains(opening) && !is_among(opening, quoted))
}

/// Whether some text holds these words. Whoever quotes it may change the spacing or the case.
pub fn is_among(words: &str, texts: &[&[u8]]) -> bool {
    let squeezed = |text: &[u8]| {
        let mut text = text.to_ascii_lowercase();
        text.retain(|byte| !byte.is_ascii_whitespace());
        String::from_utf8_lossy(&text).into_owned()
    };
    let words = squeezed(words.as_bytes());
    texts.iter().any(|text| squeezed(text).contains(&words))
}

fn start(stderr: &[u8]) -> Option<usize> {
    let mut start = 0;
    for line in stderr.split_inclusive(|&byte| byte == b'\n') {
        let text = String::from_utf8_lossy(line);
        if OPENINGS.iter().any(|opening| text.contains(opening)) {
            return Some(start);
        }
        start += line.len();
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_runtimes_crash_gives_its_own_line() {
        let python = format!("{PYTHON}\n  File \"a.py\"\nKeyError: 1\n");
        let chained =
            format!("{python}\nDuring handling:\n\n{PYTHON}\n  File \"a.py\"\nEOFError\n");
        let cpp = "terminate called after throwing an instance of 'oops'\n  what():  too far\n";
        for (stderr, line) in [
            (python.as_str(), "KeyError: 1"),
            (&chained, "EOFError"),
            (
                "Exception in thread \"main\" java.lang.Error: x\n\tat A.main\n",
                "java.lang.Error: x",
            ),
            ("thread 'main' panicked at a.rs:1:2:\nno time\n", "panicked: no time"),
            (cpp, "oops: too far"),
            ("a.c:3:5: runtime error: overflow\n", "runtime error: overflow"),
            ("a: a.c:3: main: Assertion `n' failed.\n", "Assertion `n' failed."),
            ("Runtime error 201 at $0040\n", "Runtime error 201 at $0040"),
        ] {
            let with_debugging = format!("n is 5\n{stderr}");
            assert_eq!(headline(with_debugging.as_bytes()).as_deref(), Some(line));
            assert_eq!(report(with_debugging.as_bytes()), stderr.as_bytes());
        }
    }

    #[test]
    fn a_quoted_crash_is_not_the_programs_own() {
        let said: &[u8] = b"Runtime\nerror: no input";
        assert!(!is_own_crash(b"found runtime error: no input", &[b"1 2", said]));
        assert!(is_own_crash(format!("{PYTHON}\nValueError: runtime error:").as_bytes(), &[said]));
    }

    #[test]
    fn other_text_is_no_crash() {
        assert_eq!(headline(b"an error at line 3\n"), None);
        assert_eq!(report(b"an error\n"), b"an error\n");
    }
}
