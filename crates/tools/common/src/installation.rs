//! Where a compiler, an interpreter or an emulator lies.
//!
//! A toolchain may live in the home folder, behind a shim that a hand-in could not read. The search
//! of `PATH` would then pass over the shim, and another version would run. So each is asked once,
//! outside the rules and in the user's folder, and is then started by its real path.

use itertools::Itertools;
use nix::unistd::{AccessFlags, access};
use std::collections::HashMap;
use std::env;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::{Output, Stdio};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

/// What a toolchain needs of the folder that holds its `bin`. The rest may be the user's own, as in
/// `~/.local` or in a project that is its own Python environment.
const PREFIX_PARTS: [&str; 9] =
    ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "conf", "pyvenv.cfg"];
/// A folder for one target, such as `aarch64-linux-gnu`, has one of these in its name.
const TARGET_MARKS: [&str; 2] = ["-linux-", "-mingw32"];
const SYSTEM_PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];
/// Landlock itself keeps a program out of the private parts of another process in `/proc`.
const SYSTEM_PATHS: [&str; 6] =
    ["/usr/share", "/nix/store", "/proc", "/sys", "/dev/random", "/dev/urandom"];
/// How the names start of what toolchains read in `/etc`. Its other files may hold passwords.
const SETTINGS: [&str; 17] = [
    "clang",
    "crypto-policies",
    "fpc",
    "group",
    "host",
    "java",
    "ld.so.",
    "locale",
    "localtime",
    "mime.types",
    "nsswitch.conf",
    "os-release",
    "passwd",
    "pypy",
    "python",
    "ssl/openssl.cnf",
    "timezone",
];
/// The variables that tell a toolchain where its parts are. Each is a list of folders.
const SEARCH_PATHS: [&str; 9] = [
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "LIBRARY_PATH",
    "LD_LIBRARY_PATH",
    "GCC_EXEC_PREFIX",
    "PYTHONHOME",
    "PYTHONPATH",
    "QEMU_LD_PREFIX",
];
/// Compilers start these by their names.
const HELPERS: [&str; 3] = ["cc", "as", "ld"];
const PYTHON_QUESTION: &str = "import site, sys; \
    print(sys.executable, site.getuserbase(), sys.base_prefix, *filter(None, sys.path), sep='\\n')";

/// How a program is asked where it lies.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Inquiry {
    /// It lies where `PATH` leads.
    ByPath,
    /// The virtual machine names its home.
    Java,
    /// The interpreter names its executable.
    Python,
    /// rustc names its sysroot.
    Rust,
}

/// An installed program, and all that it needs of the machine.
#[derive(Default)]
pub struct Installation {
    /// The command, with the real program in place of a shim.
    pub arguments: Vec<OsString>,
    /// What it reads.
    pub folders: Vec<PathBuf>,
    /// The variables that it needs.
    pub variables: Vec<(OsString, OsString)>,
    /// Where Python looks for modules, in order.
    pub module_path: Vec<PathBuf>,
}

/// What any program may need of the machine.
pub fn system() -> &'static Installation {
    static SYSTEM: LazyLock<Installation> = LazyLock::new(|| {
        let mut system = Installation::default();
        SYSTEM_PREFIXES.iter().for_each(|prefix| system.add_prefix(prefix.as_ref()));
        HELPERS.iter().for_each(|helper| system.add_program(helper.as_ref()));
        system.folders.extend(SYSTEM_PATHS.map(PathBuf::from));
        let settings = entries("/etc".as_ref()).chain(entries("/etc/ssl".as_ref()));
        system.folders.extend(settings.filter(|path| is_setting(path)));
        system.variables.extend(env::var_os("PATH").map(|path| ("PATH".into(), path)));
        for name in SEARCH_PATHS {
            let Some(value) = env::var_os(name) else { continue };
            system.folders.extend(env::split_paths(&value).filter(|folder| folder.is_absolute()));
            system.variables.push((name.into(), value));
        }
        system
    });
    &SYSTEM
}

impl Installation {
    /// The installation of the program that these arguments start. If it does not answer, the arguments stay
    /// as they are, and starting them will tell why.
    pub fn of(arguments: &[OsString], inquiry: Inquiry) -> Arc<Self> {
        type Answers = HashMap<(Vec<OsString>, Inquiry), Arc<Installation>>;
        static ANSWERS: LazyLock<Mutex<Answers>> = LazyLock::new(Mutex::default);
        let mut answers = ANSWERS.lock().unwrap_or_else(PoisonError::into_inner);
        let answer = answers.entry((arguments.into(), inquiry));
        answer.or_insert_with(|| Arc::new(Self::ask(arguments, inquiry))).clone()
    }

