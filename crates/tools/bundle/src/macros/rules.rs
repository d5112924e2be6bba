//! A macro's rules, and writing out the one that matches a call.

use super::matching::{Bindings, Bound, matches};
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

pub struct Macro {
    rules: Vec<Rule>,
}

struct Rule {
    pattern: Vec<Part>,
    body: Vec<Part>,
}

/// A part of a rule's pattern or body.
pub(super) enum Part {
    Token(TokenStream),
    /// The group gives the brackets and their place.
    Group(Group, Vec<Part>),
    /// `$name`. In a pattern it has a fragment, such as `expr`.
    Variable {
        name: Ident,
        fragment: String,
    },
    Repetition {
        parts: Vec<Part>,
        separator: TokenStream,
        operator: char,
    },
}

/// What a call comes to.
pub struct Expansion {
    /// The index of the rule that has matched.
    pub rule: usize,
    pub tokens: TokenStream,
}

impl Macro {
    /// The macro that has this group after `macro_rules! name`. It has no rules if they are malformed.
    pub fn new(rules: &Group) -> Self {
        let parse = |input: ParseStream| {
            let mut rules = Vec::new();
            while !input.is_empty() {
                let pattern = parts_of(&input.parse()?, true)?;
                input.parse::<Token![=>]>()?;
                rules.push(Rule { pattern, body: parts_of(&input.parse()?, false)? });
                input.parse::<Option<Token![;]>>()?;
            }
            Ok(rules)
        };
        Self { rules: parse.parse2(rules.stream()).unwrap_or_default() }
    }

    /// Expands a call once, as a macro of this edition would. The result may hold further calls.
    pub fn expand(&self, arguments: &TokenStream, edition: &str) -> Option<Expansion> {
        let attempt = |(index, rule): (usize, &Rule)| {
            Some((index, matches(&rule.pattern, arguments, edition)?))
        };
        let (rule, bindings) = self.rules.iter().enumerate().find_map(attempt)?;
        Some(Expansion { rule, tokens: written_out(&self.rules[rule].body, &bindings, &[]) })
    }

    /// All that any call could come to, with a bare name in place of each argument.
    pub fn bodies(&self) -> TokenStream {
        self.rules.iter().map(|rule| written_out(&rule.body, &Bindings::new(), &[])).collect()
    }
}

fn parts_of(group: &Group, is_pattern: bool) -> syn::Result<Vec<Part>> {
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
    let mut fragment = String::new();
    if is_pattern {
        input.parse::<Token![:]>()?;
        fragment = input.parse::<Ident>()?.to_string();
    }
    Ok(Part::Variable { name, fragment })
}

/// What rustc takes for one token tree: `+=` is one, and so is `'a`.
pub(super) fn one_token(input: ParseStream) -> syn::Result<TokenStream> {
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

/// `turns` says which turn of each repetition around these parts is being written.
fn written_out(parts: &[Part], bindings: &Bindings, turns: &[usize]) -> TokenStream {
    let mut tokens = TokenStream::new();
    for part in parts {
        match part {
            Part::Token(token) => tokens.extend(token.clone()),
            Part::Group(brackets, inner) => {
                let mut group =
                    Group::new(brackets.delimiter(), written_out(inner, bindings, turns));
                group.set_span(brackets.span());
                tokens.extend([TokenTree::from(group)]);
            }
            Part::Variable { name, .. } => match bound(name, bindings, turns) {
                Some(Bound::One(value)) => tokens.extend(value.clone()),
                _ => tokens.extend([
                    Punct::new('$', Spacing::Alone).into(),
                    TokenTree::from(name.clone()),
                ]),
            },
            Part::Repetition { parts, separator, .. } => {
                let length = |name| match bound(name, bindings, turns)? {
                    Bound::Many(values) => Some(values.len()),
                    Bound::One(_) => None,
                };
                for turn in 0..variables(parts).into_iter().find_map(length).unwrap_or(1) {
                    tokens.extend((turn > 0).then(|| separator.clone()));
                    tokens.extend(written_out(parts, bindings, &[turns, &[turn]].concat()));
                }
            }
        }
    }
    tokens
}

fn bound<'a>(name: &Ident, bindings: &'a Bindings, turns: &[usize]) -> Option<&'a Bound> {
    let step = |bound: &'a Bound, &turn: &usize| match bound {
        Bound::Many(values) => values.get(turn),
        Bound::One(_) => Some(bound),
    };
    turns.iter().try_fold(bindings.get(name)?, step)
}

pub(super) fn variables(parts: &[Part]) -> Vec<&Ident> {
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

#[cfg(test)]
mod tests {
    use super::*;

    fn expanded(rules: &str, arguments: &str, edition: &str) -> String {
        let rules = syn::parse_str(&format!("{{{rules}}}")).unwrap();
        let expansion = Macro::new(&rules).expand(&arguments.parse().unwrap(), edition);
        expansion.map_or("no match".into(), |found| found.tokens.to_string().replace(' ', ""))
    }

    #[test]
    fn a_call_expands_as_in_rustc() {
        for (rules, arguments, expected) in [
            ("($($a:ident)+) => { $(impl T for $a {})+ }", "u8 i8", "implTforu8{}implTfori8{}"),
            ("($a:ident; $($b:ty),* $(,)?) => { $($a<$b>)|* }", "V; A<B, C>, D,", "V<A<B,C>>|V<D>"),
            ("($([$($a:tt)*])*) => { $($($a)-*;)* }", "[1 2] [] [3]", "1-2;;3;"),
            ("($a:tt $b:tt) => { $b $a }", "<<= 'a", "'a<<="),
            ("($v:vis $n:ident = $e:expr) => { $v $n $e }", "x = 1 + 2", "x1+2"),
            ("($($c:expr => $t:expr,)* else $e:expr) => { $e }", "a => b, else c", "c"),
            ("($a:literal) => { 1 }; ($a:expr) => { $crate::b }", "x", "__dollar_crate::b"),
            ("($($a:ident)+) => {}", "", "no match"),
        ] {
            assert_eq!(expanded(rules, arguments, "2021"), expected, "{rules}");
        }
    }

    #[test]
    fn what_a_fragment_takes_depends_on_the_edition() {
        let rules = "($e:expr; $p:pat) => { new }; ($($t:tt)*) => { old }";
        let rule = |arguments| ["2018", "2021", "2024"].map(|one| expanded(rules, arguments, one));
        assert_eq!(rule("_; 1"), ["old", "old", "new"]);
        assert_eq!(rule("x; 1 | 2"), ["old", "new", "new"]);
    }
}
