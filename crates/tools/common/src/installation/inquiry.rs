//! The question with which each kind of toolchain is asked where it lies.

use crate::process::command;
use itertools::Itertools;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::{Output, Stdio};

/// Prints the interpreter, the user's base, the prefix, the folders of time zones and the module path.
const PYTHON_QUESTION: &str = "import site, sys, sysconfig; \
    print(sys.executable, site.getuserbase(), sys.base_prefix, \
    sysconfig.get_config_var('TZPATH') or '', *filter(None, sys.path), sep='\\n')";
/// Makes gcc and clang print the commands that they would run, and run none.
const C_QUESTION: [&str; 4] = ["-###", "-E", "-xc", "/dev/null"];

/// The kind of a toolchain, which decides how it is asked where it lies.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Inquiry {
    /// The program is not asked. It lies where `PATH` leads.
    ByPath,
    /// gcc names its own path, and clang its folder.
    C,
    /// The virtual machine names its home.
    Java,
    /// fpc names the compiler that it starts.
    Pascal,
    /// The interpreter names its executable.
    Python,
    /// rustc names its sysroot.
    Rust,
}

/// What a toolchain says of itself.
#[derive(Default)]
pub(super) struct Reply {
    /// The folder of its real programs.
    pub bin: PathBuf,
    /// The folders that it was installed into, each with a `lib` or the like.
    pub prefixes: Vec<PathBuf>,
    /// The other folders that it reads.
    pub folders: Vec<PathBuf>,
    pub variables: Vec<(OsString, OsString)>,
    pub module_path: Vec<PathBuf>,
}

/// A toolchain's command, and the folder in which it is asked.
pub(super) struct Question<'a> {
    pub arguments: &'a [OsString],
    pub folder: &'a Path,
}

impl Question<'_> {
    /// Returns `None` if the program does not start, or does not understand the question.
    pub fn ask(&self, inquiry: Inquiry) -> Option<Reply> {
        match inquiry {
            Inquiry::ByPath => None,
            Inquiry::C => self.ask_c(),
            Inquiry::Java => self.ask_java(),
            Inquiry::Pascal => self.ask_pascal(),
            Inquiry::Python => self.ask_python(),
            Inquiry::Rust => self.ask_rust(),
        }
    }

    fn ask_c(&self) -> Option<Reply> {
        let plan = self.output(&C_QUESTION)?.stderr;
        let of_gcc = value_after("COLLECT_GCC=", &plan).and_then(Path::parent);
        let bin = of_gcc.or(value_after("InstalledDir: ", &plan))?;
        let real = bin.join(Path::new(&self.arguments[0]).file_name()?);
        if !real.is_absolute() {
            return None;
        }
        // The `gcc` of Nix or Spack adds options that the real one needs, and so must not be passed by.
        let direct = Question { arguments: &[real.into()], ..*self }.output(&C_QUESTION)?;
        (direct.stderr == plan).then(|| Reply { bin: bin.into(), ..Reply::default() })
    }

    fn ask_java(&self) -> Option<Reply> {
        let settings = self.output(&["-J-XshowSettings:properties", "-J-version"])?.stderr;
        value_after("java.home = ", &settings).map(Reply::of_prefix)
    }

    fn ask_pascal(&self) -> Option<Reply> {
        let compiler = self.output(&["-PB"])?.stdout;
        let bin = lines(&compiler).next()?.parent().filter(|bin| bin.is_absolute())?;
        Some(Reply { bin: bin.into(), ..Reply::default() })
    }

    fn ask_python(&self) -> Option<Reply> {
        let printed = self.output(&["-c", PYTHON_QUESTION])?.stdout;
        let mut lines = lines(&printed);
        let (executable, user_base, prefix, time_zones) = lines.next_tuple()?;
        let module_path: Vec<PathBuf> = lines.map_into().collect();
        Some(Reply {
            bin: executable.parent()?.into(),
            prefixes: vec![prefix.into()],
            folders: std::env::split_paths(time_zones).chain(module_path.clone()).collect(),
            variables: vec![("PYTHONUSERBASE".into(), user_base.into())],
            module_path,
        })
    }

    fn ask_rust(&self) -> Option<Reply> {
        let sysroot = self.output(&["--print=sysroot"])?.stdout;
        lines(&sysroot).next().map(Reply::of_prefix)
    }

    fn output(&self, question: &[&str]) -> Option<Output> {
        let mut program = command(self.arguments);
        program.args(question).current_dir(self.folder).stdin(Stdio::null());
        program.output().ok().filter(|output| output.status.success())
    }
}

impl Reply {
    fn of_prefix(prefix: &Path) -> Self {
        Self { bin: prefix.join("bin"), prefixes: vec![prefix.into()], ..Self::default() }
    }
}

/// The path after `label`, on the first line that starts with that.
fn value_after<'a>(label: &str, text: &'a [u8]) -> Option<&'a Path> {
    let mut lines = text.split(|&byte| byte == b'\n');
    let value = lines.find_map(|line| line.trim_ascii().strip_prefix(label.as_bytes()))?;
    Some(OsStr::from_bytes(value).as_ref())
}

fn lines(text: &[u8]) -> impl Iterator<Item = &Path> {
    let lines = text.trim_ascii_end().split(|&byte| byte == b'\n');
    lines.map(|line| OsStr::from_bytes(line).as_ref())
}
