//! Building a program as a judge would: from a copy, apart from whatever lies beside it.

use super::java;
use super::languages::{CPP, Language, PASCAL, RUST};
use super::source::{Files, Source, SourceFile};
use crate::run::monitor::{self, Limits};
use crate::run::{self, Program, Runtime, aliased, machine};
use crate::show::{self, MEGABYTE, WIDE};
use anyhow::{Context, Result, bail};
use checkout::Compiled;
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
/// Without optimisation, the line reported is the line at fault.
const SANITIZING: [&str; 5] =
    ["-O0", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-no-pie"];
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

/// The options that change how a solution is built and started.
#[derive(Clone, Default)]
pub struct Toolchain {
    pub compiler: Option<String>,
    pub runner: Option<String>,
    pub sanitize: bool,
}

/// A program on its way.
pub struct Build<'a> {
    language: &'a Language,
    macros: &'a [&'a str],
    toolchain: &'a Toolchain,
    pub folder: PathBuf,
    /// What the compiler is given.
    pub sources: Vec<PathBuf>,
    /// Where it looks for a header that is not the system's.
    header_folders: Vec<PathBuf>,
    hit_limit: bool,
}

pub fn program(
    source: &Source,
    files: &Files,
    macros: &[&str],
    toolchain: &Toolchain,
) -> Compiled<Program> {
    let language = files.language;
    let attempt = |files: &[SourceFile], is_in_place| {
        let scratch = run::scratch()?;
        let (folder, (sources, header_folders, hit_limit)) =
            (scratch.path().join("build"), Default::default());
        let mut build =
            Build { language, macros, toolchain, folder, sources, header_folders, hit_limit };
        let built = build.finish(scratch, source, files, is_in_place)?;
        anyhow::Ok((built, build.hit_limit))
    };
    let (mut built, mut hit_limit) = attempt(&files.all, false)?;
    let wants_file = |errors: &String| WANTS_FILE.iter().any(|words| errors.contains(words));
    if source.has_neighbours
        && source.path == files.all[0].path
        && built.as_ref().is_err_and(wants_file)
    {
        (built, hit_limit) = attempt(&files.all, true)?;
    }
    if built.is_err() && !hit_limit {
        machine::check_room(ROOM)?;
        let (path, name, text) =
            (source.path.clone(), PathBuf::new(), language.empty_program.into());
        if let (Err(errors), _) = attempt(&[SourceFile { path, name, text, is_root: true }], false)?
        {
            bail!(
                "the compiler for {} fails even on an empty program: {}",
                language.name,
                show::line(errors.as_bytes(), WIDE)
            );
        }
    }
    Ok(built)
}

