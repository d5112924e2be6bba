//! Dropping lines, tokens and letters.

use super::axis::{Axis, Kind, List};
use super::cases::sections;
use super::layout::{HEADER_TOKENS, Layout, readings, runs};
use super::lines::{Edit, Line, spans};
use super::place::{Place, is_word};
use crate::{FEW, Guess};
use itertools::{Itertools, iproduct};
use std::cmp::Reverse;
use std::ops::Range;
use std::rc::Rc;

/// Pairs of items that are not neighbours are tried among so many at most.
const MOST_PAIRED: usize = 12;
const OPENING_BRACKETS: &str = "([{<";
const CLOSING_BRACKETS: &str = ")]}>";

/// Some indices of an axis.
type Selection = Vec<Range<usize>>;

/// Drops items, and lowers the number that counts them.
pub fn drop_counted(lines: &[Line]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for rows in sections(lines) {
        let layout = Layout::of(lines, rows);
        for axis in layout.axes.iter().flat_map(readings) {
            let guess = layout.guess(&axis, "counted");
            edits.extend(drops(lines, &axis, guess));
            edits.extend(cross_drops(&axis, guess));
        }
    }
    edits
}

/// Drops items of which the input gives no count.
pub fn drop_uncounted(lines: &[Line]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for rows in sections(lines) {
        let mut lists = vec![(rows.len(), List::new(Kind::Lines, rows.clone()))];
        for rows in alike(rows.clone(), |row| lines[row].len()) {
            let length = lines[rows.start].len();
            lists.push((length, List::new(Kind::Tokens { first: 0 }, rows.clone())));
            for column in (0..length.min(FEW)).filter(|&column| is_word(&lines[rows.start][column]))
            {
                let letters = |row: usize| lines[row][column].chars().count();
                let words = runs(rows.clone(), letters).swap_remove(0);
                lists.push((letters(rows.start), List::new(Kind::Letters { column }, words)));
            }
        }
        let layout = Layout { lines, rows, axes: Vec::new() };
        for (size, list) in lists.into_iter().filter(|&(size, _)| size > 1) {
            let is_alone = list.rows.len() == 1;
            let axis = Axis { count: None, size, lists: vec![list] };
            let guess = layout.guess(&axis, ("uncounted", is_alone));
            edits.extend(drops(lines, &axis, guess));
        }
    }
    edits
}

/// The first runs of rows that have the same key, and then the first rows one by one.
fn alike(rows: Range<usize>, key: impl Fn(usize) -> usize) -> impl Iterator<Item = Range<usize>> {
    let single = rows.clone().take(FEW).map(|row| row..row + 1);
    runs(rows, key).into_iter().take(FEW).chain(single).unique()
}

fn drops(lines: &[Line], axis: &Axis, guess: Guess) -> Vec<Edit> {
    if let [List { kind: Kind::Letters { column }, rows, skipped: 0, .. }] = &axis.lists[..]
        && rows.len() == 1
    {
        return word_drops(&lines[rows.start][*column], axis, guess);
    }
    let selections = runs_and_pairs(axis.removable(), MOST_PAIRED);
    let axis = Rc::new(axis.clone());
    let edit = |selection: Selection| {
        let axis = Rc::clone(&axis);
        Edit::guessed(guess, move |lines| {
            axis.remove(lines, axis.removal(lines, selection.iter().cloned().flatten()));
        })
    };
    selections.into_iter().map(edit).collect()
}

/// A small square may lose any row together with any column.
fn cross_drops(axis: &Axis, guess: Guess) -> Vec<Edit> {
    let (rows, columns): (Vec<_>, Vec<_>) =
        axis.lists.iter().cloned().partition(|list| list.kind == Kind::Lines);
    let is_square = iproduct!(&rows, &columns).any(|(rows, columns)| rows.overlaps(columns));
    if !is_square || axis.size > MOST_PAIRED / 2 {
        return Vec::new();
    }
    let rows = Axis { lists: rows, ..*axis };
    let columns = Axis { count: None, size: axis.size, lists: columns };
    let edit = |(row, column)| {
        let rows = rows.clone();
        let columns = columns.clone();
        Edit::guessed(guess, move |lines| {
            columns.remove(lines, columns.removal(lines, [column]));
            rows.remove(lines, rows.removal(lines, [row]));
        })
    };
    iproduct!(axis.removable(), axis.removable()).map(edit).collect()
}

