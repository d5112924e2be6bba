//! From source files, or a typed command, to a program that can be run.

mod build;
mod cargo;
mod compiler;
mod cpp;
mod java;
mod languages;
mod main_file;
mod no_program;
mod python;
mod rust;
mod source;
mod syntax;
mod toolchain;
pub mod typed;

pub use languages::{known_endings, language_of};
pub use main_file::is_header;
pub use no_program::NoProgram;
pub use source::{Owner, Part, Source};
pub use toolchain::Toolchain;
