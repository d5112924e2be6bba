//! Making numbers and letters simpler.

use super::layout::{HEADER_TOKENS, runs};
use super::lines::{Edit, Line, spans};
use super::place::{Place, is_word};
use crate::{FEW, Guess, lower};
use itertools::Itertools;
use std::collections::BTreeSet;
use std::ops::Range;

/// Rows past so many are taken to be alike.
const OPENING_LINES: usize = 3;
/// What the largest of some numbers is brought down to, roughly.
const NEW_LARGEST: [i64; 4] = [4, 10, 100, 10_000];

/// Lowers the numbers of a line, or of a column, together: to their ranks, which keeps their order,
/// or to a fraction of each, which keeps the order of their sums.
pub fn lower_together(lines: &[Line]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for places in lines_and_columns(lines) {
        let values: Option<Vec<i64>> = places.iter().map(|place| place.number(lines)).collect();
        let Some(values) = values.filter(|values| values.iter().any(|&value| value > 0)) else {
            continue;
        };
        let different = values.iter().copied().sorted().dedup().collect_vec();
        let largest = different[different.len() - 1];
        let mut replace = |idea: &str, new: &dyn Fn(i64) -> i64| {
            let changes =
                places.iter().copied().zip(values.iter().map(|&old| new(old))).collect_vec();
            edits.push(Edit::guessed(guess(idea, places[0]), move |lines| {
                for &(place, value) in &changes {
                    place.set(lines, value);
                }
            }));
        };
        if different.len() > 1 && different[0] > 0 {
            replace("rank", &|old| different.partition_point(|&other| other <= old) as i64);
        }
        for new_largest in NEW_LARGEST.into_iter().filter(|&new| 2 * new <= largest) {
            let divisor = largest / new_largest;
            // A value above zero stays so.
            replace("divide", &|old| if old > 0 { (old / divisor).max(1) } else { old / divisor });
        }
    }
    edits
}

fn lines_and_columns(lines: &[Line]) -> Vec<Vec<Place>> {
    let mut groups = Vec::new();
    for block in runs(0..lines.len(), |row| lines[row].len()).into_iter().take(FEW) {
        let places = Place::all(lines, block.clone()).collect_vec();
        let width = lines[block.start].len();
        if block.len() > 1 && width <= HEADER_TOKENS {
            for column in 0..width {
                groups
                    .push(places.iter().copied().filter(|place| place.column == column).collect());
            }
        }
        groups.push(places);
    }
    groups
}

/// Brings all the copies of a number nearer to zero, then single numbers.
pub fn lower_numbers(lines: &[Line]) -> Vec<Edit> {
    let numbers =
        Place::all(lines, 0..lines.len()).filter_map(|place| Some((place, place.number(lines)?)));
    let numbers = numbers.filter(|&(_, value)| value != 0).take(4 * FEW).collect_vec();
    let copies = |old: i64| {
        numbers.iter().filter(|&&(_, value)| value == old).map(|&(place, _)| place).collect_vec()
    };
    let together = numbers.iter().map(|&(_, old)| (copies(old), old));
    let alone = numbers.iter().map(|&(place, old)| (vec![place], old));
    let mut edits = Vec::new();
    for (places, old) in together.chain(alone).unique() {
        // Zero is often invalid where one is not, and any small value where a large one is not.
        for new in [0].into_iter().chain(lower(old)) {
            let idea =
                ("lower", places.len() > 1, new.unsigned_abs().min(5), old.unsigned_abs() > 20);
            let places = places.clone();
            edits.push(Edit::guessed(guess(idea, places[0]), move |lines| {
                for place in &places {
                    place.set(lines, new);
                }
            }));
        }
    }
    edits
}

/// Moves letters toward the first of those in use: all the copies of one, then runs of them.
pub fn lower_letters(lines: &[Line]) -> Vec<Edit> {
    let is_at_word = |place: &Place| is_word(&lines[place.row][place.column]);
    let words = Place::all(lines, 0..lines.len()).filter(is_at_word).take(FEW).collect_vec();
    let letters_of = |place: &Place| lines[place.row][place.column].chars();
    let alphabet: BTreeSet<char> = words.iter().flat_map(letters_of).collect();
    let mut edits = Vec::new();
    for [&new, &old] in alphabet.iter().array_combinations().take(4 * FEW) {
        let words = words.clone();
        edits.push(Edit::guessed(Guess::new("all copies"), move |lines| {
            for place in &words {
                let word = &mut lines[place.row][place.column];
                *word = word.replace(old, new.encode_utf8(&mut [0; 4]));
            }
        }));
    }
    let Some(&first) = alphabet.first() else { return edits };
    for &place in &words {
        for span in spans(letters_of(&place).count()) {
            let apply = move |lines: &mut Vec<Line>| {
                fill(&mut lines[place.row][place.column], &span, first)
            };
            edits.push(Edit::guessed(guess("letters", place), apply));
        }
    }
    edits
}

fn fill(word: &mut String, span: &Range<usize>, new: char) {
    *word = word
        .chars()
        .enumerate()
        .map(|(at, old)| if span.contains(&at) { new } else { old })
        .collect();
}

/// The guess that this change suits the values that stand about here.
fn guess(idea: impl std::hash::Hash, place: Place) -> Guess {
    Guess::new((idea, place.row.min(OPENING_LINES), place.column.min(HEADER_TOKENS)))
}
