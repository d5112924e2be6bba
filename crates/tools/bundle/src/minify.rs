//! Printing code with no spacing but what keeps its tokens apart.

use crate::tokens::{inside, lex, walk};
use anyhow::{Result, ensure};
use proc_macro2::{Delimiter, Spacing, TokenTree};

/// Pairs that the compiler would read as one token, or as the start of a comment.
const JOINING: [&str; 25] = [
    "::", "->", "<-", "=>", "==", "!=", "<=", ">=", "&&", "||", "<<", ">>", "..", ".=", "+=", "-=",
    "*=", "/=", "%=", "^=", "&=", "|=", "//", "/*", "##",
];

/// The same tokens on one line.
pub fn minify(code: &str) -> Result<String> {
    let mut text = String::new();
    append(lex(code)?, &mut text);
    ensure!(
        spelling(lex(&text)?) == spelling(lex(code)?),
        "minifying would change this code:\n{code}"
    );
    Ok(text)
}

fn append(tokens: Vec<TokenTree>, text: &mut String) {
    let is_word = |character: char| character.is_alphanumeric() || "_\"'#".contains(character);
    let (mut is_joint, mut is_literal) = (false, false);
    for token in tokens {
        if let TokenTree::Group(group) = &token {
            let (open, close) = match group.delimiter() {
                Delimiter::Parenthesis => ("(", ")"),
                Delimiter::Brace => ("{", "}"),
                Delimiter::Bracket => ("[", "]"),
                Delimiter::None => ("", ""),
            };
            text.push_str(open);
            append(inside(&token), text);
            text.push_str(close);
        } else {
            let next = token.to_string();
            if let (false, Some(left), Some(right)) =
                (is_joint, text.chars().last(), next.chars().next())
                && ((is_word(left) || is_literal) && is_word(right)
                    || JOINING.contains(&&*format!("{left}{right}")))
            {
                text.push(' ');
            }
            text.push_str(&next);
        }
        is_literal = matches!(token, TokenTree::Literal(_));
        is_joint = matches!(token, TokenTree::Punct(mark) if mark.spacing() == Spacing::Joint);
    }
}

fn spelling(code: Vec<TokenTree>) -> Vec<String> {
    let mut words = Vec::new();
    walk(&code, &mut |_, rest| match &rest[0] {
        TokenTree::Group(group) => words.push(format!("{:?}", group.delimiter())),
        token => words.push(token.to_string()),
    });
    words
}

#[cfg(test)]
mod tests {
    #[test]
    fn spacing_stays_only_where_tokens_would_join() {
        let code = r#"fn f<'a>(x: &'a mut ::T) -> (u8,) { let v: V<V<u8>> = [a & &b, c < -1_000, d / *e, 1. as u8, t.0.len()]; match x { b'0' if y => "a,  {b}" } }"#;
        let minified = r#"fn f<'a>(x:&'a mut::T)->(u8,){let v:V<V<u8>> =[a& &b,c< -1_000,d/ *e,1. as u8,t.0.len()];match x{b'0' if y=>"a,  {b}"}}"#;
        assert_eq!(super::minify(code).unwrap().trim_end(), minified);
    }
}
