//! Where a compiler, an interpreter or an emulator lies.
//!
//! The program on `PATH` is often a launcher that only chooses the real one: rustup's proxy, a snap, or
//! the shim of pyenv or jenv. A launcher may need privileges, the user's files or the user's folder, and
//! a confined run has none of those. So each toolchain is asked once where it lies, outside the rules.
//! From then on it is started by its real path.

mod inquiry;
mod system;

pub use inquiry::Inquiry;
pub use system::system;

use crate::files::is_same_file;
use crate::process::{command, on_path};
use inquiry::{Question, Reply};
use std::collections::HashMap;
use std::env;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

/// What a toolchain needs of the folder that holds its `bin`. The rest may be the user's own, as in
/// `~/.local` or in a project that is its own Python environment.
const PREFIX_PARTS: [&str; 9] =
    ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "conf", "pyvenv.cfg"];
/// A folder for one target, such as `aarch64-linux-gnu`, has one of these in its name.
const TARGET_MARKS: [&str; 2] = ["-linux-", "-mingw32"];

/// An installed program, and all that it needs of the machine.
#[derive(Default)]
pub struct Installation {
    /// The command, with the real program in place of a launcher.
    pub arguments: Vec<OsString>,
    /// The files and folders that the program reads.
    pub folders: Vec<PathBuf>,
    /// The variables that the program needs.
    pub variables: Vec<(OsString, OsString)>,
    /// Where Python looks for modules, in order.
    pub module_path: Vec<PathBuf>,
    /// The folder of the toolchain's real programs, if it has named one.
    bin: Option<PathBuf>,
}

impl Installation {
    /// The installation of the program that these arguments start in the user's folder. If the program
    /// does not answer, the arguments stay as they are, and starting them will tell why.
    pub fn of(arguments: &[OsString], inquiry: Inquiry) -> Arc<Self> {
        Self::in_folder(".".as_ref(), arguments, inquiry)
    }

    /// The toolchain that `rustc` and `cargo` stand for in this folder.
    pub fn of_rust(folder: &Path) -> Arc<Self> {
        Self::in_folder(folder, &["rustc".into()], Inquiry::Rust)
    }

    /// Another program of the same toolchain, such as `java` beside `javac`, or else the one on `PATH`.
    pub fn sibling(&self, name: &str) -> OsString {
        let beside = self.arguments.first().map(|own| Path::new(own).with_file_name(name));
        let mut places = self.bin.iter().map(|bin| bin.join(name)).chain(beside);
        places.find(|file| file.is_absolute() && file.is_file()).map_or(name.into(), Into::into)
    }

    /// A command that starts a [sibling](Self::sibling), with the toolchain's variables.
    pub fn command(&self, name: &str) -> Command {
        let mut sibling = command(&[self.sibling(name)]);
        sibling.envs(self.variables.clone());
        sibling
    }

    fn in_folder(folder: &Path, arguments: &[OsString], inquiry: Inquiry) -> Arc<Self> {
        type Known = HashMap<(PathBuf, Vec<OsString>, Inquiry), Arc<Installation>>;
        static KNOWN: LazyLock<Mutex<Known>> = LazyLock::new(Mutex::default);
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = known.entry((folder.into(), arguments.into(), inquiry));
        entry.or_insert_with(|| Arc::new(Self::find(folder, arguments, inquiry))).clone()
    }

    fn find(folder: &Path, arguments: &[OsString], inquiry: Inquiry) -> Self {
        let mut found = Self { arguments: arguments.into(), ..Self::default() };
        let Some((program, options)) = arguments.split_first() else { return found };
        let may_pass_by = may_be_launcher(program, options);
        let asked = match inquiry {
            // These are asked only to pass a launcher by. The options stay out of the question, since
            // they may be a whole command, as in `sh -c`, which must run under the rules and their limits.
            Inquiry::C | Inquiry::Pascal => may_pass_by.then_some(&arguments[..1]),
            // The options of the others change what the toolchain reads.
            _ => Some(arguments),
        };
        if let Some(reply) = asked.and_then(|arguments| Question { arguments, folder }.ask(inquiry))
        {
            found.take(reply, may_pass_by);
        }
        found.add_program(program);
        found.add_program(&found.arguments[0].clone());
        found.folders.extend(options.iter().filter_map(|option| path_in(option)));
        found
    }

    /// Records a toolchain's reply. If `may_pass_by`, the real program replaces the launcher in the
    /// arguments.
    fn take(&mut self, reply: Reply, may_pass_by: bool) {
        let Reply { bin, prefixes, folders, variables, module_path } = reply;
        prefixes.iter().for_each(|prefix| self.add_prefix(prefix));
        self.folders.extend(folders);
        self.variables = variables;
        self.module_path = module_path;

        let Some(named) = on_path(&self.arguments[0]) else { return };
        let real = bin.join(named.file_name().unwrap_or_default());
        if !is_same_file(&named, &real) {
            // Cargo and wrappers start the compiler by its name, and must not meet the launcher either.
            let usual = env::var_os("PATH").unwrap_or_default();
            let path = env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&usual)));
            self.variables.extend(path.map(|path| ("PATH".into(), path)));
        }
        if may_pass_by && real.is_file() {
            self.arguments[0] = real.into();
            // The choice of a toolchain, as in `rustc +nightly`, was meant for the launcher.
            self.arguments.retain(|word| !word.as_bytes().starts_with(b"+"));
        } else {
            self.arguments[0] = named.into();
            self.add_program(real.as_os_str());
        }
        self.bin = Some(bin);
    }

    /// Adds a program, both where it is found and where its links lead.
    fn add_program(&mut self, name: &OsStr) {
        let Some(found) = on_path(name) else { return };
        for file in found.canonicalize().into_iter().chain([found]) {
            let bin = file.parent().filter(|folder| folder.ends_with("bin"));
            if let Some(prefix) = bin.and_then(Path::parent) {
                self.add_prefix(prefix);
            }
            self.folders.push(file);
        }
    }

    fn add_prefix(&mut self, prefix: &Path) {
        let is_needed = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_target = TARGET_MARKS.iter().any(|mark| name.contains(mark)) && path.is_dir();
            is_target || PREFIX_PARTS.contains(&&*name)
        };
        self.folders.extend(entries(prefix).filter(is_needed));
    }
}

/// Whether a command's program may only be choosing a toolchain. That is so for the shell's own program
/// of that name, and for rustup's proxy. Any other is the user's wrapper, and so is `env` in `env python3`.
fn may_be_launcher(program: &OsStr, options: &[OsString]) -> bool {
    let is_option = |word: &OsString| matches!(word.as_bytes(), [b'-' | b'+', ..]);
    let Some(named) = on_path(program) else { return false };
    let is_the_shells = named.file_name().and_then(on_path).is_some_and(|own| own == named);
    (is_the_shells || is_same_file(&named, &named.with_file_name("rustup")))
        && options.first().is_none_or(is_option)
}

/// The path that an option names, as in `-Iinclude`, `--sysroot=/opt/arm` or `grader.c`.
fn path_in(option: &OsStr) -> Option<PathBuf> {
    let value = option.as_bytes().rsplit(|&byte| byte == b'=').next()?;
    let flags = ["-I", "-L", "-B", "-Fu", "-Fi"].iter();
    let path = flags.filter_map(|flag| value.strip_prefix(flag.as_bytes())).next().unwrap_or(value);
    Path::new(OsStr::from_bytes(path)).canonicalize().ok()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}
