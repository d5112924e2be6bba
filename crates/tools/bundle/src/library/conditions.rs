//! Settling the `cfg` conditions in the library's code.

use crate::code::attribute::Attribute;
use crate::code::cfg::Condition;
use crate::code::file::File;
use crate::code::tokens::{Edits, is, walk};
use common::editions::ADVICE;
use proc_macro2::TokenTree;
use std::ops::Range;

/// The edits that take out of these tokens what the features switch off, and what speaks only to linters.
pub fn settle(tokens: &[TokenTree], file: &File, features: &[&str]) -> Edits {
    let text = &*file.text;
    let removal = |range| (whole_lines(text, range), String::new());
    let mut edits = Edits::new();
    walk(tokens, &mut |_, rest| {
        let Some((attribute, _)) = is(&rest[0], "#").then(|| Attribute::starting(rest)).flatten()
        else {
            return;
        };
        let place = attribute.place.range();
        match attribute.condition(features) {
            Condition::Open(open) => edits.push((place, format!("#[cfg({open})]"))),
            Condition::Known(false) => {
                let mut all = file.conditionals.iter();
                let own = all.rfind(|conditional| conditional.place.contains(&attribute.place));
                edits.extend(own.map(|own| removal(with_comments(text, own.place.range()))));
            }
            Condition::Known(true) if attribute.is("diagnostic") && features.contains(&ADVICE) => {
                let advice = &text[place.start + 2..place.end - 1];
                edits.push((place, format!("#[cfg_attr({ADVICE}, {advice})]")));
            }
            Condition::Known(true) if says_nothing(&attribute.parts) => edits.push(removal(place)),
            Condition::Known(true) => {}
        }
    });
    edits
}

/// Whether an attribute changes nothing in a bundle. Old compilers would refuse some of these.
fn says_nothing(attribute: &[TokenTree]) -> bool {
    match attribute {
        [name, _] => ["allow", "cfg", "cfg_attr", "doc"].iter().any(|word| is(name, word)),
        [name, ..] => is(name, "diagnostic") || is(name, "must_use"),
        [] => false,
    }
}

/// Widens a range to whole lines. The library is formatted by `rustfmt`, so whatever is removed has its
/// lines to itself.
fn whole_lines(text: &str, range: Range<usize>) -> Range<usize> {
    let start = text[..range.start].rfind('\n').map_or(0, |before| before + 1);
    start..text[range.end..].find('\n').map_or(text.len(), |rest| range.end + rest + 1)
}

fn with_comments(text: &str, range: Range<usize>) -> Range<usize> {
    let start = whole_lines(text, range.clone()).start;
    let above = text[..start].split_inclusive('\n').rev();
    let comments = above.take_while(|line| line.trim_start().starts_with("//"));
    start - comments.map(str::len).sum::<usize>()..range.end
}
