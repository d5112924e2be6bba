//! What the validators share. It uses `std` alone, because exported packages carry a copy of it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// A fault that comes more often than this is summed up in one message.
const MOST_REPEATS_LISTED: usize = 3;
const QUOTED_CHARACTERS: usize = 40;

/// Gets the first line, the other lines, and the check to report to.
pub type Validator = fn(&Line, &[Line], &mut Check);

/// A line's number, from 1, and what is wrong there.
pub type Violation = (usize, String);

/// The range that the statement gives to a value.
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct Bound {
    pub name: &'static str,
    pub least: i64,
    pub most: i64,
}

impl Bound {
    /// Every value allowed.
    pub fn range(self) -> RangeInclusive<i64> {
        self.least..=self.most
    }
}

/// A line of the input, split at its spaces.
#[allow(missing_docs)]
pub struct Line<'a> {
    pub number: usize,
    pub words: Vec<&'a [u8]>,
}

/// What a validator has found so far.
#[derive(Default)]
pub struct Check {
    found: Vec<Violation>,
    /// The largest value met for each bound, by its name.
    pub largest: BTreeMap<&'static str, i64>,
}

/// Each violation in the order of the lines, with a repeated one summed up.
pub fn violations(validator: Validator, text: &[u8]) -> Vec<Violation> {
    let mut kinds = BTreeMap::<String, Vec<Finding>>::new();
    for (order, (line, message)) in Check::run(validator, text).found.into_iter().enumerate() {
        kinds.entry(kind_of(&message)).or_default().push(Finding { order, line, message });
    }
    let mut listed = Vec::new();
    for mut alike in kinds.into_values() {
        if alike.len() > MOST_REPEATS_LISTED {
            let more = alike.len() - 1;
            let last_line = alike[more].line;
            alike.truncate(1);
            alike[0].message += &format!(" ({more} more like it, up to line {last_line})");
        }
        listed.extend(alike);
    }
    listed.sort_by_key(|finding| (finding.line, finding.order));
    listed.into_iter().map(|finding| (finding.line, finding.message)).collect()
}

struct Finding {
    /// How many were found before it.
    order: usize,
    line: usize,
    message: String,
}

/// Two messages are of one kind if they differ only in numbers and in what they quote.
fn kind_of(message: &str) -> String {
    let before_quote = message.chars().take_while(|&symbol| symbol != '"');
    before_quote.filter(|symbol| !symbol.is_ascii_digit()).collect()
}

/// A word in double quotes, escaped and cut short.
pub fn quote(word: &[u8]) -> String {
    format!(
        "{:?}",
        String::from_utf8_lossy(word).chars().take(QUOTED_CHARACTERS).collect::<String>()
    )
}

impl Check {
    /// Checks the layout that all problems share, and then runs the validator.
    pub fn run(validator: Validator, text: &[u8]) -> Self {
        let mut check = Self::default();
        if let [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = text {
            check.flag(1, "the file is UTF-16, not ASCII".into());
            return check;
        }
        if text.contains(&b'\r') && !text.contains(&b'\n') {
            check.flag(1, "the lines end in CR, not LF".into());
            return check;
        }
        let unmarked = text.strip_prefix("\u{FEFF}".as_bytes());
        if unmarked.is_some() {
            check.flag(1, "the file starts with a byte-order mark".into());
        }
        let text = unmarked.unwrap_or(text);
        let lines = text.strip_suffix(b"\n").unwrap_or(text).split(|&byte| byte == b'\n');
        let lines: Vec<Line> =
            (1..).zip(lines).map(|(number, line)| check.split(number, line)).collect();
        if !text.is_empty() && !text.ends_with(b"\n") {
            check.flag(lines.len(), "the last line has no newline".into());
        }
        validator(&lines[0], &lines[1..], &mut check);
        check
    }

    /// The one number on the first line.
    pub fn count(&mut self, header: &Line, bound: Bound) -> Option<i64> {
        self.values(header, [bound])[0]
    }

    /// The numbers of a line like `N K`, one for each bound.
    pub fn values<const N: usize>(&mut self, line: &Line, bounds: [Bound; N]) -> [Option<i64>; N] {
        let names = bounds.map(|bound| bound.name).join(" ");
        let found = line.words.len();
        if found != N {
            let message = format!("expected {names} alone on its line, found {found} values");
            self.flag(line.number, message);
        }
        std::array::from_fn(|at| {
            self.numbers(line.number, line.words.get(at..=at)?, bounds[at]).pop()
        })
    }

    /// Checks how many lines follow the first.
    pub fn line_count(&mut self, records: &[Line], expected: Option<i64>, what: &str) {
        let first_odd_line = 2 + expected.unwrap_or(0).clamp(0, records.len() as i64) as usize;
        self.amount(first_odd_line, expected, records.len(), what);
    }

    /// Checks how many of something there are, if that is known.
    pub fn amount(&mut self, line: usize, expected: Option<i64>, found: usize, what: &str) {
        if let Some(expected) = expected.filter(|&expected| expected != found as i64) {
            self.flag(line, format!("expected {expected} {what}, found {found}"));
        }
    }

    /// The words that are numbers, in range or not, so that one fault is not reported as several.
    pub fn numbers(&mut self, line: usize, words: &[&[u8]], bound: Bound) -> Vec<i64> {
        let Bound { name, least, most } = bound;
        let number = |word: &&[u8]| {
            let value = std::str::from_utf8(word).ok().and_then(|word| word.parse().ok());
            let is_plain = !matches!(word, [b'0' | b'+', _, ..] | [b'-', b'0', ..]);
            if !(value.is_some_and(|value| self.allows(bound, value)) && is_plain) {
                let found = quote(word);
                self.flag(
                    line,
                    format!(
                        "expected {name} to be a plain number from {least} to {most}, found {found}"
                    ),
                );
            }
            value
        };
        words.iter().filter_map(number).collect()
    }

    /// Whether a value keeps to its bound.
    pub fn allows(&mut self, bound: Bound, value: i64) -> bool {
        let largest = self.largest.entry(bound.name).or_insert(value);
        *largest = value.max(*largest);
        bound.range().contains(&value)
    }

    /// Reports a violation.
    pub fn flag(&mut self, line: usize, message: String) {
        self.found.push((line, message));
    }

    fn split<'a>(&mut self, number: usize, line: &'a [u8]) -> Line<'a> {
        let bare = line.strip_suffix(b"\r").unwrap_or(line);
        if bare.len() < line.len() {
            self.flag(number, "the line ends in CR LF, not LF".into());
        }
        let words: Vec<_> =
            bare.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).collect();
        if words.join(&b' ') != bare {
            self.flag(number, "expected single spaces between values, and none around them".into());
        }
        Line { number, words }
    }
}
