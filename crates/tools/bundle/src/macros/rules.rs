//! A macro's rules, and writing out the one that matches a call.

use super::matching::{Bindings, Bound, matches};
use super::parts::{Part, parts_of, variables};
use proc_macro2::{Group, Ident, Punct, Spacing, TokenStream, TokenTree};
use syn::Token;
use syn::parse::{ParseStream, Parser};

pub struct Macro {
    rules: Vec<Rule>,
}

struct Rule {
    pattern: Vec<Part>,
    body: Vec<Part>,
}

/// The result of expanding a call once.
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

    pub fn has_several_rules(&self) -> bool {
        self.rules.len() > 1
    }

    /// Returns the bodies of all the rules, with each metavariable left as `$name`.
    pub fn bodies(&self) -> TokenStream {
        self.rules.iter().map(|rule| written_out(&rule.body, &Bindings::new(), &[])).collect()
    }
}

/// Substitutes the bindings into a rule's body. `turns` has the current index in each repetition around
/// these parts.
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
            ("($($s:stmt);*) => { $($s)|* }", "let a: u8 = 1; fn f() {}; b", "leta:u8=1|fnf(){}|b"),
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
