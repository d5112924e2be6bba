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

pub use compiling::{
    BuildError, Compiled, ONLINE_JUDGE, USUAL_SOURCE_LIMIT, prerequisites, size_on_a_judge,
};
pub use exit::exit_code;
pub use files::{is_same_file, read, read_text, relative};
pub use line_map::LineMap;
pub use programs::{build_solvers, called, command, shell_word, solver, succeed, tool, usage};
pub use root::{Launcher, build_folder, install, library_sources, root};
pub use walk::{Walk, inside, is_hidden, walk};
pub use writing::{
    check_writable, is_unfinished, may_replace, publish, publish_folder, publish_new,
};
