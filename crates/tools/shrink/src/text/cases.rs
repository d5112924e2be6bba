//! Inputs that hold many cases: after their number, until a line of zeros, or until the end.

use super::lines::{Edit, Line, spans};
use super::place::Place;
use crate::{FEW, Guess};
use itertools::{Itertools, iproduct};
use std::ops::Range;

const CASE_COUNT: Place = Place { row: 0, column: 0 };
/// Of a case's first line.
const MOST_COUNTS: usize = 3;
/// Besides those that its counts promise.
const MOST_FIXED_LINES: usize = 5;

/// The rows of each case.
type Cases = Vec<Range<usize>>;

/// Drops runs of whole cases.
pub fn drop_cases(lines: &[Line]) -> Vec<Edit> {
    let cases = split(lines);
    let is_counted = cases.first().is_some_and(|first| first.start > 0);
    let edit = |span: Range<usize>| {
        let rows = cases[span.start].start..cases[span.end - 1].end;
        Edit::guessed(Guess::new(("cases", is_counted)), move |lines| {
            if is_counted {
                CASE_COUNT.lower_by(lines, span.len());
            }
            lines.drain(rows.clone());
        })
    };
    spans(cases.len()).map(edit).collect()
}

/// The stretches of rows in which to look for counts: the first few cases, and the whole input.
pub fn sections(lines: &[Line]) -> Vec<Range<usize>> {
    let mut sections = split(lines);
    sections.truncate(FEW);
    sections.push(0..lines.len());
    sections
}

/// There are none unless there seem to be several.
fn split(lines: &[Line]) -> Cases {
    let count = CASE_COUNT.number(lines).and_then(|count| usize::try_from(count).ok());
    let counted = tilings(lines, 1..lines.len()).find(|cases| Some(cases.len()) == count);
    let has_end_mark = lines.last().is_some_and(|line| line.iter().all(|token| token == "0"));
    // With no count to confirm them, the cases must all open alike, and not as they go on.
    let look_like_cases = |cases: &Cases| {
        let opens_alike = cases.iter().map(|case| lines[case.start].len()).all_equal();
        opens_alike && !lines[..cases[cases.len() - 1].end].iter().map(Vec::len).all_equal()
    };
    let uncounted =
        || tilings(lines, 0..lines.len() - usize::from(has_end_mark)).find(look_like_cases);
    counted.or_else(uncounted).unwrap_or_default()
}

/// The ways in which cases of several lines fill these rows exactly, by any rule for their length.
fn tilings(lines: &[Line], rows: Range<usize>) -> impl Iterator<Item = Cases> {
    let width = lines.get(rows.start).map_or(0, Vec::len);
    let choices_of_columns = (0..width.min(MOST_COUNTS)).powerset().collect_vec();
    let rules = iproduct!(choices_of_columns.into_iter().rev(), 0..=MOST_FIXED_LINES);
    let all =
        rules.filter_map(move |(columns, fixed)| tiling(lines, rows.clone(), &columns, fixed));
    all.filter(|cases| cases.len() > 1 && cases.iter().any(|case| case.len() > 1))
}

/// A case has `fixed` lines, and as many more as these columns of its first line say.
fn tiling(lines: &[Line], rows: Range<usize>, columns: &[usize], fixed: usize) -> Option<Cases> {
    let mut cases = Vec::new();
    let mut row = rows.start;
    while row < rows.end {
        let mut end = row + fixed;
        for &column in columns {
            end = end.checked_add(Place { row, column }.number(lines)?.try_into().ok()?)?;
        }
        if end == row || end > rows.end {
            return None;
        }
        cases.push(row..end);
        row = end;
    }
    Some(cases)
}
