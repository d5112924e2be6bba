//! A program that is ready to run, and running it on one input.

use super::folder::{self, Contents, Folder};
use super::io::{offer, was_read};
use super::{Aliases, Io, IoFiles, Outcome, Partner, Places, Rights, Runtime, Usage, monitor};
use crate::files::scratch;
use crate::model::Limits;
use anyhow::Result;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::thread;
use tempfile::TempDir;

const WORKING_FOLDER: &str = "work";
const TEMPORARY_FOLDER: &str = "tmp";

/// A solution that is ready to run.
pub struct Program {
    pub arguments: Vec<OsString>,
    pub runtime: Runtime,
    pub folder: Folder,
    /// What the folder holds when it is new.
    pub contents: Contents,
    pub variables: Vec<(OsString, OsString)>,
    /// Whether a long standard error is kept whole.
    pub keeps_stderr: bool,
    /// The program's sources, or the files that its command names.
    pub files: Vec<PathBuf>,
    /// The source that it starts in, if it has several.
    pub main_file: Option<PathBuf>,
    /// What its author would send to a judge, if it was built from source.
    pub upload: Option<Upload>,
    pub rights: Rights,
    /// What it may change besides its folder.
    pub writable: Vec<PathBuf>,
    /// The user's names for the paths that may show in its messages.
    pub aliases: Aliases,
    /// The warnings that the compiler printed.
    pub warnings: String,
    /// The folder that it was built in, which it may read.
    pub build: Option<Arc<TempDir>>,
    /// The temporary folder that holds the working folder and the files of the streams.
    pub scratch: TempDir,
}

#[derive(Clone, Copy)]
pub enum Upload {
    /// The source as it is, of so many bytes.
    Source(usize),
    /// The bundler's file, whose size the author chooses.
    Bundle,
}

impl Program {
    pub fn new(
        arguments: Vec<OsString>,
        runtime: Runtime,
        contents: Contents,
        rights: Rights,
    ) -> Result<Self> {
        let scratch = scratch()?;
        fs::create_dir(scratch.path().join(TEMPORARY_FOLDER))?;
        Ok(Self {
            arguments,
            runtime,
            folder: Folder::holding(&scratch.path().join(WORKING_FOLDER), &contents)?,
            contents,
            variables: Vec::new(),
            keeps_stderr: false,
            files: Vec::new(),
            main_file: None,
            upload: None,
            rights,
            writable: Vec::new(),
            aliases: Aliases::default(),
            warnings: String::new(),
            build: None,
            scratch,
        })
    }

    /// The same program in another folder, so that the two can run at once.
    pub fn another(&self) -> Result<Self> {
        Ok(Self {
            variables: self.variables.clone(),
            aliases: self.aliases.clone(),
            build: self.build.clone(),
            ..Self::new(
                self.arguments.clone(),
                self.runtime,
                self.contents.clone(),
                self.rights.clone(),
            )?
        })
    }

    /// Returns the command that starts the program under a monitor. The caller sets its streams, and
    /// passes the monitor's report to `outcome`.
    pub fn command(&self, limits: Limits, partner: Partner) -> Command {
        let scratch = self.scratch.path();
        let own = [WORKING_FOLDER, "stdout"].map(|name| scratch.join(name));
        let places = Places {
            temporary: scratch.join(TEMPORARY_FOLDER),
            writable: [&own[..], &self.writable].concat(),
            readable: self
                .build
                .iter()
                .map(|build| build.path())
                .chain([scratch])
                .map(PathBuf::from)
                .collect(),
        };
        let widened = self.runtime.widened(limits);
        let mut command = self.rights.command(&self.arguments, widened, partner, &places);
        command.current_dir(&self.folder.start).env("PWD", &self.folder.start);
        let is_home = self.rights.are_of_hand_in();
        self.runtime.configure(&mut command, &self.arguments, limits, &places.temporary, is_home);
        command.envs(self.variables.clone());
        command
    }

    /// Cleans the folder after a run, and collects what the run has left.
    pub fn outcome(
        &self,
        usage: Result<Usage>,
        limits: Limits,
        files: &IoFiles,
    ) -> Result<Outcome> {
        let written = self.folder.renew(&files.input, &files.output);
        let mut usage = usage?;
        let scratch = self.scratch.path();
        folder::empty(&scratch.join(TEMPORARY_FOLDER))?;
        let aliases = self.aliases.running_in(scratch, &scratch.join(WORKING_FOLDER));
        let stderr = aliases.apply(&usage.stderr);
        let lines = stderr.split_inclusive('\n');
        let lines = lines.filter(|line| !line.starts_with("NOTE: Picked up JDK_"));
        usage.stderr = lines.collect::<String>().into();
        Ok(Outcome {
            usage,
            limits: self.runtime.widened(limits),
            stdout: Vec::new(),
            written: written?,
            has_read_file: false,
            has_read_stdin: false,
        })
    }

    pub fn run(&self, files: &IoFiles, input: &[u8], io: Io, limits: Limits) -> Result<Outcome> {
        let [stdin, stdout, file] =
            ["stdin", "stdout", "file"].map(|name| self.scratch.path().join(name));
        let mut command = self.command(limits, Partner::Nobody);
        let stream =
            matches!(io, Io::Stdin | Io::Either).then(|| offer(&stdin, input)).transpose()?;
        command.stdout(File::create(&stdout)?).stdin(match &stream {
            Some(file) => file.try_clone()?.into(),
            None if io == Io::Pipe => Stdio::piped(),
            None => Stdio::null(),
        });
        let offered = io.has_files().then(|| offer(&file, input)).transpose()?;
        for home in self.folder.input_folders.iter().filter(|_| io.has_files()) {
            fs::hard_link(&file, home.join(&files.input))?;
        }

        let mut monitor = command.spawn()?;
        let usage = thread::scope(|scope| {
            if let Some(mut pipe) = monitor.stdin.take() {
                // A program may well stop reading early, so the result is of no interest.
                scope.spawn(move || pipe.write_all(input).ok());
            }
            monitor::finish(monitor, self.keeps_stderr)
        });
        Ok(Outcome {
            has_read_file: offered.is_some_and(was_read),
            has_read_stdin: io == Io::Pipe || stream.is_some_and(was_read),
            stdout: fs::read(stdout)?,
            ..self.outcome(usage, limits, files)?
        })
    }
}
