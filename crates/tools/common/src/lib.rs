//! What the commands share, so that each job has one mechanism: finding the project's files, reading
//! and writing the user's, building a submission, and ending with an exit code.

pub mod cargo;
mod compiling;
pub mod diagnostics;
pub mod editions;
mod exit;
mod files;
pub mod fixtures;
mod line_map;
mod pairing;
mod programs;
mod root;
pub mod unzip;
mod walk;
mod writing;

pub use compiling::*;
pub use exit::*;
pub use files::*;
pub use line_map::LineMap;
pub use programs::*;
pub use root::*;
pub use walk::*;
pub use writing::*;
