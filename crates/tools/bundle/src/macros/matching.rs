//! Matching a call's arguments with a rule's pattern. `syn` says where each fragment ends.

use super::parts::{Part, one_token, variables};
use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::HashMap;
use syn::Token;
use syn::parse::discouraged::Speculative;
use syn::parse::{Parse, ParseStream, Parser};

/// The kinds of fragment that may start an expression, and a type.
const EXPRESSIONS: [&str; 5] = ["expr", "expr_2021", "literal", "block", "path"];
const TYPES: [&str; 2] = ["ty", "path"];

pub type Bindings = HashMap<Ident, Bound>;

/// What a metavariable has matched. Inside a repetition, it has one value for each turn.
pub enum Bound {
    One(TokenStream),
    Many(Vec<Bound>),
}

pub fn matches(pattern: &[Part], arguments: &TokenStream, edition: &str) -> Option<Bindings> {
    (|input: ParseStream| take(pattern, input, edition)).parse2(arguments.clone()).ok()
}

fn take(parts: &[Part], input: ParseStream, edition: &str) -> syn::Result<Bindings> {
    let mut bindings = Bindings::new();
    for part in parts {
        match part {
            Part::Token(token) => expect(token, input)?,
            Part::Group(brackets, inner) => {
                let found = match input.parse()? {
                    TokenTree::Group(group) if group.delimiter() == brackets.delimiter() => {
                        matches(inner, &group.stream(), edition)
                    }
                    _ => None,
                };
                bindings.extend(found.ok_or_else(|| mismatch(input))?);
            }
            Part::Variable { name, fragment } => {
                let fragment = fragment.as_ref().ok_or_else(|| mismatch(input))?;
                bindings.insert(name.clone(), Bound::One(take_fragment(fragment, input, edition)?));
            }
            Part::Repetition { parts, separator, operator } => {
                let most = if *operator == '?' { 1 } else { usize::MAX };
                let mut turns = take_turns(parts, separator, most, input, edition);
                if turns.is_empty() && *operator == '+' {
                    return Err(mismatch(input));
                }
                for name in variables(parts) {
                    let values = turns.iter_mut().filter_map(|turn| turn.remove(name));
                    bindings.insert(name.clone(), Bound::Many(values.collect()));
                }
            }
        }
    }
    Ok(bindings)
}

/// Matches a repetition greedily. That is right because rustc refuses a call that could be read in two
/// ways.
fn take_turns(
    parts: &[Part],
    separator: &TokenStream,
    most: usize,
    input: ParseStream,
    edition: &str,
) -> Vec<Bindings> {
    let mut turns = Vec::new();
    while turns.len() < most && !input.is_empty() {
        let ahead = input.fork();
        if !turns.is_empty() && !separator.is_empty() && expect(separator, &ahead).is_err() {
            break;
        }
        match take(parts, &ahead, edition) {
            Ok(turn) if ahead.cursor() != input.cursor() => turns.push(turn),
            _ => break,
        }
        input.advance_to(&ahead);
    }
    turns
}

fn expect(token: &TokenStream, input: ParseStream) -> syn::Result<()> {
    let is_same = forwarded(input).is_none() && one_token(input)?.to_string() == token.to_string();
    if is_same { Ok(()) } else { Err(mismatch(input)) }
}

/// The kind of the next fragment, if another macro has handed one on. rustc does not look inside such a
/// fragment, although `syn` does.
fn forwarded(input: ParseStream) -> Option<String> {
    let (_, kind, _) = input.cursor().group(Delimiter::None)?;
    kind.join().source_text()
}

fn take_fragment(fragment: &Ident, input: ParseStream, edition: &str) -> syn::Result<TokenStream> {
    let may_hold = |kinds: &[&str]| forwarded(input).is_none_or(|kind| kinds.contains(&&*kind));
    let is_new_expression = input.peek(Token![_]) || input.peek(Token![const]);
    let tokens = match &*fragment.to_string() {
        "tt" => return one_token(input),
        "lifetime" => return parsed::<syn::Lifetime>(input),
        "ident" => {
            return match input.parse()? {
                TokenTree::Ident(name) if name != "_" => Ok(name.into_token_stream()),
                _ => Err(mismatch(input)),
            };
        }
        "expr" | "expr_2021" if input.peek(Token![let]) => return Err(mismatch(input)),
        "expr" | "expr_2021" if !may_hold(&EXPRESSIONS) => return Err(mismatch(input)),
        "ty" if !may_hold(&TYPES) => return Err(mismatch(input)),
        "expr" if edition >= "2024" => parsed::<syn::Expr>(input)?,
        "expr" | "expr_2021" if !is_new_expression => parsed::<syn::Expr>(input)?,
        "pat" if edition >= "2021" => {
            syn::Pat::parse_multi_with_leading_vert(input)?.into_token_stream()
        }
        "pat" | "pat_param" => syn::Pat::parse_single(input)?.into_token_stream(),
        "block" => parsed::<syn::Block>(input)?,
        "item" => parsed::<syn::Item>(input)?,
        "literal" => parsed::<syn::Lit>(input)?,
        "meta" => parsed::<syn::Meta>(input)?,
        "path" => parsed::<syn::Path>(input)?,
        "stmt" => statement(input)?,
        "ty" => parsed::<syn::Type>(input)?,
        "vis" => parsed::<syn::Visibility>(input)?,
        _ => return Err(mismatch(input)),
    };
    // To another macro, such a fragment is one token tree. Its span is the word for its kind.
    let mut group = Group::new(Delimiter::None, tokens);
    group.set_span(fragment.span());
    Ok(group.into_token_stream())
}

/// A statement, without the semicolon after a `let` or an expression.
fn statement(input: ParseStream) -> syn::Result<TokenStream> {
    if input.fork().parse::<syn::Item>().is_ok_and(|item| !matches!(item, syn::Item::Macro(_))) {
        return parsed::<syn::Item>(input);
    }
    let Some(keyword) = input.parse::<Option<Token![let]>>()? else {
        return parsed::<syn::Expr>(input);
    };
    let mut tokens = keyword.into_token_stream();
    syn::Pat::parse_single(input)?.to_tokens(&mut tokens);
    if input.peek(Token![:]) {
        tokens.extend([parsed::<Token![:]>(input)?, parsed::<syn::Type>(input)?]);
    }
    if input.peek(Token![=]) {
        tokens.extend([parsed::<Token![=]>(input)?, parsed::<syn::Expr>(input)?]);
    }
    if input.peek(Token![else]) {
        tokens.extend([parsed::<Token![else]>(input)?, parsed::<syn::Block>(input)?]);
    }
    Ok(tokens)
}

fn parsed<T: Parse + ToTokens>(input: ParseStream) -> syn::Result<TokenStream> {
    Ok(input.parse::<T>()?.into_token_stream())
}

fn mismatch(input: ParseStream) -> syn::Error {
    input.error("this rule does not match")
}
