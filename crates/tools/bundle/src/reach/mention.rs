//! The tokens whose meaning depends on the crate that they stand in.

use crate::code::paths::Import;
use crate::code::place::Place;
use crate::names::NodeId;

/// One token that may need rewriting. A token in a macro is mentioned once for each call.
pub struct Mention {
    pub place: Place,
    /// The node whose code it is, after expansion.
    pub node: NodeId,
    pub meaning: Meaning,
}

pub enum Meaning {
    /// `crate` at the start of a path.
    OwnRoot,
    /// `crate` in `pub(crate)`.
    OwnVisibility,
    /// The first name of a path that edition 2015 starts at the crate's root, with any `::` before it.
    FromRoot { name: String },
    /// The name of another crate, with any `::` before it.
    Crate {
        name: String,
        index: usize,
        /// Whether an import in its module could give it that meaning.
        is_importable: bool,
        /// The import that it opens, if it does.
        import: Option<Import>,
    },
    /// `extern crate name`, without what follows.
    ExternCrate { name: String, index: Option<usize>, is_renamed: bool },
    /// The bare name in a macro's call, and the index of the crate that exports the macro, if one does.
    Macro { name: String, origin: MacroOrigin, exporter: Option<usize> },
    /// The `pub` of an import of a macro.
    MacroReexport,
    /// `feature = "name"` in a condition.
    Feature { is_on: bool },
    /// An attribute that takes docs from a file, which no judge has.
    IncludedDocs,
    /// A call of a macro that the crate of this index defines.
    CallOf { index: usize },
    /// What no bundle can do as Cargo does, in words.
    Obstacle(String),
}

/// How a bare name has led to its macro.
#[derive(Clone, Copy)]
pub enum MacroOrigin {
    /// The macro is defined above the call.
    Above,
    /// An import, or the crate's root, has it.
    Scope,
    /// A crate exports the macro, but the call's module does not import it, as with `#[macro_use]
    /// extern crate`.
    ExportedOnly,
    /// It is `std`'s, or an outside crate's.
    Prelude,
}
