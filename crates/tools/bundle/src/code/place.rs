//! Places in source files. Every token knows its own, even after a macro has moved it.

use proc_macro2::{Span, TokenTree};
use std::ops::Range;

/// A stretch of bytes in a source file.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The lexer's name for the file.
    pub file: String,
    pub start: usize,
    pub end: usize,
}

impl Place {
    pub fn of(span: Span) -> Self {
        let Range { start, end } = span.byte_range();
        Self { file: span.file(), start, end }
    }

    /// From the first of these tokens to the last.
    pub fn over(tokens: &[TokenTree]) -> Self {
        let (Some(first), Some(last)) = (tokens.first(), tokens.last()) else {
            return Self::default();
        };
        Self { end: last.span().byte_range().end, ..Self::of(first.span()) }
    }

    pub fn range(&self) -> Range<usize> {
        self.start..self.end
    }

    /// Another stretch of the same file.
    pub fn at(&self, Range { start, end }: Range<usize>) -> Self {
        Self { file: self.file.clone(), start, end }
    }

    /// The empty stretch just after it, where text can be inserted.
    pub fn after(&self) -> Self {
        self.at(self.end..self.end)
    }

    pub fn contains(&self, other: &Self) -> bool {
        self.start <= other.start && other.end <= self.end && self.file == other.file
    }
}
