//! Adding to the table the items that calls of macros make.

use super::found::{NodeId, Want};
use super::table::{Table, perhaps_defined};
use crate::code::item::{Item, Kind};
use crate::code::paths::Path;
use crate::macros::Macro;
use proc_macro2::TokenStream;
use std::rc::Rc;

/// Far more calls than the largest libraries have.
const MOST_EXPANSIONS: usize = 50_000;
/// The most tokens in an expansion that is followed. A macro could double its arguments at each call.
const LONGEST_EXPANSION: usize = 100_000;

impl Table<'_> {
    /// Expands the macro calls that stand as items. One call may define the macro of another, so this
    /// repeats until no more expand.
    pub(super) fn expand_calls(&mut self) {
        self.renew_budget();
        let mut has_expanded = true;
        while has_expanded {
            has_expanded = false;
            let mut id = self.std;
            while id < self.nodes.len() {
                if self.is_opaque(id) && self[id].item.kind == Kind::MacroCall {
                    has_expanded |= self.expand_call(id).is_some();
                }
                id += 1;
            }
            self.imported.get_mut().clear();
            self.globbed.get_mut().clear();
        }
        for id in 0..self.nodes.len() {
            if self.is_opaque(id) {
                let item = &self[id].item;
                let arguments = item.syntax.call.as_ref();
                let tokens = arguments
                    .map_or(item.tokens.clone(), |call| Vec::from_iter(call.tokens.clone()));
                for name in perhaps_defined(&tokens) {
                    self.bind(self[id].module, &name, id);
                }
            }
        }
    }

    fn expand_call(&mut self, id: NodeId) -> Option<()> {
        let definition = self.macro_of(id)?;
        let arguments = &self[id].item.syntax.call.as_ref()?.tokens;
        let edition = &self.crate_of(definition).edition;
        let tokens = self.expand(self[definition].rules.as_ref()?, arguments, edition)?;
        let items = syn::parse2::<syn::File>(tokens).ok()?.items;
        let items: Vec<_> = items.into_iter().map(Item::new).map(Rc::new).collect();
        let first = self.nodes.len();
        let module = self[id].module;
        self.declare_all(&items, module, Some(id), self[id].last_macro);
        let made = first..self.nodes.len();
        for new in made.clone() {
            // The nodes after the call were given their scope before this macro was known.
            if self[new].item.kind == Kind::MacroRules {
                self.bind(module, &self[new].item.name.clone(), new);
            }
        }
        self.nodes[id].made = Some(made.collect());
        Some(())
    }

    /// The definition of the macro that a node calls, if it is a call of one of the user's macros.
    fn macro_of(&self, id: NodeId) -> Option<NodeId> {
        let path = Path::of(&self[id].item.syntax.call.as_ref()?.path);
        self.resolve(&path, id, Want::Macro).nodes.into_iter().find(|&id| self[id].rules.is_some())
    }

    /// The macro that a node calls, if it has several rules. The rule that was taken to match may not
    /// be the one that rustc takes.
    pub fn macro_with_choice(&self, id: NodeId) -> Option<&Macro> {
        self[self.macro_of(id)?].rules.as_deref().filter(|rules| rules.has_several_rules())
    }

    /// Expands a call once, while the budget lasts.
    pub fn expand(
        &self,
        rules: &Macro,
        arguments: &TokenStream,
        edition: &str,
    ) -> Option<TokenStream> {
        self.expansions_left.set(self.expansions_left.get().checked_sub(1)?);
        let tokens = rules.expand(arguments, edition)?.tokens;
        (length(&tokens) <= LONGEST_EXPANSION).then_some(tokens)
    }

    pub fn renew_budget(&self) {
        self.expansions_left.set(MOST_EXPANSIONS);
    }
}

fn length(tokens: &TokenStream) -> usize {
    let of_token = |token| match token {
        proc_macro2::TokenTree::Group(group) => 1 + length(&group.stream()),
        _ => 1,
    };
    tokens.clone().into_iter().map(of_token).sum()
}
