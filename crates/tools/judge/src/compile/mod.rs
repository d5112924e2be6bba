//! From source files, or a typed command, to a program that can be run.

mod build;
mod java;
mod languages;
mod source;
pub mod typed;

pub use build::Toolchain;
pub use languages::{known_endings, language_of};
pub use source::{NoProgram, Source};
