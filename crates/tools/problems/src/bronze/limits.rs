//! The statement's bounds.

use crate::check::Bound;

pub const CONTESTANTS: i64 = 10;
/// The statement gives no limit; this is what its reference program has room for.
pub const EVENTS: Bound = Bound { name: "T", least: 1, most: 100_000 };
pub const TIME: Bound = Bound { name: "time", least: 0, most: 30 };
