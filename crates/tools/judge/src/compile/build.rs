//! Building a program as a judge would: from a copy, apart from whatever lies beside it.

use super::languages::{CPP, Language, PASCAL, RUST};
use super::main_file::{Files, SourceFile};
use super::source::Source;
use super::toolchain::{Toolchain, words_of};
use super::{java, rust};
use crate::files::scratch;
use crate::model::show::{self, WIDE};
use crate::model::{Limits, MEGABYTE};
use crate::run::monitor::{self, NotStarted, Partner, Usage};
use crate::run::{Aliases, Bundle, Program, Runtime, Upload, machine};
use anyhow::{Result, anyhow};
use common::{BuildError, Compiled, size_on_a_judge};
use itertools::Itertools;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

const BUILD_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(20),
    memory: 2048 * MEGABYTE,
    stack: 64 * MEGABYTE,
    output: 1024 * MEGABYTE,
};
/// A build that fails with less disk than this may have failed for that reason.
const ROOM: u64 = 16 * MEGABYTE;
/// What compilers say when a source wants another file.
const WANTS_FILE: [&str; 5] =
    ["No such file", "file not found", "couldn't read", "Can't find unit", "Cannot open include"];

/// The option for the newest standard that g++ offers in full. For a draft, it reports an earlier date.
static NEWEST_CPP: LazyLock<Option<&str>> = LazyLock::new(|| {
    let is_offered = |(option, date): &(&str, &str)| {
        let macros = Command::new("g++").args([option, "-dM", "-E", "-xc++", "/dev/null"]).output();
        macros.is_ok_and(|macros| {
            String::from_utf8_lossy(&macros.stdout).contains(&format!("__cplusplus {date}"))
        })
    };
    [("-std=gnu++23", "202302"), ("-std=gnu++20", "202002")]
        .into_iter()
        .find(is_offered)
        .map(|(option, _)| option)
});

/// A program on its way.
pub struct Build<'a> {
    language: &'a Language,
    macros: &'a [&'a str],
    pub toolchain: &'a Toolchain,
    pub folder: PathBuf,
    /// What the compiler is given.
    pub sources: Vec<PathBuf>,
    /// Where it looks for a header that is not the system's.
    header_folders: Vec<PathBuf>,
    pub bundle: Option<Bundle>,
    hit_limit: bool,
}

/// How to start a built program.
pub struct Start {
    pub words: Vec<OsString>,
    /// The file that the words expect in its folder.
    pub executable: Option<PathBuf>,
    /// The compiler's.
    pub warnings: String,
    /// Which of the sources it starts in, where the compiler has told.
    pub main: Option<usize>,
}

/// Where the compiler finds the source.
#[derive(Clone, Copy, PartialEq)]
enum Site {
    Copy,
    /// Among the author's other files.
    InPlace,
}

pub fn program(
    source: &Source,
    files: &Files,
    macros: &[&str],
    toolchain: &Toolchain,
) -> Compiled<Program> {
    let language = files.language;
    let mut build = Build::new(language, macros, toolchain);
    let mut built = build.attempt(source, &files.all, Site::Copy);
    if let Err(BuildError::Rejected(errors)) = &built
        && WANTS_FILE.iter().any(|words| errors.contains(words))
        && source.has_neighbours
        && source.is_one_file()
    {
        built = build.attempt(source, &files.all, Site::InPlace);
    }
    if matches!(built, Err(BuildError::Rejected(_))) && !build.hit_limit {
        machine::check_room(ROOM)?;
        build.check_compiler(source)?;
    }
    let mut program = built?;
    let main = program.main_file.take().or(files.mains().first().map(PathBuf::from));
    let main = main.or(files.roots().next().map(|file| file.name.clone()));
    program.main_file = main.filter(|_| files.has_several_sources());
    Ok(program)
}

