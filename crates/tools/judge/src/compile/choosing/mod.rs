//! Choosing a hand-in's program among its sources.

mod candidates;
mod rank;
mod workshop;

pub use candidates::Candidates;
pub use workshop::Data;
