//! What the tests and the fuzz targets share.
//!
//! | module | job |
//! | --- | --- |
//! | `process` | runs a real executable in a folder of its own |
//! | `machines` | stands in for an old kernel, a snap or a shim |
//! | [`entry`] | checks what all the entry points of a solver have in common |
//! | [`differential`] | holds a solver to the naive one, with every kernel and size of read |
//! | [`calls`] | holds a series of calls on the scanner to the naive tokenizer |
//! | [`writer`] | writes inputs that are nearly right |

pub mod calls;
pub mod differential;
pub mod entry;
mod machines;
mod process;
pub mod writer;

pub use common::root;
pub use machines::LIKE_A_SNAP;
pub use process::*;
pub use topk_core::Kernel;
