//! The tests of Cargo features in a node's code. A macro's test is of the crate that calls it.

use super::mention::{Meaning, Mention};
use super::scan::Scan;
use crate::code::cfg::{Condition, evaluate};
use crate::code::place::Place;
use crate::code::tokens::{flattened, inside, is};
use proc_macro2::{TokenStream, TokenTree};

impl Scan<'_> {
    /// Notes each `feature = "name"`.
    pub(super) fn condition(&mut self, tokens: &[TokenTree]) {
        let tokens = flattened(tokens);
        for (at, token) in tokens.iter().enumerate() {
            self.condition(&inside(token));
            let Some(test @ [key, equals, TokenTree::Literal(name)]) = tokens.get(at..at + 3)
            else {
                continue;
            };
            if !is(key, "feature") || !is(equals, "=") {
                continue;
            }
            let own = self.table.crate_of(self.node);
            let is_on = matches!(evaluate(test, &own.features), Condition::Known(true));
            let place = Place::over(test);
            if self.is_written_together(test) {
                self.mentions.push(Mention {
                    place,
                    node: self.node,
                    meaning: Meaning::Feature { is_on },
                });
            } else if is_on {
                let cause = format!(
                    "a macro puts the test of the feature {name} together; pass it all of `feature = {name}`"
                );
                self.mention(name.span(), Meaning::Obstacle(cause));
            }
        }
    }

    /// Whether these tokens stand next to each other in a file, and no macro has joined them.
    fn is_written_together(&self, tokens: &[TokenTree]) -> bool {
        let place = Place::over(tokens);
        let file = self.table.graph.crates.iter().find_map(|own| own.tree.file_of(&place));
        let written =
            file.and_then(|file| file.text.get(place.range())?.parse::<TokenStream>().ok());
        written.is_some_and(|written| written.into_iter().count() == tokens.len())
            && tokens.iter().all(|token| token.span().file() == place.file)
    }
}
