//! An input as data, in a form that generating and shrinking can share across the problems.

use crate::problem::Problem;
use itertools::Itertools;

/// sch's one list of ids, a user's tags, or an event's times.
pub type Record = Vec<u32>;

#[derive(Clone)]
pub struct Model {
    pub problem: Problem,
    pub records: Vec<Record>,
}

impl Model {
    /// The input, laid out as its statement says, with short names.
    pub fn text(&self) -> Vec<u8> {
        self.text_with_names_of(1)
    }

    pub fn text_with_names_of(&self, letters: usize) -> Vec<u8> {
        let count = match self.problem {
            Problem::Sch => self.size(),
            _ => self.records.len(),
        };
        let mut text = format!("{count}\n");
        for (index, record) in self.records.iter().enumerate() {
            if self.problem == Problem::Praise {
                text += &format!("{} {} ", name(index, letters), record.len());
            }
            text += &record.iter().join(" ");
            text.push('\n');
        }
        text.into_bytes()
    }

    /// The number of values.
    pub fn size(&self) -> usize {
        self.records.iter().map(Vec::len).sum()
    }
}

/// A name of its own for each index, in no alphabetical order, of at least so many letters.
fn name(mut index: usize, letters: usize) -> String {
    let mut name = String::new();
    while index > 0 || name.len() < letters {
        name.push(char::from(b'a' + ((index % 26 * 7 + 12) % 26) as u8));
        index /= 26;
    }
    name
}
