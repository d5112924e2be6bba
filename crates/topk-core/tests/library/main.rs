//! The library through its public calls.

mod answer;
mod differential;
mod drafts;
mod primitives;
mod released;
mod scanner;
