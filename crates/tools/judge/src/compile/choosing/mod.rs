//! Choosing a hand-in's program among its sources.

mod candidates;
mod copies;
mod rank;
mod working_copy;

pub use candidates::Candidates;
