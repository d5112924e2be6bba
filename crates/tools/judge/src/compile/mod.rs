//! From source files, or a typed command, to a program that can be run.
//!
//! | module | job |
//! | --- | --- |
//! | `program`, `typed` | give the one program of a source, or of a `--cmd` |
//! | `choosing` | copies a hand-in, and chooses its program among its sources |
//! | `empty_program` | tells a fault of the machine from a fault of a source |
//! | `languages` | builds each of the six languages, and finds the sources that can start |
//! | `building` | calls a compiler under the limits of a build |
//! | `launch` | lists the ways to start a program |
//! | `source` | lists the files of a program |
//! | `table` | holds the facts about each language |

mod building;
mod choosing;
mod empty_program;
mod languages;
mod launch;
mod program;
mod source;
mod table;
pub mod typed;

pub use building::{BuildSettings, Finding, Toolchain};
pub use choosing::Candidates;
pub use empty_program::check_runner;
pub use launch::Launch;
pub use source::{CannotJudge, MainFile, Owner, Part, Source, is_code, is_header};
pub use table::{known_endings, language_of};
