//! The parts of the machine that any program may need: the system's programs, libraries and settings.

use super::{Installation, entries};
use std::env;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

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
const SEARCH_PATHS: [&str; 10] = [
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "LIBRARY_PATH",
    "LD_LIBRARY_PATH",
    "GCC_EXEC_PREFIX",
    "PYTHONHOME",
    "PYTHONPATH",
    "PYTHONTZPATH",
    "QEMU_LD_PREFIX",
];
/// Compilers start these by their names.
const HELPERS: [&str; 3] = ["cc", "as", "ld"];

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

fn is_setting(path: &Path) -> bool {
    let name = path.strip_prefix("/etc").unwrap_or(path).to_string_lossy();
    SETTINGS.iter().any(|start| name.starts_with(start))
}
