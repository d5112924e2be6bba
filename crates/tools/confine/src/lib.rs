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
pub use support::{NO_LANDLOCK, denial, gaps, is_available, is_too_old_for_cargo};

/// The limit on a core dump's size at which a crash leaves nothing behind. At a limit of 0, Linux still
/// starts a handler such as apport, which runs outside the rules.
pub const NO_CORE_DUMP: u64 = 1;