impl<'a> Build<'a> {
    fn new(language: &'a Language, macros: &'a [&'a str], toolchain: &'a Toolchain) -> Self {
        Self {
            language,
            macros,
            toolchain,
            folder: PathBuf::new(),
            sources: Vec::new(),
            header_folders: Vec::new(),
            bundle: None,
            hit_limit: false,
        }
    }

    /// Fails if even an empty program does not compile.
    fn check_compiler(&mut self, source: &Source) -> Compiled<()> {
        let text = self.language.empty_program.into();
        let empty =
            SourceFile { path: source.path.clone(), name: PathBuf::new(), text, is_root: true };
        match self.attempt(source, &[empty], Site::Copy) {
            Err(BuildError::Rejected(errors)) => {
                let name = self.language.name;
                let errors = show::line(errors.as_bytes(), WIDE);
                Err(anyhow!("the compiler for {name} fails even on an empty program: {errors}")
                    .into())
            }
            built => built.map(drop),
        }
    }

    /// One build, in a new folder.
    fn attempt(&mut self, source: &Source, files: &[SourceFile], site: Site) -> Compiled<Program> {
        let scratch = scratch()?;
        *self = Self::new(self.language, self.macros, self.toolchain);
        self.folder = scratch.path().join("build");
        self.lay_out(files, site)?;
        let built = match self.language.runtime {
            Runtime::Java => java::compile(self, &source.shown),
            Runtime::Python => self.script(files),
            Runtime::Native | Runtime::Sanitized => self.executable(files),
        };
        let aliases = self.aliases(source, files, site);
        let start = match built {
            Err(BuildError::Rejected(errors)) => {
                return Err(BuildError::Rejected(aliases.apply(errors.as_bytes())));
            }
            built => built?,
        };
        let words = [self.toolchain.runner_words()?, start.words].concat();
        let runtime = if self.is_sanitized() { Runtime::Sanitized } else { self.language.runtime };
        let mut roots = files.iter().filter(|file| file.is_root);
        Ok(Program {
            warnings: aliases.apply(start.warnings.as_bytes()),
            aliases,
            files: self.own_files(files, site),
            main_file: start.main.and_then(|index| roots.nth(index)).map(|file| file.name.clone()),
            upload: Some(self.upload(files)),
            ..Program::new(scratch, words, runtime, start.executable)?
        })
    }

    /// The user's files that were built. In place, the bundler may have found more of them.
    fn own_files(&self, files: &[SourceFile], site: Site) -> Vec<PathBuf> {
        let mut own = files.iter().map(|file| file.path.real.clone()).collect_vec();
        if let Some(bundle) = self.bundle.as_ref().filter(|_| site == Site::InPlace) {
            own.extend(bundle.lines.files().map(|file| bundle.main.with_file_name(file)));
        }
        own
    }

    fn upload(&self, files: &[SourceFile]) -> Upload {
        if self.bundle.is_some() {
            return Upload::Bundle;
        }
        Upload::Source(files.iter().map(|file| size_on_a_judge(&file.text)).sum())
    }

    fn copies(&self) -> PathBuf {
        self.folder.join("source")
    }

    /// Copies the files, and notes what the compiler will be given.
    fn lay_out(&mut self, files: &[SourceFile], site: Site) -> Result<()> {
        let is_java = self.language.runtime == Runtime::Java;
        // Under its own name, a file called `heapq.py` or `math.pas` would import itself.
        let lone_name = Path::new(if is_java { "Main" } else { "solution" });
        let lone_name = lone_name.with_extension(self.language.endings[0]);
        for file in files {
            let copy = self.copies().join(if files.len() == 1 { &lone_name } else { &file.name });
            if is_java {
                // javac refuses a mark or anything but UTF-8, even in a comment.
                let (text, ..) = encoding_rs::UTF_8.decode(&file.text);
                common::publish(&copy, text.as_bytes())?;
            } else {
                common::publish(&copy, &file.text)?;
            }
            let given = match site {
                Site::Copy => copy,
                Site::InPlace => std::path::absolute(&file.path.real)?,
            };
            self.header_folders.push(given.with_file_name(""));
            if file.is_root {
                self.sources.push(given);
            }
        }
        Ok(())
    }

    /// What makes the compiler's words, and the program's, name the user's own files.
    fn aliases(&self, source: &Source, files: &[SourceFile], site: Site) -> Aliases {
        let mut aliases = Aliases::default();
        aliases.bundle = self.bundle.clone();
        aliases.hide_folder(&self.copies());
        aliases.hide_folder(&self.folder);
        let shown = if source.is_one_file() { &source.shown } else { &files[0].name };
        if site == Site::InPlace {
            aliases.add(&self.header_folders[0].join(""), &shown.with_file_name("").join(""));
        } else if files.len() == 1 {
            aliases.add(Path::new(self.sources[0].file_name().unwrap_or_default()), shown);
        }
        aliases
    }

    fn executable(&mut self, files: &[SourceFile]) -> Compiled<Start> {
        let warnings = match self.language.name {
            RUST => rust::compile(self, files)?,
            CPP if self.toolchain.compiler.is_none() => self.compile_cpp()?,
            _ => self.compile(None)?,
        };
        let executable = self.folder.join("solution.exe");
        if !executable.is_file() {
            return Err(BuildError::Rejected("the compiler made no program".into()));
        }
        Ok(Start {
            words: vec!["./solution.exe".into()],
            executable: Some(executable),
            warnings,
            main: None,
        })
    }

    /// A newer standard has taken names and dropped parts of the library, so the default is tried too.
    fn compile_cpp(&mut self) -> Compiled<String> {
        let newest = self.compile(*NEWEST_CPP);
        if !matches!(newest, Err(BuildError::Rejected(_))) || self.hit_limit {
            return newest;
        }
        match self.compile(None) {
            Err(BuildError::Rejected(_)) => newest,
            compiled => compiled,
        }
    }

    fn script(&mut self, files: &[SourceFile]) -> Compiled<Start> {
        let warnings = self.compile(None)?;
        let main = self.sources[0].clone();
        let mut words = self.compiler()?;
        if files.len() > 1 {
            words.push(main.into());
            return Ok(Start { words, executable: None, warnings, main: None });
        }
        words.push("solution.py".into());
        Ok(Start { words, executable: Some(main), warnings, main: None })
    }

    /// Calls the compiler, perhaps with one more option, and returns its warnings.
    pub fn compile(&mut self, option: Option<&str>) -> Compiled<String> {
        let words = self.command_line(option)?;
        match self.step(&words) {
            Err(BuildError::Failed(error))
                if error.is::<NotStarted>() && self.toolchain.compiler.is_none() =>
            {
                let Language { name, to_install, .. } = self.language;
                Err(anyhow!("{error}; for {name}, install {to_install}").into())
            }
            compiled => compiled,
        }
    }

    fn command_line(&self, option: Option<&str>) -> Result<Vec<OsString>> {
        let mut words = self.compiler()?;
        if self.is_sanitized() {
            words.extend(self.language.sanitizing.iter().map_into());
        }
        words.extend(option.map(OsString::from));
        if let Some(define) = self.language.define {
            let macros = ["ONLINE_JUDGE"].iter().chain(self.macros);
            words.extend(macros.map(|name| format!("{define}{name}").into()));
        }
        if self.language.has_headers {
            for folder in self.header_folders.iter().unique() {
                words.extend(["-idirafter".into(), folder.into()]);
            }
        }
        for word in self.language.arguments.split(' ') {
            if word == "{source}" {
                words.extend(self.sources.iter().map_into());
            } else {
                let parts = word.split("{build}").map(OsStr::new).collect_vec();
                words.push(parts.join(self.folder.as_os_str()));
            }
        }
        Ok(words)
    }

    /// Runs one step under the limits of a build, and returns what it says.
    pub fn step(&mut self, words: &[OsString]) -> Compiled<String> {
        let stdout = self.folder.join("stdout");
        let mut command = monitor::command(words, BUILD_LIMITS, Partner::Nobody);
        command.env("TMPDIR", &self.folder).stdout(File::create(&stdout)?);
        // A compiler's options may hold the user's relative paths. Pascal's looks for units where it starts.
        if self.language.name == PASCAL && self.toolchain.compiler.is_none() {
            command.current_dir(&self.folder);
        }
        let usage = monitor::finish(command.spawn()?)?;
        let said = [&fs::read(stdout)?[..], &usage.stderr].concat();
        let said = String::from_utf8_lossy(&said).into_owned();
        if usage.status.success() {
            return Ok(said);
        }
        let limit = broken_limit(&usage);
        self.hit_limit = limit.is_some();
        Err(BuildError::Rejected(limit.unwrap_or_default() + &said))
    }

    fn compiler(&self) -> Result<Vec<OsString>> {
        words_of(self.toolchain.compiler.as_deref().unwrap_or(self.language.compiler))
    }

    fn is_sanitized(&self) -> bool {
        self.toolchain.sanitize && self.language.can_sanitize()
    }
}

/// A line on the limit that a failed build has passed, if any.
fn broken_limit(usage: &Usage) -> Option<String> {
    if usage.hit_wall_clock_limit || usage.cpu > BUILD_LIMITS.cpu {
        return Some(format!("the build passed its time limit of {:?}\n", BUILD_LIMITS.cpu));
    }
    let megabytes = BUILD_LIMITS.memory / MEGABYTE;
    (usage.memory > BUILD_LIMITS.memory)
        .then(|| format!("the build used more than {megabytes} MB\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_build_that_passes_a_limit_is_told_which() {
        let slow = Usage { cpu: Duration::from_secs(21), ..Usage::default() };
        let large = Usage { memory: 2049 * MEGABYTE, ..Usage::default() };
        assert_eq!(broken_limit(&slow).unwrap(), "the build passed its time limit of 20s\n");
        assert_eq!(broken_limit(&large).unwrap(), "the build used more than 2048 MB\n");
        assert_eq!(broken_limit(&Usage::default()), None);
    }
}
