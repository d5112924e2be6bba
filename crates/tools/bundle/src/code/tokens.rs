//! Questions about code that its tokens alone can answer.

use anyhow::{Result, anyhow};
use proc_macro2::{Delimiter, Group, Literal, TokenStream, TokenTree};
use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Range;

pub type Names = HashSet<String>;
/// Places in a text, each with what it is to become.
pub type Edits = Vec<(Range<usize>, String)>;

pub fn is(token: &TokenTree, text: &str) -> bool {
    match token {
        TokenTree::Ident(name) => name == text,
        TokenTree::Punct(mark) => text.chars().eq([mark.as_char()]),
        _ => false,
    }
}

/// Whether the token at this index is this keyword. After a `$` it would be a macro's variable.
pub fn is_keyword(tokens: &[TokenTree], at: usize, keywords: &[&str]) -> bool {
    let is_variable = tokens[..at].last().is_some_and(|last| is(last, "$"));
    !is_variable && keywords.iter().any(|word| is(&tokens[at], word))
}

/// Whether `::` follows the first of these tokens.
pub fn starts_path(rest: &[TokenTree]) -> bool {
    matches!(rest, [_, first, second, ..] if is(first, ":") && is(second, ":"))
}

/// Whether these tokens end in `::`.
pub fn continues_path(before: &[TokenTree]) -> bool {
    matches!(before, [.., first, second] if is(first, ":") && is(second, ":"))
}

/// Calls `visit` at each token, with the tokens before it and those from it on in its group.
pub fn walk(tokens: &[TokenTree], visit: &mut impl FnMut(&[TokenTree], &[TokenTree])) {
    for (index, token) in tokens.iter().enumerate() {
        visit(&tokens[..index], &tokens[index..]);
        walk(&inside(token), visit);
    }
}

/// Every identifier, and every constant that a format string may name, as in `"{x:WIDTH$}"`.
pub fn names_in(tokens: &[TokenTree]) -> Names {
    let mut names = Names::new();
    walk(tokens, &mut |_, rest| match &rest[0] {
        TokenTree::Ident(name) => names.extend([name.to_string()]),
        TokenTree::Literal(text) => {
            let is_constant = |name: &String| !name.contains(char::is_lowercase);
            names.extend(captured_by(text).into_iter().filter(is_constant));
        }
        _ => {}
    });
    names
}

/// The words that this literal names, if it is used as a format string.
pub fn captured_by(literal: &Literal) -> Vec<String> {
    let text = literal.to_string();
    let fields = text.split('{').skip(1).filter_map(|rest| rest.split('}').next());
    let words = fields
        .flat_map(|field| field.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_'));
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// The tokens without the invisible groups in which a macro hands on its arguments.
pub fn flattened(tokens: &[TokenTree]) -> Vec<TokenTree> {
    let flatten = |token: &TokenTree| match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
            flattened(&inside(token))
        }
        _ => vec![token.clone()],
    };
    tokens.iter().flat_map(flatten).collect()
}

/// The identifiers that come just after these tokens, anywhere.
pub fn names_after(tokens: &[TokenTree], opening: &[&str]) -> Names {
    let mut names = Names::new();
    walk(tokens, &mut |_, rest| {
        if rest.len() > opening.len()
            && rest.iter().zip(opening).all(|(token, text)| is(token, text))
        {
            names.insert(rest[opening.len()].to_string());
        }
    });
    names
}

/// The names of the macros that these tokens define.
pub fn macros_defined(tokens: &[TokenTree]) -> Names {
    names_after(tokens, &["macro_rules", "!"])
}

/// The code with a path to `std` for each call of one of these macros. The program defines macros of
/// the same names, which would otherwise be taken, since they come first in the file.
pub fn with_macros_from_std(code: &str, shadowed: &Names) -> Result<String> {
    let mut edits = Edits::new();
    walk(&lex(code)?, &mut |before, rest| {
        if let [name, bang, TokenTree::Group(_), ..] = rest
            && is(bang, "!")
            && !continues_path(before)
            && shadowed.contains(&name.to_string())
        {
            edits.push((name.span().byte_range(), format!("std::{name}")));
        }
    });
    Ok(edited(code, edits))
}

/// The tokens of a text, which know their places in it.
pub fn lex(text: &str) -> Result<Vec<TokenTree>> {
    // Blanks for a `#!` line leave every token in its place.
    let opening = text.find('\n').filter(|_| text.starts_with("#!/")).unwrap_or(0);
    let text = " ".repeat(opening) + &text[opening..];
    Ok(text.parse::<TokenStream>().map_err(|error| anyhow!("{error}"))?.into_iter().collect())
}

pub fn is_block(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

/// What a group holds. Any other token holds nothing.
pub fn inside(token: &TokenTree) -> Vec<TokenTree> {
    match token {
        TokenTree::Group(group) => group.stream().into_iter().collect(),
        _ => Vec::new(),
    }
}

/// The tokens without those that start in one of these ranges of their file.
pub fn without(tokens: &[TokenTree], removed: &[Range<usize>]) -> Vec<TokenTree> {
    if removed.is_empty() {
        return tokens.into();
    }
    let keep = |token: &TokenTree| {
        let own = token.span().byte_range();
        if removed.iter().any(|range| range.contains(&own.start)) {
            return None;
        }
        match token {
            TokenTree::Group(group) if removed.iter().any(|range| own.contains(&range.start)) => {
                let inner = without(&inside(token), removed);
                let mut rest = Group::new(group.delimiter(), inner.into_iter().collect());
                rest.set_span(group.span());
                Some(rest.into())
            }
            _ => Some(token.clone()),
        }
    };
    tokens.iter().filter_map(keep).collect()
}

/// The text with each range replaced.
pub fn edited(text: &str, edits: Edits) -> String {
    let mut result = String::new();
    let mut done = 0;
    for (range, replacement) in in_order(edits) {
        result += &text[done..range.start];
        result += &replacement;
        done = range.end;
    }
    result + &text[done..]
}

/// The edits by their places, without any that starts within another.
pub fn in_order<T>(mut edits: Vec<(Range<usize>, T)>) -> Vec<(Range<usize>, T)> {
    // An insertion comes before a replacement that starts in the same place.
    edits.sort_by_key(|(range, _)| (range.start, !range.is_empty(), Reverse(range.end)));
    let mut done = 0;
    edits.retain(|(range, _)| {
        let is_free = range.start >= done;
        done = if is_free { range.end } else { done };
        is_free
    });
    edits
}
