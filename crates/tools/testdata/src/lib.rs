//! What can be done with test data without knowing its problem: finding it in a folder, comparing
//! an output with an answer, and making a failing input smaller. It is always built optimised.

pub mod compare;
pub mod lines;
pub mod model;
pub mod shrink;
