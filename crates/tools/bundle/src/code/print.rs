//! Printing a crate as one text: each `mod` file takes the place of its declaration.

use super::file::File;
use super::item::Item;
use super::place::Place;
use super::tokens::{Edits, in_order};
use common::LineMap;
use std::collections::HashMap;

/// The edits to any number of files.
#[derive(Clone, Default)]
pub struct Changes(HashMap<String, Edits>);

impl Changes {
    pub fn replace(&mut self, place: &Place, text: impl Into<String>) {
        self.0.entry(place.file.clone()).or_default().push((place.range(), text.into()));
    }

    pub fn remove(&mut self, place: &Place) {
        self.replace(place, "");
    }
}

/// A text whose offsets can be traced to the source files.
#[derive(Default)]
pub struct Printed {
    pub text: String,
    /// Each stretch that was copied from a file, with its offset in the text.
    origins: Vec<(usize, Place)>,
}

enum Step<'a> {
    Text(&'a str),
    Module(&'a Item),
}

/// Whether each module's file is set between the marks that a [`LineMap`] reads.
#[derive(Clone, Copy, PartialEq)]
pub enum Lines {
    Marked,
    Unmarked,
}

impl Printed {
    /// Appends a module that has a file of its own.
    pub fn add_file(&mut self, module: &Item, changes: &Changes, lines: Lines) {
        let Some(file) = &module.file else { return };
        let edits = changes.0.get(&file.whole.file).into_iter().flatten();
        let mut steps: Vec<_> =
            edits.map(|(range, text)| (range.clone(), Step::Text(text))).collect();
        for inner in declared_files(module) {
            let semicolon = inner.place.end - 1..inner.place.end;
            steps.push((semicolon, Step::Module(inner)));
        }
        let mut done = 0;
        for (range, step) in in_order(steps) {
            self.copy(file, done, range.start);
            done = range.end;
            match step {
                Step::Text(text) => self.text += text,
                Step::Module(inner) => self.add_module(inner, file, changes, lines),
            }
        }
        self.copy(file, done, file.text.len());
    }

    fn add_module(&mut self, module: &Item, outer: &File, changes: &Changes, lines: Lines) {
        let Some(own) = &module.file else { return };
        self.text += " {";
        if lines == Lines::Marked {
            self.text += &format!(" {}", LineMap::mark(&own.name, 1));
        }
        self.text += "\n";
        self.add_file(module, changes, lines);
        self.text += "}";
        if lines == Lines::Marked {
            self.text +=
                &format!(" {}\n", LineMap::mark(&outer.name, outer.line_at(module.place.end)));
        }
    }

    fn copy(&mut self, file: &File, start: usize, end: usize) {
        self.origins.push((self.text.len(), file.whole.at(start..end)));
        self.text += &file.text[start..end];
    }

    pub fn append(&mut self, other: &Self) {
        let moved = |(offset, place): &(usize, Place)| (self.text.len() + offset, place.clone());
        let origins: Vec<_> = other.origins.iter().map(moved).collect();
        self.origins.extend(origins);
        self.text += &other.text;
    }

    /// Where the byte at this offset came from. A byte of an edit counts as the place of that edit.
    pub fn origin(&self, offset: usize) -> Option<Place> {
        let (start, place) = self.origins.iter().rfind(|(start, _)| *start <= offset)?;
        let own = place.end.min(place.start + offset - start);
        Some(place.at(own..own))
    }
}

/// The `mod` declarations in an item's own text whose files have been read.
fn declared_files(item: &Item) -> Vec<&Item> {
    let mut found = Vec::new();
    for member in &item.members {
        if member.file.is_some() {
            found.push(&**member);
        } else {
            found.extend(declared_files(member));
        }
    }
    found
}
