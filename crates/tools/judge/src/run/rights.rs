//! What a program may touch, and which variables it gets.

use super::monitor;
use super::usage::Partner;
use crate::model::Limits;
use common::installation::{self, Installation};
use confine::Rules;
use itertools::Itertools;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

/// What the user is told after a denial.
pub const UNCONFINED: &str = "programs are confined to their own folders; --unconfined lifts that";
/// Python's `multiprocessing` keeps its locks here, and has no setting for another place.
const SHARED_MEMORY: &str = "/dev/shm";
const TERMINAL: &str = "/dev/tty";

/// Whether a call confines its programs, and which paths no hand-in may read.
#[derive(Clone, Default)]
pub struct Confinement {
    pub is_off: bool,
    /// The user's folders and files, which stay out of a hand-in's sight even if they lie among the
    /// system's.
    private: Vec<PathBuf>,
}

/// The rights of one program or build, apart from its own folders.
#[derive(Clone, Default)]
pub struct Rights {
    confinement: Confinement,
    /// All that a hand-in may read. The user's own program has no such list, and may read anything.
    readable: Option<Arc<[PathBuf]>>,
    /// The variables that its toolchain needs. A hand-in gets no others.
    variables: Vec<(OsString, OsString)>,
}

/// The folders and files that one run may use, beyond what its `Rights` allow.
pub struct Places {
    pub temporary: PathBuf,
    pub writable: Vec<PathBuf>,
    pub readable: Vec<PathBuf>,
}

impl Confinement {
    /// The confinement for a call whose arguments have `named` these paths.
    pub fn new(is_off: bool, named: Vec<PathBuf>) -> Self {
        let mut private = named;
        private.extend([".".into(), env::temp_dir(), common::root(), common::build_folder()]);
        private.extend(env::home_dir());
        Self { is_off, private: private.iter().flat_map(|path| path.canonicalize()).collect() }
    }

    /// Whether confinement is on, and the kernel supports it.
    pub fn is_enforced(&self) -> bool {
        !self.is_off && confine::is_available()
    }

    /// The rights of the user's own program.
    pub fn for_user(&self) -> Rights {
        Rights { confinement: self.clone(), ..Rights::default() }
    }

    /// The rights of a hand-in, which is built and run with these tools.
    pub fn for_hand_in(&self, tools: &[Arc<Installation>]) -> Rights {
        if self.is_off {
            return tools.iter().fold(self.for_user(), |rights, tool| rights.using(tool));
        }
        let all = [installation::system()].into_iter().chain(tools.iter().map(Arc::as_ref));
        let folders = all.clone().flat_map(|tool| &tool.folders).unique();
        let readable = folders.flat_map(|folder| confine::without(folder, &self.private));
        let readable = Some(readable.unique().collect());
        all.fold(Rights { readable, ..self.for_user() }, Rights::using)
    }
}

impl Rights {
    /// These rights, with the variables that a tool needs.
    pub fn using(mut self, tool: &Installation) -> Self {
        self.variables.extend(tool.variables.clone());
        self
    }

    /// Whether these are the rights of a confined hand-in, whose home is its temporary folder.
    pub fn are_of_hand_in(&self) -> bool {
        self.readable.is_some()
    }

    pub fn are_enforced(&self) -> bool {
        self.confinement.is_enforced()
    }

    /// A command that runs `arguments` under a monitor, with these rights.
    pub fn command(
        &self,
        arguments: &[OsString],
        limits: Limits,
        partner: Partner,
        places: &Places,
    ) -> Command {
        let rules = (!self.confinement.is_off).then(|| self.rules(places));
        let mut command = monitor::command(arguments, limits, partner, rules.as_ref());
        if self.are_of_hand_in() {
            command.env_clear().env("HOME", &places.temporary);
        }
        command.envs(self.variables.clone());
        command.env("TMPDIR", &places.temporary).env_remove("TEMP").env_remove("TMP");
        command.env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE").env_remove("PYTHONIOENCODING");
        command
    }

    fn rules(&self, places: &Places) -> Rules {
        let mut writable = places.writable.clone();
        writable.push(places.temporary.clone());
        let is_in_shared_memory = |path: &PathBuf| path.starts_with(Path::new(SHARED_MEMORY));
        if !self.confinement.private.iter().any(is_in_shared_memory) {
            writable.push(SHARED_MEMORY.into());
        }
        let Some(readable) = &self.readable else {
            writable.push(TERMINAL.into());
            return Rules { writable, readable: None };
        };
        Rules { writable, readable: Some([&readable[..], &places.readable].concat()) }
    }
}
