//! Parsing a macro rule's pattern or body.

use proc_macro2::{Group, Ident, Punct, Spacing, TokenStream, TokenTree};
use syn::parse::{ParseStream, Parser};
use syn::{Token, token};

/// Stands for `$crate` in an expansion. Its place tells which crate is meant.
pub const DOLLAR_CRATE: &str = "__dollar_crate";
/// What rustc takes for one token, though the lexer here gives a token for each symbol.
const OPERATORS: [&str; 24] = [
    "::", "->", "=>", "==", "!=", "<=", ">=", "&&", "||", "<<", ">>", "..", "+=", "-=", "*=", "/=",
    "%=", "^=", "&=", "|=", "<<=", ">>=", "..=", "...",
];

/// A part of a rule's pattern or body.
pub enum Part {
    Token(TokenStream),
    /// The group gives the brackets and their place.
    Group(Group, Vec<Part>),
    /// `$name`. In a pattern it has a fragment, such as `expr`.
    Variable {
        name: Ident,
        fragment: Option<Ident>,
    },
    Repetition {
        parts: Vec<Part>,
        separator: TokenStream,
        operator: char,
    },
}

pub fn parts_of(group: &Group, is_pattern: bool) -> syn::Result<Vec<Part>> {
    let parse = |input: ParseStream| {
        let mut parts = Vec::new();
        while !input.is_empty() {
            parts.push(part(input, is_pattern)?);
        }
        Ok(parts)
    };
    parse.parse2(group.stream())
}

fn part(input: ParseStream, is_pattern: bool) -> syn::Result<Part> {
    if let Some((TokenTree::Group(_), _)) = input.cursor().token_tree() {
        let TokenTree::Group(group) = input.parse()? else { unreachable!("it was just seen") };
        let parts = parts_of(&group, is_pattern)?;
        return Ok(Part::Group(group, parts));
    }
    if !input.peek(Token![$]) {
        return Ok(Part::Token(one_token(input)?));
    }
    let dollar = one_token(input)?;
    if input.peek(token::Paren) {
        let parts = parts_of(&input.parse()?, is_pattern)?;
        let mut separator = one_token(input)?;
        let operator = match &*separator.to_string() {
            "*" | "+" | "?" => std::mem::take(&mut separator),
            _ => one_token(input)?,
        };
        let operator = operator.to_string().chars().next().unwrap_or_default();
        return Ok(Part::Repetition { parts, separator, operator });
    }
    let Some((name, _)) = input.cursor().ident() else { return Ok(Part::Token(dollar)) };
    input.parse::<TokenTree>()?;
    if name == "crate" {
        return Ok(Part::Token(TokenTree::from(Ident::new(DOLLAR_CRATE, name.span())).into()));
    }
    let mut fragment = None;
    if is_pattern {
        input.parse::<Token![:]>()?;
        fragment = Some(input.parse()?);
    }
    Ok(Part::Variable { name, fragment })
}

/// What rustc takes for one token tree: `+=` is one, and so is `'a`.
pub fn one_token(input: ParseStream) -> syn::Result<TokenStream> {
    let mut tokens = vec![input.parse::<TokenTree>()?];
    let mut text = String::new();
    while let Some(TokenTree::Punct(last)) = tokens.last_mut() {
        text.push(last.as_char());
        let next = input.cursor().punct().filter(|_| last.spacing() == Spacing::Joint);
        let is_operator = |(next, _): (Punct, _)| OPERATORS.contains(&&*format!("{text}{next}"));
        if text != "'" && !next.is_some_and(is_operator) {
            // It must not join whatever follows it in an expansion.
            let span = last.span();
            *last = Punct::new(last.as_char(), Spacing::Alone);
            last.set_span(span);
            break;
        }
        tokens.push(input.parse()?);
    }
    Ok(tokens.into_iter().collect())
}

pub fn variables(parts: &[Part]) -> Vec<&Ident> {
    let mut names = Vec::new();
    for part in parts {
        match part {
            Part::Token(_) => {}
            Part::Variable { name, .. } => names.push(name),
            Part::Group(_, parts) | Part::Repetition { parts, .. } => {
                names.extend(variables(parts))
            }
        }
    }
    names
}
