//! What a path means, in the program and in the user's crates.
//!
//! `table` lists every item and import as a *node*, with those that macros make. `resolve` follows a
//! path to the nodes that it may mean, and `traits` says which traits a module has in scope. Where the
//! answer is in doubt it has too many nodes, and never too few.

mod expansion;
mod found;
mod resolve;
mod table;
mod traits;

pub use found::{Found, NodeId, Want};
pub use table::Table;
