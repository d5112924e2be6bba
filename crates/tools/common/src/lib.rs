//! What the commands share, so that each job has one mechanism: finding the project's files, reading
//! and writing the user's, building a submission, and ending with an exit code.

pub mod cargo;
mod command_line;
mod compiling;
pub mod diagnostics;
pub mod editions;
mod exit;
mod files;
pub mod fixtures;
pub mod installation;
pub mod interrupt;
pub mod json;
mod line_map;
mod pairing;
mod process;
mod programs;
mod root;
pub mod unzip;
mod walk;
mod writing;

pub use command_line::{called, shell_word, usage};
pub use compiling::{
    BuildError, Compiled, ONLINE_JUDGE, USUAL_SOURCE_LIMIT, prerequisites, size_on_a_judge,
};
pub use exit::{exit_code, keep_report_apart_from, report_stream};
pub use files::{is_same_file, read, read_text, relative};
pub use line_map::LineMap;
pub use process::{command, output, succeed};
pub use programs::{build_solvers, solver, tool};
pub use root::{build_folder, install, is_installed, library_sources, root};
pub use walk::{Walk, inside, is_hidden, walk};
pub use writing::{
    check_writable, check_writable_folder, is_standard_output, is_stream, is_unfinished,
    may_replace, without_links, write_atomically, write_folder_atomically, write_new,
};
