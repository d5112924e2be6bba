//! Running a program on one input, under limits, in a fresh folder. It knows nothing of answers.

mod aliases;
pub mod crash;
mod folder;
mod installation;
pub mod interrupt;
mod io;
pub mod machine;
pub mod monitor;
mod process_tree;
mod program;
mod rights;
mod runtime;
mod supervisor;
mod usage;

pub use aliases::{Aliases, Bundle};
pub use folder::{Contents, EXECUTABLE, Folder};
pub use installation::{Inquiry, Installation};
pub use io::{Io, IoFiles};
pub use process_tree::ProcessTree;
pub use program::{Measurement, Outcome, Program, Upload, measure};
pub use rights::{Confinement, Places, Rights, UNCONFINED};
pub use runtime::{Allowance, Runtime};
pub use usage::{Partner, Usage};
