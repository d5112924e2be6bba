//! Things that have an item for each index, and so must lose their items together.

use super::lines::Line;
use super::place::Place;
use std::ops::Range;

/// The indices `0..size`, and all that has an item for each.
#[derive(Clone)]
pub struct Axis {
    /// The number that gives the size, if any does.
    pub count: Option<Place>,
    pub size: usize,
    pub lists: Vec<List>,
}

/// Lines, tokens or letters that are counted.
#[derive(Clone, PartialEq)]
pub struct List {
    pub kind: Kind,
    pub rows: Range<usize>,
    /// How many of the first indices have no item. In a list of parents, the root has none.
    pub skipped: usize,
    /// How many lines, tokens or letters make up one item.
    pub item_length: usize,
}

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Kind {
    Lines,
    /// The tokens of each row, from this column on.
    Tokens {
        first: usize,
    },
    /// The letters of each row's word in this column.
    Letters {
        column: usize,
    },
}

/// What an edit takes away.
pub struct Removal {
    /// For each index, whether it goes.
    pub indices: Vec<bool>,
    /// For each row, whether it goes although it is no item of the axis.
    pub rows: Vec<bool>,
}

impl Axis {
    /// The indices that every list has.
    pub fn removable(&self) -> Range<usize> {
        self.lists.iter().map(|list| list.skipped).max().unwrap_or(0)..self.size
    }

    pub fn removal(&self, lines: &[Line], indices: impl IntoIterator<Item = usize>) -> Removal {
        let mut removal =
            Removal { indices: vec![false; self.size], rows: vec![false; lines.len()] };
        for index in indices {
            removal.indices[index] = true;
        }
        removal
    }

    /// Takes the items out of every list, and lowers the count to match.
    pub fn remove(&self, lines: &mut Vec<Line>, mut removal: Removal) {
        if let Some(count) = self.count {
            count.lower_by(lines, removal.indices.iter().filter(|&&is_gone| is_gone).count());
        }
        for list in &self.lists {
            list.remove(lines, &mut removal);
        }
        let mut is_gone = removal.rows.into_iter();
        lines.retain(|_| is_gone.next() == Some(false));
    }
}

impl List {
    pub fn new(kind: Kind, rows: Range<usize>) -> Self {
        Self { kind, rows, skipped: 0, item_length: 1 }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.rows.start < other.rows.end && other.rows.start < self.rows.end
    }

    /// The places of its items, if each item is one token.
    pub fn places(&self, lines: &[Line]) -> Option<Vec<Place>> {
        let all = Place::all(lines, self.rows.clone());
        match self.kind {
            _ if self.item_length > 1 => None,
            Kind::Lines => Some(all.filter(|place| place.column == 0).collect()),
            Kind::Tokens { first } if self.rows.len() == 1 => Some(all.skip(first).collect()),
            _ => None,
        }
    }

    /// Lines are only marked, so that the rows of the other lists stay where they are.
    fn remove(&self, lines: &mut [Line], removal: &mut Removal) {
        let indices = &removal.indices;
        let stays = |at: usize| indices.get(self.skipped + at / self.item_length) != Some(&true);
        for (at, row) in self.rows.clone().enumerate() {
            let line = &mut lines[row];
            match self.kind {
                Kind::Lines => removal.rows[row] |= !stays(at),
                Kind::Tokens { first } => {
                    let tokens = line.split_off(first.min(line.len())).into_iter().enumerate();
                    line.extend(tokens.filter(|&(at, _)| stays(at)).map(|(_, token)| token));
                }
                Kind::Letters { column } => {
                    let Some(word) = line.get_mut(column) else { continue };
                    let letters = word.chars().enumerate().filter(|&(at, _)| stays(at));
                    *word = letters.map(|(_, letter)| letter).collect();
                }
            }
        }
    }
}