impl Build<'_> {
    fn finish(
        &mut self,
        scratch: tempfile::TempDir,
        source: &Source,
        files: &[SourceFile],
        is_in_place: bool,
    ) -> Compiled<Program> {
        let copies = self.folder.join("source");
        // Under its own name, a file called `heapq.py` or `math.pas` would import itself.
        let stem = if self.language.runtime == Runtime::Java { "Main" } else { "solution" };
        let is_lone = files.len() == 1;
        for file in files {
            let mut copy = copies.join(if is_lone {
                Path::new(stem).with_extension(self.language.endings[0])
            } else {
                file.name.clone()
            });
            match self.language.runtime {
                // javac refuses a mark or anything but UTF-8, even in a comment.
                Runtime::Java => {
                    checkout::publish(&copy, encoding_rs::UTF_8.decode(&file.text).0.as_bytes())?
                }
                _ => checkout::publish(&copy, &file.text)?,
            }
            if is_in_place {
                copy = std::path::absolute(&file.path)?;
            }
            self.header_folders.push(copy.with_file_name(""));
            self.sources.extend(file.is_root.then_some(copy));
        }

        let built = match self.language.runtime {
            Runtime::Java => java::compile(self, &source.shown)?,
            Runtime::Python => self.script(is_lone)?,
            Runtime::Native | Runtime::Sanitized => self.executable(&files[0])?,
        };
        let folder = |path: &Path| path.join("").display().to_string();
        let mut aliases =
            vec![(folder(&copies), String::new()), (folder(&self.folder), String::new())];
        let shown = if source.path == files[0].path { &source.shown } else { &files[0].name };
        if is_in_place {
            aliases.push((folder(&self.header_folders[0]), folder(&shown.with_file_name(""))));
        } else if is_lone {
            let name = self.sources[0].file_name().unwrap_or_default();
            aliases.push((name.display().to_string(), shown.display().to_string()));
        }
        let (words, executable, warnings) = match built {
            Ok(built) => built,
            Err(errors) => return Ok(Err(aliased(errors.as_bytes(), &aliases))),
        };
        let runtime = if self.is_sanitized() { Runtime::Sanitized } else { self.language.runtime };
        let mut program = Program::new(
            scratch,
            [self.toolchain.runner_words()?, words].concat(),
            runtime,
            executable,
        )?;
        program.warnings = aliased(warnings.as_bytes(), &aliases);
        program.aliases.splice(1..1, aliases);
        program.files = files.iter().map(|file| file.path.clone()).collect();
        Ok(Ok(program))
    }

    fn executable(&mut self, first: &SourceFile) -> Compiled<Start> {
        if self.language.name == RUST && String::from_utf8_lossy(&first.text).contains("topk_core")
        {
            let bundle = self.folder.join(self.sources[0].file_name().unwrap_or_default());
            let options = [
                "--unchecked".into(),
                self.sources[0].clone().into(),
                "-o".into(),
                bundle.clone().into(),
            ];
            if let Err(errors) = self.step(&[checkout::tool("bundle")?, options.into()].concat())? {
                return Ok(Err(errors));
            }
            self.sources[0] = bundle;
        }
        let built = match (self.language.name, &self.toolchain.compiler) {
            (RUST, None) => checkout::rustc(|rustc| self.compile(rustc, None))?,
            (CPP, None) => match self.compile(Vec::new(), *NEWEST_CPP)? {
                // A newer standard has taken names, and dropped parts of the library.
                Err(errors) if !self.hit_limit => {
                    self.compile(Vec::new(), None)?.map_err(|_| errors)
                }
                built => built,
            },
            _ => self.compile(Vec::new(), None)?,
        };
        let executable = self.folder.join("solution.exe");
        Ok(built.and_then(|warnings| match executable.is_file() {
            true => Ok((vec!["./solution.exe".into()], Some(executable), warnings)),
            false => Err("the compiler made no program".into()),
        }))
    }

    fn script(&mut self, is_lone: bool) -> Compiled<Start> {
        let main = self.sources[0].clone();
        let words = [
            self.compiler()?,
            vec![if is_lone { "solution.py".into() } else { main.clone().into() }],
        ];
        Ok(self
            .compile(Vec::new(), None)?
            .map(|warnings| (words.concat(), is_lone.then_some(main), warnings)))
    }

    /// Calls the compiler, after the words `start` and with one more `option`, and returns its warnings.
    pub fn compile(&mut self, start: Vec<OsString>, option: Option<&str>) -> Compiled<String> {
        let (language, mut words) = (self.language, [start, self.compiler()?].concat());
        words.extend(
            SANITIZING.into_iter().filter(|_| self.is_sanitized()).chain(option).map_into(),
        );
        let macros = ["ONLINE_JUDGE"].iter().chain(self.macros);
        words.extend(macros.filter_map(|name| Some(format!("{}{name}", language.define?).into())));
        for folder in self.header_folders.iter().unique().filter(|_| language.can_sanitize) {
            words.extend(["-idirafter".into(), folder.into()]);
        }
        for word in language.arguments.split(' ') {
            match word.split("{build}").map(OsStr::new).collect_vec() {
                _ if word == "{source}" => words.extend(self.sources.iter().map_into()),
                parts => words.push(parts.join(self.folder.as_os_str())),
            }
        }
        match self.step(&words) {
            Err(error)
                if self.toolchain.compiler.is_none()
                    && error.to_string().starts_with("cannot start") =>
            {
                bail!("{error}; for {}, install {}", language.name, language.to_install)
            }
            compiled => compiled,
        }
    }

    /// Runs one step under the limits of a build, and returns what it says.
    pub fn step(&mut self, words: &[OsString]) -> Compiled<String> {
        let (stdout, mut command) =
            (self.folder.join("stdout"), monitor::command(words, BUILD_LIMITS, None));
        // A compiler's options may hold the user's relative paths. Pascal's looks for units where it starts.
        if self.language.name == PASCAL && self.toolchain.compiler.is_none() {
            command.current_dir(&self.folder);
        }
        let usage = monitor::finish(
            command.env("TMPDIR", &self.folder).stdout(File::create(&stdout)?).spawn()?,
        )?;
        let said =
            String::from_utf8_lossy(&[fs::read(stdout)?, usage.stderr].concat()).into_owned();
        let limit = if usage.status.success() {
            return Ok(Ok(said));
        } else if usage.hit_wall_clock_limit || usage.cpu > BUILD_LIMITS.cpu {
            format!("the build passed its time limit of {:?}\n", BUILD_LIMITS.cpu)
        } else if usage.memory > BUILD_LIMITS.memory {
            format!("the build used more than {} MB\n", BUILD_LIMITS.memory / MEGABYTE)
        } else {
            String::new()
        };
        self.hit_limit = !limit.is_empty();
        Ok(Err(limit + &said))
    }

    fn compiler(&self) -> Result<Vec<OsString>> {
        words_of(self.toolchain.compiler.as_deref().unwrap_or(self.language.compiler))
    }

    fn is_sanitized(&self) -> bool {
        self.toolchain.sanitize && self.language.can_sanitize
    }
}

/// The words that start a built program, the file that they expect in its folder, and the warnings.
pub type Start = (Vec<OsString>, Option<PathBuf>, String);

impl Toolchain {
    pub fn runner_words(&self) -> Result<Vec<OsString>> {
        self.runner.as_deref().map_or(Ok(Vec::new()), words_of)
    }
}

/// A command line split as a shell would, with a path to its program that holds in any folder.
fn words_of(line: &str) -> Result<Vec<OsString>> {
    let words = shlex::split(line).with_context(|| format!("{line:?} has an unclosed quote"))?;
    let mut words: Vec<OsString> = words.into_iter().map_into().collect();
    if let Some(program) =
        words.first_mut().filter(|program| program.as_encoded_bytes().contains(&b'/'))
    {
        *program = std::path::absolute(&program)?.into();
    }
    Ok(words)
}
