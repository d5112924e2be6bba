//! What one program may touch.

use anyhow::Result;
use landlock::{
    ABI, Access, AccessFs, AccessNet, PathFd, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, Scope, path_beneath_rules,
};
use nix::libc;
use nix::sys::resource::{Resource, getrlimit, rlim_t, setrlimit};
use std::io;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

/// The newest version whose rights are used. An older kernel applies those that it has.
const NEWEST: ABI = ABI::V9;
/// The version that completes the rights to change a file.
const ALL_WRITING: ABI = ABI::V3;
/// Writing to these devices harms nothing.
const SINKS: [&str; 3] = ["/dev/null", "/dev/zero", "/dev/full"];
/// Root's right to pass over a file's mode. Landlock's rules hold in spite of it.
const CAP_DAC_OVERRIDE: libc::c_ulong = 1;
const MOST_CAPABILITIES: libc::c_ulong = 64;
/// The descriptors that a process needs besides those of the granted paths.
const SPARE_DESCRIPTORS: rlim_t = 64;

/// The rights of a program and of its children. A rule holds for all that lies below its path, and a
/// link counts as its target.
#[derive(Clone, Default)]
pub struct Rules {
    /// The files and folders that it may change.
    pub writable: Vec<PathBuf>,
    /// What else it may read. With such a list it is *sealed*: it also has no TCP, no signals to other
    /// processes, and none of root's powers. With `None` it may read anything.
    pub readable: Option<Vec<PathBuf>>,
}

impl Rules {
    /// Makes the command start under these rules. A path that does not exist gives no right.
    ///
    /// The command holds each granted path open, so keep it until its program has ended. A rule belongs
    /// to an inode, and an uncached 9p mount, such as a Windows drive in WSL, forgets an inode as soon as
    /// no process has it open.
    #[allow(unsafe_code)]
    pub fn impose(&self, command: &mut Command) -> Result<()> {
        let open_paths = self.open_paths()?;
        let mut ruleset = Some(self.ruleset()?);
        let is_sealed = self.readable.is_some();
        let restrict = move || {
            let _owned_by_the_command = &open_paths;
            if is_sealed {
                drop_capabilities();
            }
            let ruleset = ruleset.take().ok_or(io::ErrorKind::InvalidInput)?;
            ruleset.restrict_self().map(drop).map_err(|_| io::Error::last_os_error())
        };
        // SAFETY: between fork and exec the hook only makes system calls, and neither locks nor allocates.
        unsafe { command.pre_exec(restrict) };
        Ok(())
    }

    fn open_paths(&self) -> Result<Vec<PathFd>> {
        let paths = Vec::from_iter(self.writable.iter().chain(self.readable.iter().flatten()));
        let (soft, hard) = getrlimit(Resource::RLIMIT_NOFILE)?;
        let needed = paths.len() as rlim_t + SPARE_DESCRIPTORS;
        setrlimit(Resource::RLIMIT_NOFILE, needed.clamp(soft, hard), hard)?;
        Ok(paths.into_iter().flat_map(PathFd::new).collect())
    }

    fn ruleset(&self) -> Result<RulesetCreated> {
        let (handled, ruleset) = if self.readable.is_some() {
            let offline = Ruleset::default().handle_access(AccessNet::from_all(NEWEST))?;
            (AccessFs::from_all(NEWEST), offline.scope(Scope::from_all(NEWEST))?)
        } else {
            (AccessFs::from_write(ALL_WRITING), Ruleset::default())
        };
        // A device's file in its own folder would give root's program the whole disk.
        let owning = handled & !(AccessFs::MakeBlock | AccessFs::MakeChar);
        let readable = self.readable.iter().flatten();
        let ruleset = ruleset.handle_access(handled)?.create()?;
        Ok(ruleset
            .add_rules(path_beneath_rules(SINKS, owning))?
            .add_rules(path_beneath_rules(&self.writable, owning))?
            .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?)
    }
}

/// With its capabilities, root's program could read another process's variables in `/proc`.
#[allow(unsafe_code)]
fn drop_capabilities() {
    for capability in (0..MOST_CAPABILITIES).filter(|&number| number != CAP_DAC_OVERRIDE) {
        // SAFETY: the call takes only numbers. It fails for a user who has nothing to drop.
        unsafe { libc::prctl(libc::PR_CAPBSET_DROP, capability, 0, 0, 0) };
    }
}
