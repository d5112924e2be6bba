//! Holding a program to its own folders.
//!
//! The tools run code that nobody has read, and a beginner's slip can overwrite a file. Linux's
//! Landlock lets any process give up rights for itself and its children, with no root and no set-up.
//! So the kernel decides what a program may touch, and no tool has to guess.

mod paths;
mod rules;
mod support;

pub use paths::without;
pub use rules::Rules;
pub use support::{NO_LANDLOCK, denial, gaps, is_available};
