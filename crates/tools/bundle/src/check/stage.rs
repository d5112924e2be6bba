//! The folder in which a built program is tried.

use anyhow::Result;
use confine::Rules;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The name of a bundle's executable in the folder where it is built.
pub const EXECUTABLE: &str = "program";

/// The name of the bundle's executable that is built without `ONLINE_JUDGE`, if the code tests that.
pub const WITHOUT_ONLINE_JUDGE: &str = "program-without-macro";
/// The stack that the judge gives by default.
const STACK: u64 = 256 << 20;

pub struct Stage {
    /// The bundle's executable.
    pub bundle: PathBuf,
    /// Where a program starts, and all that it may write to.
    pub folder: PathBuf,
    is_confined: bool,
}

impl Stage {
    /// For the bundle that was built in this folder.
    pub fn new(built_in: &Path, is_confined: bool) -> Result<Self> {
        let folder = built_in.join("work");
        std::fs::create_dir_all(&folder)?;
        // Each program inherits these limits.
        let (_, most) = getrlimit(Resource::RLIMIT_STACK)?;
        setrlimit(Resource::RLIMIT_STACK, STACK.min(most), most)?;
        let (_, most) = getrlimit(Resource::RLIMIT_CORE)?;
        setrlimit(Resource::RLIMIT_CORE, confine::NO_CORE_DUMP.min(most), most)?;
        Ok(Self { bundle: built_in.join(EXECUTABLE), folder, is_confined })
    }

    pub fn command(&self, executable: &Path) -> Result<Command> {
        let mut command = Command::new(executable);
        command.current_dir(&self.folder).env("TMPDIR", &self.folder);
        if self.is_confined {
            Rules { writable: vec![self.folder.clone()], readable: None }.impose(&mut command)?;
        }
        Ok(command)
    }
}
