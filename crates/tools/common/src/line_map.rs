//! Mapping a bundle's lines to the user's own files.

use std::path::Path;

/// Ends the line before a part that comes from another place: `//# line 7 of main.rs`.
const MARK: &str = "//# line ";
/// Stands for the file in a place that lies in the library.
const LIBRARY: &str = "topk-core";

/// Where each line of a bundle came from.
#[derive(Clone, Default)]
pub struct LineMap {
    /// The parts in order. Lines before the first part are the main file's own.
    parts: Vec<Part>,
}

#[derive(Clone)]
struct Part {
    /// The part's first line in the bundle, and that line's number in its own file.
    start: usize,
    own_start: usize,
    /// The part's file, from the main file's folder. `None` is the library.
    file: Option<String>,
}

impl LineMap {
    /// The line that opens the library's part of a bundle.
    pub const LIBRARY_START: &str = "mod topk_core {";

    /// The comment which says that the next line is this line of this file.
    pub fn mark(file: &Path, line: usize) -> String {
        format!("{MARK}{line} of {}", file.to_string_lossy().replace(char::is_control, "?"))
    }

    /// Reads a bundle's marks.
    pub fn of(bundle: &str) -> Self {
        let part = |(number, line): (usize, &str)| {
            if line == Self::LIBRARY_START {
                return Some(Part { start: number, own_start: 1, file: None });
            }
            let (own_start, file) = line.rsplit_once(MARK)?.1.split_once(" of ")?;
            let own_start = own_start.parse().ok()?;
            Some(Part { start: number + 1, own_start, file: Some(file.into()) })
        };
        Self { parts: (1..).zip(bundle.lines()).filter_map(part).collect() }
    }

    /// The user's files that went in, from the main file's folder.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.parts.iter().filter_map(|part| part.file.as_deref()).map(Path::new)
    }

    /// Maps each line number of `main` in a compiler's or a crash's messages to the user's own file. A
    /// compiler's notes about the inside of the library are left out.
    pub fn restore(&self, messages: &str, main: &Path) -> String {
        let prefix = format!("{}:", main.display());
        let mut restored: Vec<String> = Vec::new();
        let mut quotes_bundle = false;
        let mut is_library_note = false;
        for line in messages.split_inclusive('\n') {
            let is_arrow =
                ["--> ", "::: "].iter().any(|arrow| line.trim_start().starts_with(arrow));
            let placed = self.restore_place(line, &prefix, main);
            if is_arrow {
                quotes_bundle = placed.is_some();
                let is_in_library =
                    placed.as_ref().is_some_and(|line| line.contains(&format!(" {LIBRARY}:")));
                let is_note =
                    |last: &mut String| last.starts_with("note: ") || last.starts_with("help: ");
                is_library_note =
                    is_in_library && (restored.pop_if(is_note).is_some() || is_library_note);
            } else if line.starts_with(char::is_alphabetic) || line.trim().is_empty() {
                is_library_note = false;
            }
            if !is_library_note {
                let quoted = quotes_bundle.then(|| self.restore_margin(line)).flatten();
                restored.push(placed.or(quoted).unwrap_or(line.into()));
            }
        }
        restored.concat()
    }

    /// Maps the place in a line that has one, such as `main.rs:12`.
    fn restore_place(&self, line: &str, prefix: &str, main: &Path) -> Option<String> {
        let (before, after) = line.split_once(prefix)?;
        let rest = after.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let number = after[..after.len() - rest.len()].parse().ok()?;
        let file = match self.part_at(number) {
            None => main.into(),
            Some(Part { file: Some(file), .. }) => main.with_file_name(file),
            Some(Part { file: None, .. }) => LIBRARY.into(),
        };
        Some(format!("{before}{}:{}{rest}", file.display(), self.own_number(number)))
    }

    /// Maps the line number in the margin, where rustc quotes the source.
    fn restore_margin(&self, line: &str) -> Option<String> {
        let rest = line.trim_start().trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let width = line.len() - rest.len();
        let number = line[..width].trim().parse().ok()?;
        let is_margin = rest.trim_start().starts_with(['|', '+', '-', '~']);
        is_margin.then(|| format!("{:>width$}{rest}", self.own_number(number)))
    }

    fn own_number(&self, number: usize) -> usize {
        self.part_at(number).map_or(number, |part| number - part.start + part.own_start)
    }

    fn part_at(&self, number: usize) -> Option<&Part> {
        self.parts.iter().rfind(|part| part.start <= number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_and_margins_are_mapped_and_the_librarys_notes_go() {
        let bundle =
            "mod a { //# line 1 of a.rs\nx\ny\n} //# line 1 of m.rs\n\nz\nmod topk_core {\nw\n}";
        let messages = "error: one\n --> s/m.rs:3:1\n  |\n3 | y\nnote: bound\n --> s/m.rs:8:1\n8 | w\n\n\
                        panicked at s/m.rs:6:2\n at s/m.rs:8:1\n";
        let restored = "error: one\n --> s/a.rs:2:1\n  |\n2 | y\n\npanicked at s/m.rs:2:2\n at topk-core:2:1\n";
        assert_eq!(LineMap::of(bundle).restore(messages, Path::new("s/m.rs")), restored);
    }
}
