//! Giving the library's private names one or two letters each: the last resort for a small limit.
//!
//! It goes by tokens. That is safe because an item's or a field's name changes everywhere or nowhere,
//! and a variable's changes throughout a function. A method, a module or a macro with a variable's
//! name keeps it. A format string's `{name}` changes with its variable.

use crate::code::tokens::{
    Names, continues_path, edited, inside, is, is_block, lex, starts_path, walk,
};
use anyhow::{Context, Result};
use itertools::Itertools;
use proc_macro2::{Delimiter, TokenTree};
use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

/// The library defines these, but must also use them as `std` spells them.
const SHARED_WITH_STD: [&str; 12] = [
    "self",
    "convert",
    "default",
    "extend",
    "fmt",
    "from",
    "read",
    "write_str",
    "Arguments",
    "Error",
    "File",
    "Result",
];
const ITEM_KEYWORDS: [&str; 7] = ["fn", "const", "static", "struct", "enum", "type", "trait"];

/// One place where a name stands.
struct Mention {
    name: String,
    place: Range<usize>,
    /// Whether it stands where no variable can.
    is_item: bool,
}

/// What the code defines, and what must keep its name.
#[derive(Default)]
struct Census {
    all: Names,
    public_functions: Names,
    /// The private functions, and all constants, types, variants and traits.
    other_items: Names,
    /// Variables, parameters and fields.
    variables: Names,
    /// The names that are read after a dot.
    fields: Names,
    /// Where each function is.
    functions: Vec<Range<usize>>,
}

/// The code with shorter names. Those that the `program` has stay as they are.
pub fn shorten_names(code: &str, program: &Names) -> Result<String> {
    let tokens = lex(code)?;
    let mut census = Census::default();
    walk(&tokens, &mut |before, rest| census.note(before, rest));

    let mut places: HashMap<String, Vec<Range<usize>>> = HashMap::new();
    walk(&tokens, &mut |before, rest| {
        let mut found = captures(before, &rest[0]);
        if let TokenTree::Ident(name) = &rest[0]
            && !is_metavariable(before)
        {
            let is_item = names_an_item(before, rest);
            found.push(Mention {
                name: name.to_string(),
                place: name.span().byte_range(),
                is_item,
            });
        }
        for mention in found.into_iter().filter(|mention| census.may_change(mention, program)) {
            places.entry(mention.name).or_default().push(mention.place);
        }
    });

    let symbols = places.into_iter().flat_map(|(name, places)| census.symbols(&name, places));
    let commonest_first =
        symbols.sorted_by_key(|symbol| (Reverse(symbol.places.len()), symbol.places[0].start));
    let is_free = |name: &String| !census.all.contains(name) && !program.contains(name);
    let mut bearers: Vec<(String, Vec<Symbol>)> =
        short_names().filter(is_free).map(|name| (name, Vec::new())).collect();
    let mut edits = Vec::new();
    for symbol in commonest_first {
        let mut free = bearers.iter_mut();
        let (short, others) = free
            .find(|(_, others)| others.iter().all(|other| symbol.may_share_a_name_with(other)))
            .context("the library has more private names than there are short ones")?;
        edits.extend(symbol.places.iter().map(|place| (place.clone(), short.clone())));
        others.push(symbol);
    }
    Ok(edited(code, edits))
}

/// `a` to `z`, `A` to `Z`, and then pairs such as `aB`. No keyword has that form, and no method of
/// `std`, which might win over one of ours.
fn short_names() -> impl Iterator<Item = String> {
    let letters = ('a'..='z').chain('A'..='Z');
    let pairs = ('a'..='z').cartesian_product('A'..='Z');
    letters.map(String::from).chain(pairs.map(|(one, other)| format!("{one}{other}")))
}

/// Places that must all get the same name: those of an item or a field, or those of a variable in
/// one function.
struct Symbol {
    places: Vec<Range<usize>>,
    /// The indices of the functions that name it.
    functions: BTreeSet<usize>,
    is_variable: bool,
    /// Whether it is a constant or a type, which `let` would take for a pattern.
    is_capitalised: bool,
}

impl Symbol {
    fn may_share_a_name_with(&self, other: &Self) -> bool {
        (self.is_variable || other.is_variable)
            && !self.is_capitalised
            && !other.is_capitalised
            && self.functions.is_disjoint(&other.functions)
    }
}

