//! Running a program on one input, under limits, in a fresh folder. It knows nothing of answers.

mod aliases;
pub mod crash;
mod folder;
mod io;
pub mod machine;
mod measure;
pub mod monitor;
mod outcome;
mod process_tree;
mod program;
mod rights;
mod runtime;
mod supervisor;
mod usage;

pub use aliases::{Aliases, Bundle};
pub use folder::{Contents, EXECUTABLE, Folder};
pub use io::{Io, IoFiles};
pub use measure::{Measurement, measure};
pub use outcome::Outcome;
pub use process_tree::ProcessTree;
pub use program::{Program, Upload};
pub use rights::{Confinement, Places, Rights, UNCONFINED};
pub use runtime::{Allowance, Runtime};
pub use usage::{Partner, Usage};
