//! From what a program did to a verdict.

use crate::problem::Problem;
use crate::run::{Limits, Outcome};
use crate::show::{self, labelled};
use console::style;
use itertools::{EitherOrBoth, Itertools};
use std::fmt;

const INPUT_LINES: usize = 6;
const STDERR_LINES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let code = match self {
            Self::Accepted => style("AC").green(),
            Self::WrongAnswer => style("WA").red(),
            Self::PresentationError => style("PE").yellow(),
            Self::RuntimeError => style("RE").red(),
            Self::TimeLimit => style("TLE").magenta(),
            Self::MemoryLimit => style("MLE").magenta(),
            Self::OutputLimit => style("OLE").magenta(),
        };
        code.fmt(formatter)
    }
}

/// One run of a program, beside the right answer.
pub struct Trial {
    pub problem: Problem,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
    pub limits: Limits,
    pub outcome: Outcome,
}

impl Trial {
    pub fn verdict(&self) -> Verdict {
        let usage = &self.outcome.usage;
        if self.outcome.has_flooded {
            Verdict::OutputLimit
        } else if usage.memory > self.limits.memory {
            Verdict::MemoryLimit
        } else if usage.time > self.limits.time {
            Verdict::TimeLimit
        } else if !usage.status().success() {
            Verdict::RuntimeError
        } else {
            compare(self.problem, &self.expected, self.actual())
        }
    }

    pub fn actual(&self) -> &[u8] {
        self.outcome.output.as_deref().unwrap_or_default()
    }

    /// What went wrong, as indented lines.
    pub fn explanation(&self) -> String {
        let mut parts = vec![show::block("input", &self.input, INPUT_LINES)];
        let (limits, status) = (&self.limits, self.outcome.usage.status());
        match self.verdict() {
            Verdict::Accepted => {}
            Verdict::WrongAnswer | Verdict::PresentationError => {
                parts.extend(self.first_difference())
            }
            verdict => {
                parts.push(show::block("expected", &self.expected, 1));
                parts.push(show::block("actual", self.actual(), 1));
                parts.push(labelled(
                    "cause",
                    match verdict {
                        Verdict::TimeLimit => format!("still running after {:?}", limits.time),
                        Verdict::MemoryLimit => {
                            format!("used more than {}", megabytes(limits.memory))
                        }
                        Verdict::OutputLimit => {
                            format!("wrote more than {}", megabytes(limits.output))
                        }
                        _ => status.to_string(),
                    },
                ));
            }
        }
        if self.outcome.output.is_none() {
            parts.push(labelled("note", format!("the program wrote no {}.out", self.problem)));
        }
        if !self.outcome.stderr.is_empty() {
            parts.push(show::block("stderr", &self.outcome.stderr, STDERR_LINES));
        }
        parts.join("\n")
    }

    fn first_difference(&self) -> Vec<String> {
        let [expected, actual] =
            [&self.expected, self.actual()].map(|text| significant_lines(self.problem, text));
        let differs = |pair: &EitherOrBoth<_>| pair.as_ref().left() != pair.as_ref().right();
        let (index, pair) =
            expected.iter().zip_longest(&actual).find_position(differs).expect("they differ");
        let quoted = |line: Option<&Vec<u8>>| {
            line.map_or("(no such line)".into(), |line| format!("\"{}\"", show::line(line)))
        };
        let (expected, actual) = pair.left_and_right();
        let mut parts = vec![
            labelled("expected", format!("line {}: {}", index + 1, quoted(expected))),
            labelled("actual", format!("line {}: {}", index + 1, quoted(actual))),
        ];
        if self.problem == Problem::Bronze && index + 1 >= INPUT_LINES {
            let event = show::lines(&self.input).nth(index + 1);
            parts.extend(event.map(|event| {
                labelled("input", format!("line {}: {}", index + 2, show::line(event)))
            }));
        }
        if self.verdict() == Verdict::WrongAnswer {
            parts.extend(
                self.problem.unstated_rule(&self.input, index).map(|rule| labelled("note", rule)),
            );
        }
        parts
    }
}

pub fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / crate::problem::MEGABYTE as f64)
}

fn compare(problem: Problem, expected: &[u8], actual: &[u8]) -> Verdict {
    let [expected, actual] = [expected, actual].map(|text| significant_lines(problem, text));
    fn words(lines: &[Vec<u8>]) -> impl Iterator<Item = &[u8]> {
        lines
            .iter()
            .flat_map(|line| line.split(u8::is_ascii_whitespace))
            .filter(|word| !word.is_empty())
    }
    if expected == actual {
        Verdict::Accepted
    } else if words(&expected).eq(words(&actual)) {
        Verdict::PresentationError
    } else {
        Verdict::WrongAnswer
    }
}

/// The lines without what the problem's judge ignores.
fn significant_lines(problem: Problem, text: &[u8]) -> Vec<Vec<u8>> {
    let text: Vec<u8> = text.iter().copied().filter(|&byte| byte != b'\r').collect();
    let trim = |mut line: &[u8]| {
        while let (true, Some(shorter)) =
            (problem.rules().ignores_trailing_spaces, line.strip_suffix(b" "))
        {
            line = shorter;
        }
        line.to_vec()
    };
    show::lines(&text).map(trim).collect()
}

#[cfg(test)]
mod tests {
    use super::{Problem::*, Verdict::*, compare};

    #[test]
    fn spacing_is_judged_as_each_judge_does() {
        for (problem, expected, actual, verdict) in [
            (Praise, "a b c\n", "a b c", Accepted),
            (Praise, "a b c\n", "a b c\r\n", Accepted),
            (Praise, "a b c\r\n", "a b c\n", Accepted),
            (Praise, "a b c\n", "a b c \n", PresentationError),
            (Praise, "a b c\n", "a b c\n\n", PresentationError),
            (Praise, "a b c\n", "a\nb\tc\n", PresentationError),
            (Praise, "a b c\n", "ab c\n", WrongAnswer),
            (Praise, "a b c\n", "", WrongAnswer),
            (Sch, "1 2 3\n", "1 2 3  \r\n", Accepted),
            (Sch, "1 2 3\n", " 1 2 3\n", PresentationError),
            (Bronze, "1\n2", "1\n2\n", Accepted),
            (Bronze, "1\n2", "1 \n2", PresentationError),
            (Bronze, "1\n2", "1\n2\n3", WrongAnswer),
        ] {
            assert_eq!(
                compare(problem, expected.as_bytes(), actual.as_bytes()),
                verdict,
                "{actual:?}"
            );
        }
    }
}
