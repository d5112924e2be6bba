//! Guessing which numbers are counts, and what each one counts.

use super::axis::{Axis, Kind, List};
use super::lines::Line;
use super::place::{Place, is_word};
use crate::{FEW, Guess};
use itertools::{Itertools, iproduct};
use std::cmp::Reverse;
use std::ops::Range;

/// A count stands on a line of at most so many tokens, or opens the line that it counts.
pub const HEADER_TOKENS: usize = 6;
/// So many of the first lines may hold counts, whatever follows them.
const OPENING_LINES: usize = 3;
const MOST_HEADERS: usize = 10;
/// The most lists that one count may count.
const MOST_LISTS: usize = 4;
/// Up to so many neighbouring lines of one length may be lists that have nothing in common.
const MOST_APART: usize = 3;

// How much each sign says that a run of lines is the list of a count. Items that all have the same
// shape outweigh the three lesser signs together.
const WEIGHT_OF_EVEN_LINES: usize = 4;
const WEIGHT_OF_ENDING_THE_SECTION: usize = 2;
const WEIGHT_OF_A_LESSER_SIGN: usize = 1;

/// The counts of one case, or of a whole input.
pub struct Layout<'a> {
    pub lines: &'a [Line],
    pub rows: Range<usize>,
    /// Each count, with everything that has its size.
    pub axes: Vec<Axis>,
}

/// What is known of a section before any list is found.
struct Survey<'a> {
    lines: &'a [Line],
    rows: Range<usize>,
    /// The runs of lines that have equally many tokens.
    blocks: Vec<Range<usize>>,
    headers: Vec<Count>,
}

#[derive(Clone, Copy)]
struct Count {
    place: Place,
    value: usize,
}

impl<'a> Layout<'a> {
    pub fn of(lines: &'a [Line], rows: Range<usize>) -> Self {
        let blocks = runs(rows.clone(), |row| lines[row].len());
        let mut survey = Survey { lines, rows: rows.clone(), blocks, headers: Vec::new() };
        survey.find_headers();
        let mut axes: Vec<Axis> = Vec::new();
        for &count in &survey.headers {
            let axis = survey.axis(count);
            if !axis.lists.is_empty() && list_around(lines, &axes, count.place.row).is_none() {
                axes.push(axis);
            }
        }
        let mut own_line_axes = Vec::new();
        for row in rows.clone().take(FEW) {
            // Within a list, every line must count its own tokens, or this one does so by accident.
            let neighbours = list_around(lines, &axes, row).unwrap_or(row..row + 1);
            let counts =
                neighbours.take(FEW).map(|row| Some(own_line_axis(lines, row)?.count?.column));
            if counts.dedup().count() == 1 {
                own_line_axes.extend(own_line_axis(lines, row));
            }
        }
        axes.extend(own_line_axes);
        Self { lines, rows, axes }
    }

    /// The guess that this axis is real. It names no row that moves as the input shrinks.
    pub fn guess(&self, axis: &Axis, purpose: impl std::hash::Hash) -> Guess {
        let roughly = |row: usize| (row - self.rows.start).min(OPENING_LINES);
        let count = axis.count.map(|count| (roughly(count.row), count.column));
        let describe = |list: &List| {
            let is_last = list.kind == Kind::Lines && list.rows.end == self.rows.end;
            let start = (!is_last).then(|| roughly(list.rows.start));
            (list.kind, list.skipped, list.item_length, start)
        };
        Guess::new((
            purpose,
            self.rows.start == 0,
            count,
            axis.lists.iter().map(describe).collect_vec(),
        ))
    }
}

/// The axis with all its lists, then with all but one, then with one. Sizes may agree by chance.
pub fn readings(axis: &Axis) -> Vec<Axis> {
    let count = axis.lists.len();
    let mut choices = axis.lists.iter().cloned().powerset().collect_vec();
    choices.retain(|lists| !lists.is_empty() && (lists.len() == 1 || lists.len() + 1 >= count));
    choices.sort_by_key(|lists| Reverse(lists.len()));
    choices.into_iter().map(|lists| Axis { lists, ..*axis }).collect()
}

/// The runs of rows that have the same key.
pub fn runs<K: PartialEq>(rows: Range<usize>, key: impl Fn(usize) -> K) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for row in rows {
        match runs.last_mut() {
            Some(run) if key(run.start) == key(row) => run.end += 1,
            _ => runs.push(row..row + 1),
        }
    }
    runs
}

