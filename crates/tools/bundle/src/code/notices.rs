//! Finding the notices of copyright and licence among comments. Most licences ask that a copy keeps them.

use super::comments::gaps;
use itertools::Itertools;

/// A paragraph of a comment that has one of these, in any letter case, is part of a notice.
const WORDS: [&str; 5] = ["copyright", "©", "license", "licence", "this notice"];
/// What may open a line of a comment, the longest first.
const MARKERS: [&str; 7] = ["///", "//!", "/**", "/*!", "//", "/*", "*"];

/// Each notice in some code, as lines of plain comments.
pub fn notices(code: &str) -> Vec<String> {
    if !is_legal(code) {
        return Vec::new();
    }
    let mut notices = Vec::new();
    for gap in gaps(code).unwrap_or_default().into_iter().filter(|gap| is_legal(gap)) {
        // A doc comment is apart from the plain one above it.
        let comments = gap
            .lines()
            .chunk_by(|line| ["///", "//!"].map(|doc| line.trim_start().starts_with(doc)));
        notices.extend(comments.into_iter().filter_map(|(_, lines)| notice(lines)));
    }
    notices
}

/// A comment's paragraphs from the first that is part of a notice to the last.
fn notice<'a>(lines: impl Iterator<Item = &'a str>) -> Option<String> {
    let text = lines.map(without_markers).join("\n");
    let paragraphs = text.split("\n\n").collect_vec();
    let first = paragraphs.iter().position(|paragraph| is_legal(paragraph))?;
    let last = paragraphs.iter().rposition(|paragraph| is_legal(paragraph))?;
    let text = paragraphs[first..=last].join("\n\n");
    Some(
        text.trim().lines().map(|line| format!("// {line}").trim_end().to_owned() + "\n").collect(),
    )
}

fn without_markers(line: &str) -> &str {
    let line = line.trim().trim_end_matches("*/");
    MARKERS.iter().find_map(|marker| line.strip_prefix(marker)).unwrap_or(line).trim()
}

fn is_legal(text: &str) -> bool {
    let text = text.to_lowercase();
    WORDS.iter().any(|word| text.contains(word))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_notice_is_whole_and_has_nothing_else() {
        let code = "/*\r\n * Sums.\r\n *\r\n * Copyright Ann\r\n *\r\n * Use it freely.\r\n *\r\n * Keep this notice.\r\n */
            /// Adds.
            const LICENSE: &str = \"// Copyright Bob\"; // SPDX-License-Identifier: MIT";
        let first = "// Copyright Ann\n//\n// Use it freely.\n//\n// Keep this notice.\n";
        assert_eq!(super::notices(code), [first, "// SPDX-License-Identifier: MIT\n"]);
    }
}