    fn ask(arguments: &[OsString], inquiry: Inquiry) -> Self {
        let mut found = Self { arguments: arguments.into(), ..Self::default() };
        let Some((program, options)) = arguments.split_first() else { return found };
        match inquiry {
            Inquiry::ByPath => None,
            Inquiry::Java => found.ask_java(),
            Inquiry::Python => found.ask_python(),
            Inquiry::Rust => found.ask_rust(),
        };
        found.add_program(program);
        found.add_program(&found.arguments[0].clone());
        found.folders.extend(options.iter().filter_map(|option| path_in(option)));
        found
    }

    fn ask_java(&mut self) -> Option<()> {
        let name = self.arguments[0].clone();
        let prefix = if Path::new(&name).ends_with("javac") { "-J" } else { "" };
        let said = self.answer(&[&format!("{prefix}-XshowSettings:properties"), "-version"])?;
        let home = lines(&said.stderr)
            .find_map(|line| line.as_bytes().trim_ascii().strip_prefix(b"java.home = "))?;
        let home = Path::new(OsStr::from_bytes(home));
        self.add_prefix(home);
        self.start_with(home.join("bin").join(Path::new(&name).file_name()?));
        Some(())
    }

    fn ask_python(&mut self) -> Option<()> {
        let said = self.answer(&["-c", PYTHON_QUESTION])?;
        let mut lines = lines(&said.stdout);
        let (executable, user_base, base_prefix) = lines.next_tuple()?;
        self.module_path = lines.map_into().collect();
        self.folders.extend(self.module_path.clone());
        self.add_prefix(base_prefix.as_ref());
        self.variables.push(("PYTHONUSERBASE".into(), user_base.into()));
        self.start_with(executable.into());
        Some(())
    }

    fn ask_rust(&mut self) -> Option<()> {
        let said = self.answer(&["--print=sysroot"])?;
        let sysroot = Path::new(lines(&said.stdout).next()?);
        self.add_prefix(sysroot);
        // Only rustup's own `rustc` is a shim. Any other may be the user's wrapper.
        let program = on_path(&self.arguments[0])?;
        if self.arguments[0] == "rustc" || program.with_file_name("rustup").exists() {
            self.arguments.retain(|word| !word.as_bytes().starts_with(b"+"));
            self.start_with(sysroot.join("bin/rustc"));
        }
        Some(())
    }

    fn answer(&self, question: &[&str]) -> Option<Output> {
        let output =
            crate::process::command(&self.arguments).args(question).stdin(Stdio::null()).output();
        output.ok().filter(|output| output.status.success())
    }

    /// Takes the real program in place of the first word, unless that only leads to another, as in
    /// `env python3`.
    fn start_with(&mut self, real: PathBuf) {
        let is_direct = self.arguments.get(1).is_none_or(|next| next.as_bytes().starts_with(b"-"));
        if is_direct && real.is_file() {
            self.arguments[0] = real.into();
        }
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

/// The file that a shell would start for this name.
fn on_path(name: &OsStr) -> Option<PathBuf> {
    let folders = env::var_os("PATH").unwrap_or_default();
    // Joining an absolute path gives that path.
    let mut files = env::split_paths(&folders).map(|folder| folder.join(name));
    files.find(|file| file.is_file() && access(file, AccessFlags::X_OK).is_ok())
}

/// The path that an option names, as in `-Iinclude`, `--sysroot=/opt/arm` or `grader.c`.
fn path_in(option: &OsStr) -> Option<PathBuf> {
    let value = option.as_bytes().rsplit(|&byte| byte == b'=').next()?;
    let flags = ["-I", "-L", "-B", "-Fu", "-Fi"].iter();
    let path = flags.filter_map(|flag| value.strip_prefix(flag.as_bytes())).next().unwrap_or(value);
    Path::new(OsStr::from_bytes(path)).canonicalize().ok()
}

fn is_setting(path: &Path) -> bool {
    let name = path.strip_prefix("/etc").unwrap_or(path).to_string_lossy();
    SETTINGS.iter().any(|start| name.starts_with(start))
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

fn lines(text: &[u8]) -> impl Iterator<Item = &OsStr> {
    text.trim_ascii_end().split(|&byte| byte == b'\n').map(OsStr::from_bytes)
}