/// The rows of the list of several like lines that holds this row, if any does.
fn list_around(lines: &[Line], axes: &[Axis], row: usize) -> Option<Range<usize>> {
    let lists = axes.iter().flat_map(|axis| &axis.lists).filter(|list| list.kind == Kind::Lines);
    let are_alike =
        |rows: &Range<usize>| lines[rows.clone()].iter().take(FEW).map(Vec::len).all_equal();
    lists
        .map(|list| list.rows.clone())
        .find(|rows| rows.len() > 1 && rows.contains(&row) && are_alike(rows))
}

/// The axis of a line that counts its own tokens, such as `3 7 8 9` or `ann 3 7 8 9`.
fn own_line_axis(lines: &[Line], row: usize) -> Option<Axis> {
    iproduct!(0..3, 1..=2).find_map(|(column, item_length)| {
        let Count { place, value } = count_at(lines, Place { row, column })?;
        let first = column + 1;
        let list = List { item_length, ..List::new(Kind::Tokens { first }, row..row + 1) };
        let is_counted = lines[row].len() - first == value * item_length;
        is_counted.then(|| Axis { count: Some(place), size: value, lists: vec![list] })
    })
}

fn count_at(lines: &[Line], place: Place) -> Option<Count> {
    let value = u32::try_from(place.number(lines)?).ok().filter(|&value| value > 0)?;
    Some(Count { place, value: value as usize })
}

