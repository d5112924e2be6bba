//! Holding an input strictly to its statement.

use crate::problem::*;
use crate::show::{self, say};
use crate::workspace;
use anyhow::Result;
use itertools::Itertools;
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    problem: Problem,
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(options: Options) -> Result<bool> {
    let mut all_valid = true;
    for file in &options.files {
        let violations = violations(options.problem, &workspace::read(file)?);
        for (line, message) in &violations {
            say!("{}:{line}: {message}", file.display());
        }
        if violations.is_empty() {
            say!("{}: valid", file.display());
        }
        all_valid &= violations.is_empty();
    }
    Ok(all_valid)
}

/// Each violation, with its line.
pub fn violations(problem: Problem, text: &[u8]) -> Vec<(usize, String)> {
    let mut check = Check::default();
    let lines: Vec<Line> =
        (1..).zip(show::lines(text)).map(|(number, line)| check.split(number, line)).collect();
    if !text.is_empty() && !text.ends_with(b"\n") {
        check.flag(lines.len(), "the last line has no newline".into());
    }
    let (header, records) = lines.split_first().expect("even no text is one line");
    match problem {
        Problem::Sch => check.sch(header, records),
        Problem::Praise => check.praise(header, records),
        Problem::Bronze => check.bronze(header, records),
    }
    check.found.sort_by_key(|&(line, _)| line);
    check.found
}

struct Line<'a> {
    number: usize,
    words: Vec<&'a [u8]>,
}

#[derive(Default)]
struct Check {
    found: Vec<(usize, String)>,
}

impl Check {
    fn sch(&mut self, header: &Line, records: &[Line]) {
        let visits = self.count(header, "N", SCH_VISITS);
        self.line_count(records, Some(1), "line of ids");
        let ids = records
            .iter()
            .flat_map(|line| self.numbers(line.number, &line.words, "id", SCH_IDS))
            .collect_vec();
        self.amount(2, visits, records.iter().map(|line| line.words.len()).sum(), "ids");

        let busiest = ids
            .into_iter()
            .counts()
            .into_iter()
            .sorted_by_key(|&(id, count)| (usize::MAX - count, id))
            .take(PLACES + 1)
            .collect_vec();
        if busiest.len() < PLACES {
            self.flag(
                2,
                format!("expected at least {PLACES} different servers, found {}", busiest.len()),
            );
        }
        for ((first, count), (second, next_count)) in busiest.into_iter().tuple_windows() {
            if count == next_count {
                self.flag(2, format!("servers {first} and {second} tie among the top four, with {count} visits each"));
            }
        }
    }

    fn praise(&mut self, header: &Line, records: &[Line]) {
        let users = self.count(header, "N", PRAISE_USERS);
        self.line_count(records, users, "lines of users");
        let mut first_line_by_rank = HashMap::new();
        for &Line { number, ref words } in records {
            let [name, likes, tags @ ..] = &words[..] else {
                self.flag(number, "expected a name, K and the tags".into());
                continue;
            };
            if !PRAISE_NAME_LENGTH.contains(&name.len()) || !name.iter().all(u8::is_ascii_lowercase)
            {
                let (least, most) = PRAISE_NAME_LENGTH.into_inner();
                self.flag(
                    number,
                    format!(
                        "expected a name of {least} to {most} letters a-z, found \"{}\"",
                        show::line(name)
                    ),
                );
            }
            let likes = self.numbers(number, &[likes], "K", PRAISE_LIKES).pop();
            self.amount(number, likes, tags.len(), "tags");
            let different =
                self.numbers(number, tags, "tag", PRAISE_TAGS).into_iter().unique().count();
            let first = *first_line_by_rank.entry((different, tags.len())).or_insert(number);
            if first != number {
                self.flag(number, format!("this user ties with the one on line {first}: {different} different tags, K = {}", tags.len()));
            }
        }
    }

    fn bronze(&mut self, header: &Line, records: &[Line]) {
        let events = self.count(header, "T", BRONZE_EVENTS);
        self.line_count(records, events, "lines of times");
        for line in records {
            self.amount(line.number, Some(BRONZE_CONTESTANTS as u64), line.words.len(), "times");
            self.numbers(line.number, &line.words, "time", BRONZE_TIMES);
        }
    }

    fn split<'a>(&mut self, number: usize, line: &'a [u8]) -> Line<'a> {
        let bare = line.strip_suffix(b"\r").unwrap_or(line);
        if bare != line {
            self.flag(number, "the line ends in CR LF, not LF".into());
        }
        let words =
            bare.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).collect_vec();
        if words.join(&b' ') != bare {
            self.flag(number, "expected single spaces between values, and none around them".into());
        }
        Line { number, words }
    }

    fn count(&mut self, header: &Line, name: &str, range: RangeInclusive<u32>) -> Option<u64> {
        if header.words.len() != 1 {
            self.flag(
                1,
                format!("expected {name} alone on its line, found {} values", header.words.len()),
            );
        }
        self.numbers(1, header.words.get(..1)?, name, range).pop()
    }

    fn line_count(&mut self, records: &[Line], expected: Option<u64>, what: &str) {
        let first_odd_line = 2 + expected.unwrap_or(0).min(records.len() as u64) as usize;
        self.amount(first_odd_line, expected, records.len(), what);
    }

    fn amount(&mut self, line: usize, expected: Option<u64>, found: usize, what: &str) {
        if let Some(expected) = expected.filter(|&expected| expected != found as u64) {
            self.flag(line, format!("expected {expected} {what}, found {found}"));
        }
    }

    /// The words that are numbers, in range or not, so that one fault is not reported as several.
    fn numbers(
        &mut self,
        line: usize,
        words: &[&[u8]],
        name: &str,
        range: RangeInclusive<u32>,
    ) -> Vec<u64> {
        let (least, most) = range.into_inner();
        let number = |word: &&[u8]| {
            let value = str::from_utf8(word).ok().and_then(|word| word.parse::<u64>().ok());
            let is_plain = !matches!(word, [b'0' | b'+', _, ..]);
            if !is_plain || value.is_none_or(|value| value < least.into() || value > most.into()) {
                self.flag(
                    line,
                    format!(
                        "expected {name} to be a plain number from {least} to {most}, found \"{}\"",
                        show::line(word)
                    ),
                );
            }
            value
        };
        words.iter().filter_map(number).collect()
    }

    fn flag(&mut self, line: usize, message: String) {
        self.found.push((line, message));
    }
}
