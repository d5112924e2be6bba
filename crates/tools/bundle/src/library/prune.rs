//! Finding what a program needs of the library.
//!
//! It goes by names alone. So it sees the code for every `cfg` and inside every macro, and where it
//! errs, it keeps too much.

use super::level::Level;
use super::pieces::Piece;
use crate::code::item::Kind;
use crate::code::tokens::Names;

/// The code that uses the library: a program, and its other crates.
pub struct Caller {
    /// Every identifier in it.
    pub names: Names,
    /// The macros that it defines before the library.
    pub macros: Names,
    /// Whether it is one of our own solvers.
    pub is_solver: bool,
}

/// Marks the pieces that the caller's names lead to.
pub fn keep_what_is_needed(library: &mut Piece, caller: &Caller, level: &Level) {
    let has = |name: &str| caller.names.contains(name) || level.has(name);
    remove(library, &|piece| !piece.marks.allow(!caller.is_solver, has));
    keep(library, &caller.names);
}

pub fn keep_all(library: &mut Piece) {
    let names = library.all().iter().map(|piece| piece.name.clone()).collect();
    keep(library, &names);
}

fn remove(parent: &mut Piece, is_unwanted: &dyn Fn(&Piece) -> bool) {
    parent.members.retain(|piece| !is_unwanted(piece));
    for piece in &mut parent.members {
        remove(piece, is_unwanted);
    }
}

fn keep(library: &mut Piece, names: &Names) {
    let modules = library.all().into_iter().filter(|piece| piece.kind == Kind::Module);
    let items = modules.flat_map(|module| &module.members).filter(|item| item.kind != Kind::Impl);
    let mut reached = Reached {
        defined: items.map(|item| item.name.clone()).collect(),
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
            if !piece.is_kept && (needs_all || self.leads_to(piece, parent.kind)) {
                piece.is_kept = true;
                has_spread = true;
                // A module may have the name of something in it.
                if piece.kind != Kind::Module {
                    self.names.extend(piece.names.iter().cloned());
                }
                self.calls.extend(piece.calls.iter().cloned());
            }
            if piece.is_kept {
                has_spread |= self.spread(piece);
            }
        }
        has_spread
    }

    fn leads_to(&self, piece: &Piece, parent: Kind) -> bool {
        match piece.kind {
            // A program reaches into a public module only by its name.
            Kind::Module
                if !piece.is_public_module() && !self.named_modules.contains(&piece.name) =>
            {
                true
            }
            Kind::MacroCall => true,
            Kind::Use => false,
            Kind::Impl => (&piece.names & &self.defined).is_subset(&self.names),
            _ if parent == Kind::Module => self.names.contains(&piece.name),
            _ => self.calls.contains(&piece.name),
        }
    }
}
