//! The crates that a program uses, as modules of its bundle.
//!
//! | module | job |
//! | --- | --- |
//! | `graph` | asks Cargo which crates there are, and with which features |
//! | `inlined` | reads those that go into the bundle, and prints them |
//! | `unused` | drops the modules that nothing leads to |
//! | `scope` | gives each crate's code the names of the crates that it uses |
//! | `relocation` | makes a crate's own paths lead to its module |
//! | `macros` | does the same for its exported macros |
//! | `obstacles` | finds what no bundle can do as Cargo does |

mod graph;
mod inlined;
mod macros;
mod obstacles;
mod relocation;
mod scope;
mod unused;

pub use graph::{Crate, Dependency, Graph, LIBRARY};
pub use inlined::Inlined;
pub use obstacles::{check_self_contained, refusal};