/// Any letters of a word can go, even if its count is of pairs of them.
fn word_drops(word: &str, axis: &Axis, guess: Guess) -> Vec<Edit> {
    let list = &axis.lists[0];
    let letters_per_item = list.item_length;
    let size = word.chars().count();
    let letters =
        Rc::new(Axis { count: None, size, lists: vec![List { item_length: 1, ..list.clone() }] });
    let count = axis.count;
    let selections = [bracket_groups(word), runs_and_pairs(0..size, FEW)].concat();
    let edit = |selection: Selection| {
        let length: usize = selection.iter().map(Range::len).sum();
        let letters = Rc::clone(&letters);
        let apply = move |lines: &mut Vec<Line>| {
            if let Some(count) = count {
                count.lower_by(lines, length / letters_per_item);
            }
            letters.remove(lines, letters.removal(lines, selection.iter().cloned().flatten()));
        };
        length.is_multiple_of(letters_per_item).then(|| Edit::guessed(guess, apply))
    };
    selections.into_iter().filter_map(edit).collect()
}

/// Runs of indices, and then, if there are at most `most_paired`, each pair of them.
fn runs_and_pairs(indices: Range<usize>, most_paired: usize) -> Vec<Selection> {
    let shifted =
        |span: Range<usize>| vec![indices.start + span.start..indices.start + span.end; 1];
    let mut selections = spans(indices.len()).map(shifted).collect_vec();
    if indices.len() <= most_paired {
        let pairs =
            indices.clone().array_combinations().sorted_by_key(|[first, second]| second - first);
        selections.extend(pairs.map(|pair| Vec::from(pair.map(|index| index..index + 1))));
    }
    selections
}

/// Few runs of a balanced word are balanced, so these are listed: all but a group, a group, or just
/// its two brackets.
fn bracket_groups(word: &str) -> Vec<Selection> {
    let mut open = Vec::new();
    let mut groups = Vec::new();
    for (at, letter) in word.chars().enumerate() {
        if OPENING_BRACKETS.contains(letter) {
            open.push(at);
        } else if CLOSING_BRACKETS.contains(letter) {
            groups.extend(open.pop().map(|start| start..at + 1));
        }
    }
    groups.sort_by_key(|group| Reverse(group.len()));
    let size = word.chars().count();
    // Of groups that are much alike in length, a few will do.
    let bands = groups.chunk_by(|one, next| one.len().ilog2() == next.len().ilog2());
    let groups = bands.flat_map(|band| band.iter().take(FEW / 4)).collect_vec();
    let mut selections = Vec::new();
    for &Range { start, end } in groups.iter().copied() {
        selections.push(vec![0..start, end..size]);
        selections.push(vec![start..end; 1]);
        selections.push(vec![start..start + 1, end - 1..end]);
    }
    selections.sort_by_key(|selection| Reverse(selection.iter().map(Range::len).sum::<usize>()));
    selections
}

/// Puts a list that is spread over the last lines on one, where its items can be dropped.
pub fn join_lines(lines: &[Line]) -> Vec<Edit> {
    let Some((header, rest)) = lines.split_first() else { return Vec::new() };
    let tokens: usize = rest.iter().map(Vec::len).sum();
    if !header.contains(&tokens.to_string()) || tokens <= rest.len() {
        return Vec::new();
    }
    vec![Edit::guessed(Guess::new("join"), |lines| {
        let list = lines.split_off(1).concat();
        lines.push(list);
    })]
}

/// For layouts that nothing else has understood: drops a run of lines, and lowers a number before it
/// by the run's lines, by its tokens, or by one.
pub fn drop_any_lines(lines: &[Line]) -> Vec<Edit> {
    let blocks = iproduct!(2..=4, 1..lines.len().min(FEW)).map(|(size, start)| start..start + size);
    let mut edits = Vec::new();
    for rows in spans(lines.len()).chain(blocks.filter(|block| block.end <= lines.len())) {
        let tokens = lines[rows.clone()].iter().map(Vec::len).sum();
        let falls = [("lines", rows.len()), ("one", 1), ("tokens", tokens)];
        for (nearness, count) in possible_counts(lines, rows.start) {
            let value = count.number(lines).unwrap_or(0);
            for (unit, fall) in falls.into_iter().filter(|&(_, fall)| fall as i64 <= value) {
                // A run that is one item may have any length, so each length is a guess.
                let length = if unit == "one" { rows.len().min(5) } else { 0 };
                let rows = rows.clone();
                edits.push(Edit::guessed(
                    Guess::new((nearness, count.column, unit, length)),
                    move |lines| {
                        count.lower_by(lines, fall);
                        lines.drain(rows.clone());
                    },
                ));
            }
        }
    }
    edits
}

/// The numbers of the first line, and the last number before this row that stands alone.
fn possible_counts(lines: &[Line], row: usize) -> Vec<(&'static str, Place)> {
    let first =
        Place::all(lines, 0..row.min(1)).take(HEADER_TOKENS / 2).map(|place| ("first", place));
    let alone = (1..row).rev().take(FEW).find(|&row| lines[row].len() == 1);
    let all = first.chain(alone.map(|row| ("nearest", Place { row, column: 0 })));
    all.filter(|(_, place)| place.number(lines).is_some()).collect()
}
