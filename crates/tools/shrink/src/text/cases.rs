//! Inputs that hold many cases: after their number, until a line of zeros, or until the end.

use super::lines::{Edit, Line, spans};
use super::place::Place;
use crate::{FEW, Guess};
use itertools::{Itertools, iproduct};
use std::ops::Range;

const CASE_COUNT: Place = Place { row: 0, column: 0 };
/// The most counts on a case's first line.
const MOST_COUNTS: usize = 3;
/// The most lines of a case besides those that its counts promise.
const MOST_FIXED_LINES: usize = 5;

/// The rows of each case.
type Cases = Vec<Range<usize>>;
/// A guess at the length of a case: its parts, in order.
type Rule = Vec<Part>;

/// The cases that a rule gives.
struct Split {
    rule: Rule,
    cases: Cases,
}

/// It has `fixed` lines, and as many more as these `columns` of its first line say.
#[derive(Clone, Hash)]
struct Part {
    columns: Vec<usize>,
    fixed: usize,
}

/// Drops runs of whole cases.
pub fn drop_cases(lines: &[Line]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for Split { rule, cases } in splits(lines) {
        let is_counted = cases[0].start > 0;
        let guess = Guess::new(("cases", is_counted, rule));
        for span in spans(cases.len()) {
            let rows = cases[span.start].start..cases[span.end - 1].end;
            edits.push(Edit::guessed(guess, move |lines| {
                if is_counted {
                    CASE_COUNT.lower_by(lines, span.len());
                }
                lines.drain(rows.clone());
            }));
        }
    }
    edits
}

/// The stretches of rows in which to look for counts: the first few cases, and the whole input.
pub fn sections(lines: &[Line]) -> Vec<Range<usize>> {
    let likeliest = splits(lines).into_iter().take(1).flat_map(|split| split.cases);
    likeliest.take(FEW).chain(std::iter::once(0..lines.len())).collect()
}

/// The ways in which the input may hold several cases, the likeliest first.
fn splits(lines: &[Line]) -> Vec<Split> {
    let count = CASE_COUNT.number(lines).and_then(|count| usize::try_from(count).ok());
    let rules = [simple_rules(lines, 1), rules_with_queries(lines, 1)].concat();
    let counted =
        tilings(lines, 1..lines.len(), rules).filter(|split| Some(split.cases.len()) == count);
    let mut counted = counted.unique_by(|split| split.cases.clone()).collect_vec();
    // A wrong rule may fit by chance, but its cases then open and end unlike each other.
    let ends = |case: &Range<usize>| [case.start, case.end - 1].map(|row| lines[row].len());
    counted.sort_by_key(|split| split.cases.iter().map(ends).unique().count());
    if !counted.is_empty() {
        return counted;
    }
    let has_end_mark = lines.last().is_some_and(|line| line.iter().all(|token| token == "0"));
    // With no count to confirm them, the cases must all open alike, and not as they go on.
    let look_like_cases = |Split { cases, .. }: &Split| {
        let opens_alike = cases.iter().map(|case| lines[case.start].len()).all_equal();
        opens_alike && !lines[..cases[cases.len() - 1].end].iter().map(Vec::len).all_equal()
    };
    let rows = 0..lines.len() - usize::from(has_end_mark);
    Vec::from_iter(tilings(lines, rows, simple_rules(lines, 0)).find(look_like_cases))
}

/// The rules for a case of one part, if the first case opens in this row.
fn simple_rules(lines: &[Line], row: usize) -> Vec<Rule> {
    let width = lines.get(row).map_or(0, Vec::len);
    let choices_of_columns = (0..width.min(MOST_COUNTS)).powerset().collect_vec();
    let parts = iproduct!(choices_of_columns.into_iter().rev(), 0..=MOST_FIXED_LINES);
    parts.map(|(columns, fixed)| vec![Part { columns, fixed }]).collect()
}

/// The same rules with a second part: a count on a line of its own, and so many lines.
fn rules_with_queries(lines: &[Line], row: usize) -> Vec<Rule> {
    let mut rules = simple_rules(lines, row);
    for rule in &mut rules {
        rule.push(Part { columns: vec![0], fixed: 1 });
    }
    rules
}

/// The ways in which cases of several lines fill these rows exactly, by any of these rules.
fn tilings(lines: &[Line], rows: Range<usize>, rules: Vec<Rule>) -> impl Iterator<Item = Split> {
    let split = move |rule| Some(Split { cases: tiling(lines, rows.clone(), &rule)?, rule });
    let all = rules.into_iter().filter_map(split);
    all.filter(|Split { cases, .. }| cases.len() > 1 && cases.iter().any(|case| case.len() > 1))
}

fn tiling(lines: &[Line], rows: Range<usize>, rule: &Rule) -> Option<Cases> {
    let mut cases = Vec::new();
    let mut row = rows.start;
    while row < rows.end {
        let end = rule.iter().try_fold(row, |start, part| part.end(lines, start))?;
        if end == row || end > rows.end {
            return None;
        }
        cases.push(row..end);
        row = end;
    }
    Some(cases)
}

impl Part {
    /// The row after it, if it opens in this one.
    fn end(&self, lines: &[Line], row: usize) -> Option<usize> {
        let mut end = row.checked_add(self.fixed)?;
        for &column in &self.columns {
            end = end.checked_add(Place { row, column }.number(lines)?.try_into().ok()?)?;
        }
        Some(end)
    }
}
