//! What a path means, in the program and in the user's crates.
//!
//! `table` lists every item and import as a *node*, with those that macros make. `resolve` follows a
//! path to the nodes that it may mean, and `globs` holds the routes through glob imports. `traits` says
//! which traits a module has in scope, and `silent` which names it could lose without an error. If a path
//! is ambiguous, the answer has every node that it could name.

mod expansion;
mod found;
mod globs;
mod resolve;
mod silent;
mod table;
mod traits;

pub use found::{Found, NodeId, Want};
pub use silent::Silent;
pub use table::Table;
pub use traits::ImplicitUse;
