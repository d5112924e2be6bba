//! Comparing an output with an answer.

pub mod compare;
