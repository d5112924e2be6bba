//! The slow, obviously right twins of the shipped code, and the checks that tests share.

extern crate alloc;

pub mod differential;
pub mod entry;
pub mod naive;
pub mod process;
// The decoder is no part of the library's interface, so it is compiled in from its source.
#[path = "../../topk-core/src/cli/utf16.rs"]
mod utf16;

use topk_core::Source;
