//! Running a program on one input, under limits, in a fresh folder. It knows nothing of answers.

mod family;
mod folder;
mod guard;
pub mod interrupt;
pub mod monitor;
mod runtime;

pub use folder::Folder;
pub use runtime::Runtime;

use crate::task::Task;
use anyhow::Result;
use guard::Guard;
use monitor::{Limits, Usage};
use std::ffi::OsString;
use std::fs::{self, File, FileTimes};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::thread;
use std::time::{Duration, SystemTime};
use tempfile::TempDir;

/// How the input arrives, and where the answer is looked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Io {
    Stdin,
    Pipe,
    File,
    /// Both `Stdin` and `File`: the program chooses.
    Either,
}

impl Io {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn has_files(self) -> bool {
        matches!(self, Self::File | Self::Either)
    }
}

/// What a program may use, as the report states it.
#[derive(Clone, Copy)]
pub struct Budget {
    pub cpu: Duration,
    pub memory: u64,
    pub output: u64,
}

/// A solution that is ready to run.
pub struct Program {
    pub words: Vec<OsString>,
    pub runtime: Runtime,
    pub folder: Folder,
    /// Its source, or the files that its command names.
    pub files: Vec<PathBuf>,
    /// Real folders that its command names by an absolute path, for which no stand-in can be used.
    pub exposed: Vec<PathBuf>,
    /// Holds the folder, the build and the streams.
    pub scratch: TempDir,
}

pub struct Outcome {
    pub usage: Usage,
    pub limits: Limits,
    pub stdout: Vec<u8>,
    /// The names and contents of files that it wrote.
    pub written: Vec<(OsString, Vec<u8>)>,
    /// A user's file that it wrote, which has been put back as it was.
    pub restored: Option<PathBuf>,
    pub has_read_file: bool,
    /// A pipe counts as read, since it cannot be asked.
    pub has_read_stdin: bool,
}

pub fn scratch() -> Result<TempDir> {
    let only_ours = std::os::unix::fs::PermissionsExt::from_mode(0o700);
    Ok(tempfile::Builder::new().prefix("topk-").permissions(only_ours).tempdir()?)
}

impl Program {
    /// A program that the judge has built. Its folder holds nothing but `file`.
    pub fn built(
        scratch: TempDir,
        words: Vec<OsString>,
        runtime: Runtime,
        file: Option<&Path>,
        source: Option<&Path>,
    ) -> Result<Self> {
        let folder = Folder::holding(scratch.path().join("work"), file)?;
        let files = Vec::from_iter(source.map(PathBuf::from));
        Ok(Self { words, runtime, folder, files, exposed: Vec::new(), scratch })
    }

    pub fn run(&self, task: &Task, input: &[u8], io: Io, budget: Budget) -> Result<Outcome> {
        let [stdin, stdout, file] =
            ["stdin", "stdout", "file"].map(|name| self.scratch.path().join(name));
        let limits = self.runtime.limits(budget.cpu, budget.memory, budget.output);
        let mut command = monitor::command(&self.words, limits, &stdout);
        command.current_dir(&self.folder.start).env("PWD", &self.folder.start);
        self.runtime.configure(&mut command, &self.words, budget.memory);

        let stream =
            matches!(io, Io::Stdin | Io::Either).then(|| offer(&stdin, input)).transpose()?;
        command.stdin(match &stream {
            Some(file) => file.try_clone()?.into(),
            None if io == Io::Pipe => Stdio::piped(),
            None => Stdio::null(),
        });
        let offered = io.has_files().then(|| offer(&file, input)).transpose()?;
        for home in self.folder.homes.iter().filter(|_| io.has_files()) {
            fs::hard_link(&file, home.join(task.input_file()))?;
        }
        let guards: Vec<_> =
            self.exposed.iter().map(|folder| Guard::new(folder.join(task.output_file()))).collect();

        let mut monitor = command.spawn()?;
        let usage = thread::scope(|scope| {
            if let Some(mut pipe) = monitor.stdin.take() {
                // A program may well stop reading early, so the result is of no interest.
                scope.spawn(move || pipe.write_all(input).ok());
            }
            monitor::finish(monitor)
        });
        let restored = guards.into_iter().map(Guard::restore).collect::<Result<Vec<_>>>()?;
        let mut usage = usage?;
        usage.stderr = self.runtime.without_banner(usage.stderr);

        let (has_read_file, has_read_stdin) =
            (offered.is_some_and(was_read), io == Io::Pipe || stream.is_some_and(was_read));
        let written = self.folder.renew(&task.input_file(), &task.output_file())?;
        let restored = restored.into_iter().flatten().next();
        Ok(Outcome {
            usage,
            limits,
            stdout: fs::read(stdout)?,
            written,
            restored,
            has_read_file,
            has_read_stdin,
        })
    }
}

/// Writes an input, dates its last reading far back, and opens it.
fn offer(path: &Path, input: &[u8]) -> Result<File> {
    // A new file, in case the last program changed the old one's permissions.
    let _ = fs::remove_file(path);
    fs::write(path, input)?;
    let file = File::open(path)?;
    file.set_times(FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH))?;
    Ok(file)
}

/// The position moves for a reader of the open file, and the date, on most file systems, for any.
fn was_read(mut file: File) -> bool {
    let accessed = file.metadata().and_then(|file| file.accessed());
    file.stream_position().is_ok_and(|position| position > 0)
        || accessed.is_ok_and(|date| date != SystemTime::UNIX_EPOCH)
}
