//! The input and the output, as the operating system sees them.

use super::{arguments::Place, system};
use crate::entry::check_write;
use crate::quote::printable;
use alloc::{format, string::String};
use std::fs::File;
use std::io::{self, IsTerminal, Write};

pub struct Input {
    pub label: String,
    pub file: File,
    place: Place,
}

impl Input {
    pub fn open(place: Place) -> Result<Self, String> {
        let label = label(&place, "<stdin>");
        let opened = match &place {
            Place::Standard => system::as_file(io::stdin()),
            Place::File(path) => File::open(path),
        };
        let file = opened.map_err(|error| format!("{label}: cannot open: {error}"))?;
        Ok(Self { label, file, place })
    }
}

/// Where the answer will go. Nothing is opened until it is written.
pub struct Output {
    pub label: String,
    place: Place,
}

impl Output {
    pub fn new(place: Place) -> Self {
        Self { label: label(&place, "<stdout>"), place }
    }

    /// Whether writing would destroy the input. Terminals and devices may well be both.
    pub fn is_same_file(&self, input: &Input) -> bool {
        let written = system::identity(&self.place, io::stdout());
        written.is_some() && written == system::identity(&input.place, io::stdin())
    }

    pub fn write(&self, text: &[u8]) -> Result<(), String> {
        let opened = match &self.place {
            Place::Standard => system::as_file(io::stdout()),
            Place::File(path) => File::create(path),
        };
        let written = opened.and_then(|mut file| {
            file.write_all(text)?;
            // Otherwise the shell's prompt would follow on the answer's last line.
            if text.last().is_some_and(|&last| last != b'\n') && file.is_terminal() {
                file.write_all(b"\n")?;
            }
            Ok(())
        });
        check_write(&self.label, written)
    }
}

fn label(place: &Place, standard: &str) -> String {
    match place {
        Place::Standard => standard.into(),
        Place::File(path) => printable(path.as_os_str().as_encoded_bytes()),
    }
}
