//! The crates that a program uses, as modules of its bundle.
//!
//! | module | job |
//! | --- | --- |
//! | `pruning` | takes out of their text what nothing reaches |
//! | `relocation`, `rewriting` | keep each token's meaning, once a crate is a module |
//! | `exports` | does the same for exported macros |
//! | `inlined` | prints the result |
//! | `obstacles`, `editions` | refuse what no bundle can do as Cargo does |

mod editions;
mod exports;
mod inlined;
mod obstacles;
mod pruning;
mod relocation;
mod rewriting;

pub use editions::check as check_editions;
pub use inlined::Inlined;
pub use obstacles::{check as check_obstacles, refusal};
