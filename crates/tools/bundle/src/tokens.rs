//! Questions about code that its tokens alone can answer.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::HashSet;

pub type Names = HashSet<String>;

pub fn is(token: &TokenTree, text: &str) -> bool {
    match token {
        TokenTree::Ident(name) => name == text,
        TokenTree::Punct(mark) => text.chars().eq([mark.as_char()]),
        _ => false,
    }
}

/// Whether a group is the body of a module, given the tokens before it.
pub fn is_module_body(before: &[TokenTree], group: &proc_macro2::Group) -> bool {
    group.delimiter() == Delimiter::Brace
        && matches!(before, [.., keyword, _] if is(keyword, "mod"))
}

/// Calls `visit` at each token, with the tokens before it and those from it on in its group.
pub fn walk(code: TokenStream, visit: &mut impl FnMut(&[TokenTree], &[TokenTree])) {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        visit(&tokens[..index], &tokens[index..]);
        if let TokenTree::Group(group) = token {
            walk(group.stream(), visit);
        }
    }
}

/// Every identifier.
pub fn names_in(code: impl IntoIterator<Item = TokenTree>) -> Names {
    let mut names = Names::new();
    walk(code.into_iter().collect(), &mut |_, rest| {
        if let TokenTree::Ident(name) = &rest[0] {
            names.insert(name.to_string());
        }
    });
    names
}

/// The identifiers up to the end of the item or statement that `tokens` start.
pub fn names_in_first_item(tokens: &[TokenTree]) -> Names {
    let is_block = |token: &TokenTree| matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace);
    let last = tokens.iter().position(|token| is(token, ";") || is_block(token));
    names_in(tokens.iter().take(last.map_or(usize::MAX, |last| last + 1)).cloned())
}
