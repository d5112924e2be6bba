//! Printing code with no spacing but what keeps its tokens apart.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use quote::ToTokens;

/// Pairs that the compiler would read as one token, or as the start of a comment.
const JOINING: [&str; 22] = [
    "::", "->", "<-", "=>", "==", "!=", "<=", ">=", "&&", "||", "<<", "..", "+=", "-=", "*=", "/=",
    "%=", "^=", "&=", "|=", "//", "/*",
];

pub fn squeeze(code: &impl ToTokens) -> String {
    let mut text = String::new();
    append(code.to_token_stream(), &mut text);
    text
}

fn append(tokens: TokenStream, text: &mut String) {
    let is_word = |character: char| character.is_alphanumeric() || "_\"'".contains(character);
    let mut is_joint = false;
    for token in tokens {
        if let TokenTree::Group(group) = &token {
            let (open, close) = match group.delimiter() {
                Delimiter::Parenthesis => ("(", ")"),
                Delimiter::Brace => ("{", "}"),
                Delimiter::Bracket => ("[", "]"),
                Delimiter::None => ("", ""),
            };
            text.push_str(open);
            append(group.stream(), text);
            // In parentheses, a last comma may be what makes a tuple.
            if close == "}" || close == "]" {
                text.truncate(text.trim_end_matches(',').len());
            }
            text.push_str(close);
        } else {
            let mut next = token.to_string();
            if next.starts_with(|first: char| first.is_ascii_digit()) {
                next.retain(|character| character != '_');
            }
            if let (false, Some(left), Some(right)) =
                (is_joint, text.chars().last(), next.chars().next())
                && (is_word(left) && is_word(right)
                    || JOINING.contains(&format!("{left}{right}").as_str()))
            {
                text.push(' ');
            }
            text.push_str(&next);
        }
        is_joint = matches!(token, TokenTree::Punct(mark) if mark.spacing() == Spacing::Joint);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn spacing_stays_only_where_tokens_would_join() {
        let code = r#"fn f<'a>(x: &'a mut ::T, ) -> (u8,) { let v: V<u8> = [a & &b, c < -1_000, d / *e, ]; match x { b'0' if y => "a, }", } }"#;
        let squeezed = r#"fn f<'a>(x:&'a mut::T,)->(u8,){let v:V<u8> =[a& &b,c< -1000,d/ *e];match x{b'0' if y=>"a, }"}}"#;
        assert_eq!(super::squeeze(&code.parse::<proc_macro2::TokenStream>().unwrap()), squeezed);
    }
}
