//! The part of `topk-core` that a program needs, as one module.

mod conditions;
mod imports;
mod layout;
mod level;
mod marks;
mod module;
mod pieces;
mod prune;
mod shorten;

pub use level::{LEVELS, Level};
pub use module::Library;
pub use prune::Caller;
