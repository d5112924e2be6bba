//! What the builds of all languages share: the user's options, the call of a compiler, and its result.

mod compiler;
mod finding;
mod toolchain;

pub use compiler::{Compiler, Site, required};
pub use finding::{Finding, Outcome, SourceFile, Start};
pub use toolchain::{BuildSettings, Toolchain};
