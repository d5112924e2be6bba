//! Choosing a hand-in's program among its sources.

mod candidates;
mod copies;
mod rank;
mod workshop;

pub use candidates::Candidates;