impl Survey<'_> {
    /// A header opens the section, opens a block, or follows the lines that another one counts.
    fn find_headers(&mut self) {
        let mut pending = self.rows.clone().take(OPENING_LINES).collect_vec();
        pending.extend(self.blocks.iter().map(|block| block.start).take(MOST_HEADERS));
        let mut seen = Vec::new();
        while let Some(row) = pending.iter().copied().filter(|row| !seen.contains(row)).min() {
            seen.push(row);
            if seen.len() > MOST_HEADERS || row >= self.rows.end {
                break;
            }
            if self.lines[row].len() > HEADER_TOKENS {
                continue;
            }
            for count in
                Place::all(self.lines, row..row + 1).filter_map(|place| count_at(self.lines, place))
            {
                let after = row + count.value + 1;
                let is_alone =
                    |row: &usize| self.lines.get(*row).is_some_and(|line| line.len() == 1);
                pending.extend([after - 1, after].into_iter().filter(is_alone));
                self.headers.push(count);
            }
        }
    }

    fn axis(&self, count: Count) -> Axis {
        let mut lists = self.counted_lines(count);
        let later = count.place.row + 1..self.rows.end;
        for block in self.blocks.iter().filter(|block| block.end > later.start).take(FEW) {
            let rows = block.start.max(later.start)..block.end;
            lists.extend(self.counted_tokens(count, rows.clone()));
            lists.extend(self.counted_letters(count, rows));
        }
        // A word may also follow its length on the same line.
        lists.extend(self.counted_letters(count, count.place.row..later.start));
        let mut lists = lists.into_iter().flat_map(|list| self.taken_apart(list)).collect_vec();
        lists.sort_by_key(|list| list.skipped + list.item_length);
        lists.truncate(MOST_LISTS);
        Axis { count: Some(count.place), size: count.value, lists }
    }

    /// A few neighbouring lines of one length may have nothing in common, unless a count joins them.
    fn taken_apart(&self, list: List) -> Vec<List> {
        let is_joined =
            |count: &Count| self.counted_lines(*count).iter().any(|lines| lines.rows == list.rows);
        if list.kind == Kind::Lines || !(2..=MOST_APART).contains(&list.rows.len()) {
            return vec![list];
        }
        if self.headers.iter().any(is_joined) {
            // They are the rows of a matrix, or their length is an accident.
            return Vec::from_iter((list.skipped == 0 && list.item_length == 1).then_some(list));
        }
        list.rows.clone().map(|row| List { rows: row..row + 1, ..list }).collect()
    }

    fn counted_tokens(&self, count: Count, rows: Range<usize>) -> Option<List> {
        let length = self.lines[rows.start].len();
        // A single token is more likely one of a list of lines.
        if length == 1 && rows.len() > 1 {
            return None;
        }
        fitted(count, length, Kind::Tokens { first: 0 }, rows)
    }

    fn counted_letters(&self, count: Count, rows: Range<usize>) -> Vec<List> {
        let mut lists = Vec::new();
        for column in 0..self.lines[rows.start].len().min(HEADER_TOKENS) {
            let length = |row: usize| self.lines[row][column].chars().count();
            for run in runs(rows.clone(), length).into_iter().take(MOST_APART) {
                let letters = length(run.start);
                let has_word = run.clone().any(|row| is_word(&self.lines[row][column]));
                let is_digits =
                    letters == count.value && letters > 1 && self.lines[run.start].len() == 1;
                if (has_word || is_digits) && count.place != (Place { row: run.start, column }) {
                    lists.extend(fitted(count, letters, Kind::Letters { column }, run));
                }
            }
        }
        lists
    }

    /// The likeliest runs of lines that have this count.
    fn counted_lines(&self, count: Count) -> Vec<List> {
        let after = count.place.row + 1;
        let mut scored = Vec::new();
        for (skipped, item_length) in [(0, 1), (1, 1), (0, 2), (0, 3)] {
            let length = (count.value - skipped) * item_length;
            let mut starts = (after..after + OPENING_LINES).collect_vec();
            starts.extend(self.blocks.iter().map(|block| block.start).take(MOST_HEADERS));
            starts.extend(self.rows.end.checked_sub(length));
            for start in starts.into_iter().unique() {
                let rows = start..start + length;
                if start >= after && !rows.is_empty() && rows.end <= self.rows.end {
                    let list = List { kind: Kind::Lines, rows, skipped, item_length };
                    scored.extend(self.evidence(count, &list).map(|score| (score, list)));
                }
            }
        }
        scored.sort_by_key(|&(score, _)| Reverse(score));
        let mut lists: Vec<List> = Vec::new();
        for (_, list) in scored {
            if !lists.iter().any(|likelier| likelier.overlaps(&list)) {
                lists.push(list);
            }
        }
        lists
    }

    /// How much speaks for a run of lines, if both its ends can be explained.
    fn evidence(&self, count: Count, list: &List) -> Option<usize> {
        let Range { start, end } = list.rows;
        let opens_block =
            |row: usize| self.blocks.binary_search_by_key(&row, |block| block.start).is_ok();
        let others = self.headers.iter().filter(|other| other.place != count.place);
        let fills = |rows: Range<usize>| {
            others.clone().any(|other| {
                let own_header = usize::from(other.place.row == rows.start);
                other.place.row <= rows.start
                    && (rows.len() - own_header + 1).abs_diff(other.value) <= 1
            })
        };
        let is_next = start == count.place.row + 1;
        let is_last = end == self.rows.end;
        let has_start = is_next || opens_block(start) || fills(count.place.row + 1..start);
        let has_end = is_last || opens_block(end) || fills(end..self.rows.end);
        let mut repeats = list.rows.clone().skip(list.item_length);
        let is_even =
            repeats.all(|row| self.lines[row].len() == self.lines[row - list.item_length].len());
        let is_plain = list.skipped == 0 && list.item_length == 1;
        let signs = [
            (is_even, WEIGHT_OF_EVEN_LINES),
            (is_last, WEIGHT_OF_ENDING_THE_SECTION),
            (is_next, WEIGHT_OF_A_LESSER_SIGN),
            (is_plain, WEIGHT_OF_A_LESSER_SIGN),
            (list.item_length == 1, WEIGHT_OF_A_LESSER_SIGN),
        ];
        let score = signs.into_iter().filter(|&(holds, _)| holds).map(|(_, weight)| weight).sum();
        (has_start && has_end).then_some(score)
    }
}

/// The list that these rows would be, if their `length` fits the count.
fn fitted(count: Count, length: usize, kind: Kind, rows: Range<usize>) -> Option<List> {
    let size = count.value;
    let is_alone = rows.len() == 1;
    let are_few = rows.len() <= MOST_APART;
    let list = List::new(kind, rows);
    // One more is as for the coefficients of a polynomial of this degree.
    if length == size || is_alone && length == size + 1 && size > 2 {
        return Some(list);
    }
    if are_few && length == size - 1 && length > 0 {
        return Some(List { skipped: 1, ..list });
    }
    (are_few && length == 2 * size).then_some(List { item_length: 2, ..list })
}
