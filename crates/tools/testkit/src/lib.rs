//! What tests and fuzz targets share: checks that hold shipped code to its reference implementation, and inputs
//! that are nearly right.

mod calls;
pub mod differential;
pub mod writer;

pub use topk_core::Kernel;
