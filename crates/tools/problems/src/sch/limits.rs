//! The statement's bounds.

use crate::check::Bound;

pub const PLACES: usize = 3;
pub const VISITS: Bound = Bound { name: "N", least: 3, most: 100_000 };
pub const ID: Bound = Bound { name: "id", least: 1, most: 10_000 };
