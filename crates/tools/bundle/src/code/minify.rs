//! Printing code with no spacing but what keeps its tokens apart.

use super::tokens::{inside, is, lex};
use anyhow::{Result, ensure};
use proc_macro2::{Delimiter, Spacing, TokenTree};

const LONGEST_LINE: usize = 120;

/// Pairs that the compiler would read as one token, or as the start of a comment.
const JOINING: [&str; 25] = [
    "::", "->", "<-", "=>", "==", "!=", "<=", ">=", "&&", "||", "<<", ">>", "..", ".=", "+=", "-=",
    "*=", "/=", "%=", "^=", "&=", "|=", "//", "/*", "##",
];

/// Whose code is minified.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    /// The library also loses each list's last comma, and the underscores in its numbers.
    Library,
    /// In a user's macro either might matter, so every token stays.
    User,
}

/// The same tokens, in full lines.
pub fn minify(code: &str, owner: Owner) -> Result<String> {
    let words = words_of(code, owner)?;
    let mut text = String::new();
    let mut line_start = 0;
    let mut previous = "";
    for word in &words {
        let space = if would_join(previous, word) { " " } else { "" };
        if text.len() - line_start + space.len() + word.len() > LONGEST_LINE {
            text.push('\n');
            line_start = text.len();
        } else {
            text.push_str(space);
        }
        text.push_str(word);
        previous = word;
    }
    ensure!(words_of(&text, owner)?.concat() == words.concat(), "minifying would change:\n{code}");
    Ok(text + "\n")
}

/// The runs of text that no space may split: a name, a literal, a bracket, `->`, `'a`.
fn words_of(code: &str, owner: Owner) -> Result<Vec<String>> {
    let mut words = Vec::new();
    append_words(&lex(code)?, owner, &mut words);
    Ok(words)
}

fn append_words(tokens: &[TokenTree], owner: Owner, words: &mut Vec<String>) {
    let mut word = String::new();
    for token in tokens {
        if let TokenTree::Group(group) = token {
            let (open, close) = match group.delimiter() {
                Delimiter::Parenthesis => ("(", ")"),
                Delimiter::Brace => ("{", "}"),
                Delimiter::Bracket => ("[", "]"),
                Delimiter::None => ("", ""),
            };
            words.push(std::mem::take(&mut word) + open);
            let list = inside(token);
            match owner {
                Owner::Library => {
                    append_words(without_last_comma(&list, group.delimiter()), owner, words)
                }
                Owner::User => append_words(&list, owner, words),
            }
            words.push(close.into());
            continue;
        }
        word += &if owner == Owner::Library { spelling(token) } else { token.to_string() };
        if !matches!(token, TokenTree::Punct(mark) if mark.spacing() == Spacing::Joint) {
            words.push(std::mem::take(&mut word));
        }
    }
    if !word.is_empty() {
        words.push(word);
    }
}

/// A token's text. A number loses the underscores that group its digits.
fn spelling(token: &TokenTree) -> String {
    let text = token.to_string();
    if text.starts_with(|symbol: char| symbol.is_ascii_digit()) {
        text.replace('_', "")
    } else {
        text
    }
}

/// A list's last comma says nothing, except in a tuple of one.
fn without_last_comma(list: &[TokenTree], delimiter: Delimiter) -> &[TokenTree] {
    match list {
        [items @ .., last] if is(last, ",") => {
            let has_several = items.iter().any(|token| is(token, ","));
            let is_tuple_of_one = delimiter == Delimiter::Parenthesis && !has_several;
            if is_tuple_of_one { list } else { items }
        }
        _ => list,
    }
}

fn would_join(left: &str, right: &str) -> bool {
    let is_wordy = |symbol: char| symbol.is_alphanumeric() || "_\"'#".contains(symbol);
    let (Some(last), Some(first)) = (left.chars().last(), right.chars().next()) else {
        return false;
    };
    // A number may end in a point, as `1.` does.
    let is_number = left.starts_with(|symbol: char| symbol.is_ascii_digit());
    let are_words = (is_wordy(last) || is_number) && is_wordy(first);
    are_words || JOINING.contains(&format!("{last}{first}").as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spacing_stays_only_where_tokens_would_join() {
        let code = r#"fn f<'a>(x: &'a mut ::T) -> (u8,) {
            let v: V<V<u8>> = [a & &b, c < -1_000, d / *e, 1. as u8, t.0.len(),];
            match x { b'0' if y => "a,  {b}" } }"#;
        let minified = concat!(
            "fn f<'a>(x:&'a mut::T)->(u8,){let v:V<V<u8>> =[a& &b,c< -1000,d/ *e,1. as u8,t.0.len()];",
            r#"match x{b'0' if y=>"a,  {b}"}}"#
        );
        assert_eq!(minify(code, Owner::Library).unwrap().trim_end(), minified);
    }

    #[test]
    fn lines_are_short_and_split_no_operator() {
        let minified = minify(&"a ->bb <<= 'c ".repeat(100), Owner::User).unwrap();
        assert!(minified.lines().all(|line| line.len() <= LONGEST_LINE));
        for word in ["->", "<<=", "'c"] {
            assert_eq!(minified.matches(word).count(), 100);
        }
    }
}
