//! Finding what a program needs of the library.
//!
//! It goes by names alone. So it sees the code for every `cfg` and inside every macro, and where it
//! errs, it keeps too much.

use crate::library::{Kind, Piece};
use crate::tokens::Names;

/// The modules that hold `impl`s which nothing names, and the names that may lead a program to each.
const LAYERS: [(&str, &str); 5] = [
    ("wide", "within push_number extend Extend Integer Number read list Pattern"),
    ("text", "long_token line lines_to_end parse from into read list Pattern"),
    ("short_form", "read list Pattern"),
    ("extend", "extend Extend"),
    ("slices", "Kernel Source cli"),
];

/// The layers that a program with these names cannot be using.
pub fn unused_layers(names: &Names) -> Vec<&'static str> {
    let is_unused = |ways: &str| !ways.split(' ').any(|way| names.contains(way));
    LAYERS.into_iter().filter(|(_, ways)| is_unused(ways)).map(|(layer, _)| layer).collect()
}

/// Marks the pieces that these names lead to.
pub fn keep(library: &mut Piece, names: &Names) {
    let items = library.all().into_iter().filter(|piece| piece.kind == Kind::Module);
    let items = items.flat_map(|module| &module.members).filter(|item| item.kind != Kind::Impl);
    let defined = items.map(|item| item.name.clone()).collect();
    let mut reached = Reached {
        defined,
        named_modules: library.named_modules(),
        names: names.clone(),
        calls: names.clone(),
    };
    if names.contains("write") || names.contains("writeln") {
        reached.calls.insert("write_fmt".into());
    }
    while reached.spread(library) {}
}

struct Reached {
    /// The names of all the library's items.
    defined: Names,
    named_modules: Names,
    names: Names,
    calls: Names,
}

impl Reached {
    /// Marks the members of `parent` that have now been reached, and tells whether there were any.
    fn spread(&mut self, parent: &mut Piece) -> bool {
        // A trait from outside the library decides for itself which members it needs.
        let needs_all = parent.kind == Kind::Impl
            && !parent.name.is_empty()
            && !self.defined.contains(&parent.name);
        let mut has_spread = false;
        for piece in &mut parent.members {
            let is_reached = match piece.kind {
                Kind::Module if !self.named_modules.contains(&piece.name) => true,
                Kind::MacroCall => true,
                Kind::Import => false,
                Kind::Impl => (&piece.names & &self.defined).is_subset(&self.names),
                _ if parent.kind == Kind::Module => self.names.contains(&piece.name),
                _ => needs_all || self.calls.contains(&piece.name),
            };
            if is_reached && !std::mem::replace(&mut piece.is_kept, true) {
                has_spread = true;
                // A module may have the name of something in it.
                self.names
                    .extend(piece.names.iter().filter(|_| piece.kind != Kind::Module).cloned());
                self.calls.extend(piece.calls.iter().cloned());
            }
            has_spread |= piece.is_kept && self.spread(piece);
        }
        has_spread
    }
}
