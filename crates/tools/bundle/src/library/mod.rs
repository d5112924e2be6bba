//! The part of `topk-core` that a program needs, as one module.

mod conditions;
mod imports;
pub mod layout;
pub mod level;
mod marks;
pub mod pieces;
pub mod prune;
pub mod shorten;
