//! Taking the comments out of code, and leaving its lines otherwise as they are.

use super::tokens::{inside, lex};
use anyhow::Result;
use proc_macro2::TokenTree;
use std::ops::Range;

/// The code with no comment of any kind. A line that held only a comment goes.
pub fn without_comments(code: &str) -> Result<String> {
    let mut places = Vec::new();
    find_tokens(code, &lex(code)?, &mut places);
    let mut text = String::new();
    let mut done = 0;
    for place in places {
        text += &spacing(&code[done..place.start]);
        text += &code[place.clone()];
        done = place.end;
    }
    Ok(text.trim_start().to_owned() + "\n")
}

/// The stretches of text between the code's tokens, which hold its comments.
pub fn gaps(code: &str) -> Result<Vec<&str>> {
    let mut places = Vec::new();
    find_tokens(code, &lex(code)?, &mut places);
    let starts = [0].into_iter().chain(places.iter().map(|place| place.end));
    let ends = places.iter().map(|place| place.start).chain([code.len()]);
    Ok(starts.zip(ends).map(|(start, end)| &code[start..end]).collect())
}

/// Adds the place of each token and bracket. The lexer makes tokens of a doc comment too.
fn find_tokens(code: &str, tokens: &[TokenTree], places: &mut Vec<Range<usize>>) {
    for token in tokens {
        let place = token.span().byte_range();
        if code[place.clone()].starts_with("//") || code[place.clone()].starts_with("/*") {
            continue;
        }
        if let TokenTree::Group(_) = token {
            places.push(place.start..place.start + 1);
            find_tokens(code, &inside(token), places);
            places.push(place.end - 1..place.end);
        } else {
            places.push(place);
        }
    }
}

/// What stands in for the spacing and the comments between two tokens.
fn spacing(gap: &str) -> String {
    let Some((before, last_line)) = gap.rsplit_once('\n') else {
        return if gap.is_empty() { "" } else { " " }.into();
    };
    let has_blank_line = before.split('\n').skip(1).any(|line| line.trim().is_empty());
    let indentation = &last_line[..last_line.len() - last_line.trim_start().len()];
    format!("\n{}{}", if has_blank_line { "\n" } else { "" }, indentation.replace("    ", "\t"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_kind_of_comment_goes_and_a_string_keeps_every_byte() {
        let string = "\"{\n\n\n  -o FILE\n    // no comment\n}\n\"";
        let code = format!(
            "//! é\n/// One.\nfn f(/* two */) {{\n    /* three\n    // */\n    {string}; // Four.\n\n    g::<&'a u8>()\n}}"
        );
        let expected = format!("fn f( ) {{\n\t{string};\n\n\tg::<&'a u8>()\n}}\n");
        assert_eq!(super::without_comments(&code).unwrap(), expected);
    }
}
