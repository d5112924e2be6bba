//! Expanding `macro_rules!` macros, to learn what a call defines and what it names.
//!
//! No expansion is ever printed. Its tokens keep their places, so an edit that it shows to be needed
//! goes to the macro's body or to the call.

mod matching;
mod parts;
mod rules;

pub use parts::DOLLAR_CRATE;
pub use rules::Macro;
