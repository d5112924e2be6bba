//! From source files, or a typed command, to a program that can be run.
//!
//! A hand-in's files are listed (`source`, `parts`) and copied whole (`workshop`). Each language's own
//! tools then say which sources can start a program (`c`, `java`, `pascal`, `python`, `rust`), and
//! `candidates` chooses among those by their `names`.

mod c;
mod candidates;
mod cargo;
mod compiler;
mod finding;
mod java;
mod languages;
mod names;
mod no_program;
mod parts;
mod pascal;
mod python;
mod rust;
mod source;
mod toolchain;
pub mod typed;
mod workshop;

pub use candidates::Candidates;
pub use finding::Finding;
pub use languages::{known_endings, language_of};
pub use names::{is_code, is_header};
pub use no_program::NoProgram;
pub use parts::Part;
pub use source::{Owner, Source};
pub use toolchain::{Terms, Toolchain};
pub use workshop::Data;
