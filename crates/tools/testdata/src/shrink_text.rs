//! Shrinking an input of which nothing is known but its lines and tokens.
//!
//! Most drops are valid only if a count falls with them. Which number that is, is a guess: each
//! likely one is tried, and the problem's validator picks.

use crate::compare::tokens;
use crate::shrink::{Edit, FEW, Step, edits, lower, spans};
use itertools::{Itertools, iproduct};

/// A line's tokens.
pub type Line = Vec<Vec<u8>>;

/// The steps, the boldest first.
pub const STEPS: &[Step<Line>] = &[drop_lines, drop_tokens, lower_numbers];

/// A count stands on a line of at most so many tokens, or opens the line that it counts.
const HEADER_TOKENS: usize = 5;

/// A line and a token in it, and the number to put there.
type Change = (usize, usize, i64);

/// An input's lines.
pub fn parse(input: &[u8]) -> Vec<Line> {
    let lines = input.split_inclusive(|&byte| byte == b'\n');
    lines.map(|line| tokens(line).map(Vec::from).collect()).collect()
}

/// The lines, with single spaces.
pub fn text(lines: &[Line]) -> Vec<u8> {
    lines.iter().flat_map(|line| line.join(&b' ').into_iter().chain([b'\n'])).collect()
}

/// Drops runs of lines, as so many items or as one item of several lines.
fn drop_lines(lines: &[Line]) -> Vec<Edit<Line>> {
    let blocks = iproduct!(2..=4, 1..lines.len().min(FEW)).map(|(size, start)| start..start + size);
    let runs = spans(lines.len()).chain(blocks.filter(|block| block.end <= lines.len()));
    let choices = runs.flat_map(|run| {
        let counts = counts(lines, (run.start, 0), 1..=lines.len() + 1);
        let falls = [run.len(), run.len().div_ceil(2), 1].into_iter().dedup();
        let changes = falls.flat_map(|fall| lowered(&counts, fall)).collect_vec();
        changes.into_iter().chain([None]).map(move |change| (run.clone(), change))
    });
    edits(choices, |lines, (run, change)| {
        apply(lines, *change);
        lines.drain(run.clone());
    })
}

/// Drops runs of tokens from one line, or from it and the later lines of the same length.
fn drop_tokens(lines: &[Line]) -> Vec<Edit<Line>> {
    let runs = lines.iter().enumerate().take(FEW).flat_map(|(row, line)| {
        let is_alike = |other: &usize| lines[*other].len() == line.len();
        let rows = [vec![row], (row..lines.len()).take_while(is_alike).collect()];
        iproduct!(spans(line.len()), rows.into_iter().dedup().collect_vec())
    });
    let choices = runs.flat_map(|(run, rows)| {
        let length = lines[rows[0]].len();
        let counts = counts(lines, (rows[0], run.start), length.saturating_sub(3)..=length + 1);
        let changes = lowered(&counts, run.len()).chain([None]).collect_vec();
        changes.into_iter().map(move |change| (rows.clone(), run.clone(), change))
    });
    edits(choices, |lines, (rows, run, change)| {
        apply(lines, *change);
        rows.iter().for_each(|&row| drop(lines[row].drain(run.clone())));
    })
}

/// Brings all the copies of a number nearer to zero, then single numbers.
fn lower_numbers(lines: &[Line]) -> Vec<Edit<Line>> {
    let found = numbers(lines).take(4 * FEW).collect_vec();
    let copies = found
        .iter()
        .map(|&(.., old)| old)
        .unique()
        .map(|old| found.iter().copied().filter(|&(.., value)| value == old).collect_vec());
    let groups = copies.chain(found.iter().map(|&one| vec![one])).unique();
    let choices = groups.flat_map(|group| {
        let targets = Some(0).filter(|_| group[0].2 != 0).into_iter().chain(lower(group[0].2));
        targets.map(move |new| (group.clone(), new))
    });
    edits(choices, |lines, (group, new)| {
        group.iter().for_each(|&(row, column, _)| apply(lines, Some((row, column, *new))));
    })
}

/// The first and the nearest numbers before a place that could be a count of this size.
fn counts(
    lines: &[Line],
    before: (usize, usize),
    size: std::ops::RangeInclusive<usize>,
) -> Vec<Change> {
    let headers = lines.iter().enumerate().take(before.0 + 1).flat_map(|(row, line)| {
        let columns = 0..if line.len() <= HEADER_TOKENS { line.len() } else { 2 };
        columns.filter_map(move |column| Some((row, column, number(&line[column])?)))
    });
    let is_likely = |&(row, column, value): &Change| {
        (row, column) < before && usize::try_from(value).is_ok_and(|value| size.contains(&value))
    };
    let first = headers.clone().filter(is_likely);
    let nearest = headers.rev().filter(is_likely);
    first.take(3).chain(nearest.take(2)).unique().collect()
}

fn lowered(counts: &[Change], fall: usize) -> impl Iterator<Item = Option<Change>> {
    let lowered =
        counts.iter().map(move |&(row, column, count)| (row, column, count - fall as i64));
    lowered.filter(|&(.., count)| count >= 0).map(Some)
}

fn numbers(lines: &[Line]) -> impl Iterator<Item = Change> {
    lines.iter().enumerate().flat_map(|(row, line)| {
        line.iter()
            .enumerate()
            .filter_map(move |(column, token)| Some((row, column, number(token)?)))
    })
}

fn number(token: &[u8]) -> Option<i64> {
    str::from_utf8(token).ok()?.parse().ok()
}

fn apply(lines: &mut [Line], change: Option<Change>) {
    if let Some((row, column, value)) = change {
        lines[row][column] = value.to_string().into();
    }
}