impl Census {
    fn note(&mut self, before: &[TokenTree], rest: &[TokenTree]) {
        let name = rest[0].to_string();
        let start = rest[0].span().byte_range().start;
        if !matches!(rest[0], TokenTree::Ident(_)) || is_metavariable(before) {
            return;
        }
        self.all.insert(name.clone());
        let follows = |word: &str| before.last().is_some_and(|last| is(last, word));
        let follows_lifetime = matches!(before, [.., mark, _] if is(mark, "'"));
        if let [keyword, _, variants, ..] = rest
            && is(keyword, "enum")
        {
            let variants = inside(variants).into_iter();
            let names = variants.filter(|token| matches!(token, TokenTree::Ident(_)));
            self.other_items.extend(names.map(|name| name.to_string()));
        } else if name == "fn" {
            let end = rest.iter().find(|token| is_block(token) || is(token, ";"));
            self.functions.extend(end.map(|end| start..end.span().byte_range().end));
        } else if ITEM_KEYWORDS.iter().any(|word| follows(word)) && !follows_lifetime {
            let is_public = before.iter().rev().take(3).any(|word| is(word, "pub"));
            // A public function may have the name of one of `std`'s, as `new` has.
            if is_public && name.starts_with(char::is_lowercase) {
                self.public_functions.insert(name);
            } else {
                self.other_items.insert(name);
            }
        } else if is_bound(before, rest) && name.starts_with(char::is_lowercase) {
            self.variables.insert(name);
        } else if follows(".") && !names_an_item(before, rest) && !is_range_end(before) {
            self.fields.insert(name);
        }
    }

    fn may_change(&self, Mention { name, is_item, .. }: &Mention, program: &Names) -> bool {
        if SHARED_WITH_STD.contains(&name.as_str()) {
            return false;
        }
        if self.other_items.contains(name) && !self.public_functions.contains(name) {
            return !program.contains(name);
        }
        let is_field_of_range = self.fields.contains(name) && (name == "start" || name == "end");
        self.variables.contains(name) && !is_item && !is_field_of_range
    }

    /// What a name stands for at these places.
    fn symbols(&self, name: &str, places: Vec<Range<usize>>) -> Vec<Symbol> {
        // A function comes before those that are nested in it, so this finds the outermost.
        let function_at = |place: &Range<usize>| {
            self.functions.iter().position(|function| function.contains(&place.start))
        };
        let is_variable = !self.other_items.contains(name)
            && !self.fields.contains(name)
            && places.iter().all(|place| function_at(place).is_some());
        let symbol = |places: Vec<Range<usize>>| Symbol {
            functions: places.iter().filter_map(function_at).collect(),
            places,
            is_variable,
            is_capitalised: name.starts_with(char::is_uppercase),
        };
        if !is_variable {
            return vec![symbol(places)];
        }
        places.into_iter().into_group_map_by(function_at).into_values().map(symbol).collect()
    }
}

/// Whether the name is a macro's `$name`.
fn is_metavariable(before: &[TokenTree]) -> bool {
    before.last().is_some_and(|mark| is(mark, "$"))
}

fn is_range_end(before: &[TokenTree]) -> bool {
    matches!(before, [.., first, second] if is(first, ".") && is(second, "."))
}

/// Whether the name is plainly being given to a variable or a field.
fn is_bound(before: &[TokenTree], rest: &[TokenTree]) -> bool {
    let precedes = |word: &str| rest.get(1).is_some_and(|next| is(next, word));
    let follows_let = match before {
        [.., first, second] if is(second, "mut") => is(first, "let"),
        [.., last] => is(last, "let"),
        [] => false,
    };
    let has_type = precedes(":") && !starts_path(rest);
    let is_parameter = precedes("|") && before.last().is_some_and(|last| is(last, "|"));
    let is_assigned = precedes("=") && before.last().is_some_and(|last| is(last, "*"));
    !is(&rest[0], "mut")
        && (follows_let || has_type || is_parameter || is_assigned || precedes("in"))
}

/// Whether the name stands where no variable can: as a method, a module or a macro.
fn names_an_item(before: &[TokenTree], rest: &[TokenTree]) -> bool {
    let follows = |word: &str| before.last().is_some_and(|last| is(last, word));
    let is_called = matches!(
        rest.get(1),
        Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Parenthesis
    );
    let is_method = follows(".") && is_called;
    let is_macro = matches!(rest, [_, bang, TokenTree::Group(_), ..] if is(bang, "!"));
    is_method
        || is_macro
        || follows("mod")
        || follows("fn")
        || starts_path(rest)
        || continues_path(before)
}

/// If these are the arguments of a macro, the names in their `{name}` and `{name:?}`.
fn captures(before: &[TokenTree], arguments: &TokenTree) -> Vec<Mention> {
    let mut mentions = Vec::new();
    if !before.last().is_some_and(|bang| is(bang, "!")) {
        return mentions;
    }
    for literal in inside(arguments).iter().filter(|token| matches!(token, TokenTree::Literal(_))) {
        let text = literal.to_string();
        for (brace, _) in text.match_indices('{') {
            let name = text[brace + 1..].split(['}', ':']).next().unwrap_or_default();
            let start = literal.span().byte_range().start + brace + 1;
            mentions.push(Mention {
                name: name.into(),
                place: start..start + name.len(),
                is_item: false,
            });
        }
    }
    mentions
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_private_names_change() {
        let code = r#"pub fn shown(count: u8) { let label = hidden(count.count()); say!("{label}"); }
fn hidden(count: u8) {} fn theirs(label: u8) {}"#;
        let shortened = r#"pub fn shown(a: u8) { let b = c(a.count()); say!("{b}"); }
fn c(a: u8) {} fn theirs(a: u8) {}"#;
        assert_eq!(shorten_names(code, &["theirs".into()].into()).unwrap(), shortened);
    }
}
