//! Settling `cfg` conditions.

use crate::tokens::{Names, is, names_in_first_item, walk};
use proc_macro2::{Group, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::punctuated::Punctuated;
use syn::{Attribute, Meta, Token, parse_quote};

/// Settled like features, though Cargo does not offer them as such.
const OWN_SETTINGS: [&str; 3] = ["test", "fuzzing", "tokenizer_only"];

pub enum Condition {
    Known(bool),
    /// It depends on the judge's machine.
    Open(Box<Meta>),
}

/// Writes `all()` for each of these features in a condition, and `any()` for any other.
/// It works on tokens, so that it reaches `cfg!`, `cfg_attr` and the insides of macros.
pub fn with_features(code: TokenStream, features: &[&str], is_condition: bool) -> TokenStream {
    let (tokens, mut output) = (Vec::from_iter(code), TokenStream::new());
    let truth = |name: &str| if features.contains(&name) { quote!(all()) } else { quote!(any()) };
    let mut index = 0;
    while index < tokens.len() {
        let (replacement, length) = match &tokens[index..] {
            [name, equals, value, ..] if is_condition && is(name, "feature") && is(equals, "=") => {
                (truth(value.to_string().trim_matches('"')), 3)
            }
            [TokenTree::Ident(name), ..]
                if is_condition && OWN_SETTINGS.iter().any(|own| name == own) =>
            {
                (truth(&name.to_string()), 1)
            }
            [TokenTree::Group(group), ..] => {
                let name = tokens[..index].iter().rfind(|token| !is(token, "!"));
                let opens = name.is_some_and(|name| is(name, "cfg") || is(name, "cfg_attr"))
                    && group.to_string().starts_with('(');
                let inside = with_features(group.stream(), features, is_condition || opens);
                (Group::new(group.delimiter(), inside).into_token_stream(), 1)
            }
            rest => (rest[0].to_token_stream(), 1),
        };
        output.extend(replacement);
        index += length;
    }
    output
}

/// What is left of an attribute's condition without knowing the machine, if it is a `cfg`.
pub fn condition_of(attribute: &Attribute) -> Option<Condition> {
    let predicate = attribute.path().is_ident("cfg").then(|| attribute.parse_args().ok())??;
    Some(settle(predicate, None))
}

/// The names in code that is switched off on a machine with these `settings`, and may be on elsewhere.
pub fn names_switched_off(code: TokenStream, settings: &Names) -> Names {
    let mut names = Names::new();
    walk(code, &mut |_, rest| {
        if let [hash, TokenTree::Group(inside), after @ ..] = rest
            && is(hash, "#")
            && let Ok(Meta::List(list)) = syn::parse2(inside.stream())
            && list.path.is_ident("cfg")
            && list.parse_args().is_ok_and(|predicate| {
                !matches!(settle(predicate, Some(settings)), Condition::Known(true))
            })
        {
            names.extend(names_in_first_item(after));
        }
    });
    names
}

fn settle(predicate: Meta, settings: Option<&Names>) -> Condition {
    let name = predicate.path().to_token_stream().to_string();
    let (Meta::List(list), "all" | "any" | "not") = (&predicate, &*name) else {
        let setting = predicate.to_token_stream().to_string().replace(' ', "");
        return settings.map_or(Condition::Open(Box::new(predicate)), |settings| {
            Condition::Known(settings.contains(&setting))
        });
    };
    let Ok(parts) = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated) else {
        return Condition::Open(Box::new(predicate));
    };
    let mut open = Vec::new();
    for part in parts {
        match settle(part, settings) {
            Condition::Known(holds) if name == "not" => return Condition::Known(!holds),
            Condition::Known(holds) if holds == (name == "any") => return Condition::Known(holds),
            Condition::Known(_) => {}
            Condition::Open(part) => open.push(part),
        }
    }
    let operator = &list.path;
    match open.len() {
        0 => Condition::Known(name == "all"),
        1 if name != "not" => Condition::Open(open.remove(0)),
        _ => Condition::Open(parse_quote!(#operator(#(#open),*))),
    }
}
