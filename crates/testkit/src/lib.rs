//! What tests and fuzz targets share: checks that hold shipped code to its naive twin, and inputs
//! that are nearly right.

pub mod differential;
pub mod writer;
