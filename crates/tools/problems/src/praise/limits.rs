//! The statement's bounds.

use crate::check::Bound;

pub const USERS: Bound = Bound { name: "N", least: 1, most: 100 };
pub const NAME_LENGTH: Bound = Bound { name: "name length", least: 1, most: 8 };
pub const LIKES: Bound = Bound { name: "K", least: 1, most: 1_000 };
pub const TAG: Bound = Bound { name: "tag", least: 1, most: 10_000_000 };
