//! Running a real executable in a folder of its own.

use common::root;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;
use tempfile::TempDir;
use wait_timeout::ChildExt;

/// Not a measure of speed: it only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(600);

/// What a process left behind. Bytes that are not UTF-8 are replaced.
#[derive(Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Ended {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ended {
    /// Asserts the exit code, and that each piece is on standard output.
    #[track_caller]
    pub fn expect(self, code: i32, pieces: &[&str]) -> Self {
        self.check(code, &self.stdout, pieces);
        self
    }

    /// Asserts the exit code, and that each piece is on standard error.
    #[track_caller]
    pub fn expect_stderr(self, code: i32, pieces: &[&str]) -> Self {
        self.check(code, &self.stderr, pieces);
        self
    }

    #[track_caller]
    fn check(&self, code: i32, stream: &str, pieces: &[&str]) {
        let both = format!("stdout:\n{}stderr:\n{}", self.stdout, self.stderr);
        assert_eq!(self.code, Some(code), "{both}");
        for piece in pieces {
            assert!(stream.contains(piece), "{piece:?} is not on its stream:\n{both}");
        }
    }

    /// Asserts that no piece is on either stream.
    #[track_caller]
    pub fn without(self, pieces: &[&str]) -> Self {
        let text = format!("{}{}", self.stdout, self.stderr);
        for piece in pieces {
            assert!(!text.contains(piece), "{piece:?} in:\n{text}");
        }
        self
    }
}

/// Whether a program is on the path. If not, it says that a test did not run, or, in CI, fails.
pub fn has(program: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let is_there = std::env::split_paths(&path).any(|folder| folder.join(program).is_file());
    assert!(is_there || std::env::var_os("TOPK_ALL_TESTS").is_none(), "{program} is missing");
    can(is_there, program)
}

/// Says that a test did not run, unless it has something that even CI cannot install.
pub fn can(is_there: bool, what: &str) -> bool {
    if !is_there {
        let test = thread::current().name().unwrap_or("a test").to_owned();
        // Past the test harness, which would hide it.
        let line = format!("NOT RUN: part of {test} needs {what}\n");
        std::io::stderr().write_all(line.as_bytes()).unwrap();
    }
    is_there
}

/// Exit 0 with this on standard output and nothing on standard error.
pub fn answered(stdout: &str) -> Ended {
    Ended { code: Some(0), stdout: stdout.into(), stderr: String::new() }
}

/// Nothing on standard output and this one line on standard error.
pub fn said(code: i32, line: &str) -> Ended {
    Ended { code: Some(code), stdout: String::new(), stderr: format!("{line}\n") }
}

/// An executable and an empty folder to run it in.
pub struct TestFolder {
    executable: PathBuf,
    folder: TempDir,
}

impl TestFolder {
    /// Makes the folder.
    pub fn new(executable: impl Into<PathBuf>) -> Self {
        Self { executable: executable.into(), folder: tempfile::tempdir().unwrap() }
    }

    /// A path in the folder.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Writes a file in the folder, or in a new one below it.
    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap())
            .and_then(|()| fs::write(path, contents))
            .unwrap();
    }

    /// Reads a file in the folder, if it is there.
    pub fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.path(name)).ok()
    }

    /// The executable with these arguments, reading `/dev/null` and writing to pipes.
    pub fn command(&self, arguments: &[&str]) -> Command {
        self.prepare(&self.executable, arguments)
    }

    /// Runs the executable with these arguments.
    pub fn call(&self, arguments: &[&str]) -> Ended {
        run(&mut self.command(arguments))
    }

    /// A shell line in which `"$0"` is the executable.
    pub fn shell(&self, line: &str) -> Ended {
        run(self.prepare("sh", &["-c", line]).arg(&self.executable))
    }

    /// Runs the executable with `input` on a pipe.
    pub fn feed(&self, input: impl AsRef<[u8]>) -> Ended {
        feed(&mut self.command(&[]), input.as_ref())
    }

    /// Feeds the program with at most so much address space, which bounds memory used and memory reserved.
    pub fn feed_within(&self, megabytes: u32, input: impl Read + Send) -> Ended {
        let line = format!("ulimit -v {} && exec \"$0\"", megabytes * 1024);
        feed(self.prepare("sh", &["-c", &line]).arg(&self.executable), input)
    }

    /// Holds the executable to each of a problem's fixtures, byte for byte, on a pipe and in file mode.
    pub fn check_fixtures(&self, problem: &str) {
        let root = root().join("fixtures").join(problem);
        let inputs = common::fixtures::find(&root, &common::walk(&root).unwrap().files);
        assert!(!inputs.is_empty());
        let [own_input, own_output] =
            ["in", "out"].map(|extension| self.path(problem).with_extension(extension));
        for common::fixtures::Fixture { input, answers, .. } in inputs {
            let expected = fs::read(&answers[0]).unwrap();
            let ended = self.feed(fs::read(&input).unwrap());
            assert_eq!(
                (ended.code, &*ended.stdout),
                (Some(0), &*String::from_utf8_lossy(&expected)),
                "{input:?}"
            );

            fs::copy(&input, &own_input).unwrap();
            let ended = run(&mut self.command(&[]));
            assert_eq!((ended.code, &*ended.stdout), (Some(0), ""), "{input:?}");
            assert_eq!(fs::read(&own_output).unwrap(), expected, "{input:?}");
            fs::remove_file(&own_input).unwrap();
        }
    }

    /// Types `input` at a real pseudo-terminal, without Ctrl-D, and returns all that the program
    /// put on the screen before it exited with 0.
    pub fn type_in(&self, input: &str) -> String {
        use nix::sys::termios::{LocalFlags, OutputFlags, SetArg, tcgetattr, tcsetattr};
        let terminal = nix::pty::openpty(None, None).unwrap();
        let mut settings = tcgetattr(&terminal.slave).unwrap();
        settings.local_flags.remove(LocalFlags::ECHO);
        settings.output_flags.remove(OutputFlags::OPOST);
        tcsetattr(&terminal.slave, SetArg::TCSANOW, &settings).unwrap();
        let mut keyboard = File::from(terminal.master);
        let mut screen = File::from(terminal.slave);
        keyboard.write_all(input.as_bytes()).unwrap();
        let stream = || screen.try_clone().unwrap();
        assert_eq!(
            run(self.command(&[]).stdin(stream()).stdout(stream()).stderr(stream())).code,
            Some(0)
        );

        // Programs that other tests start may inherit the terminal, so its end is marked, not awaited.
        screen.write_all(b"\0").unwrap();
        let shown = std::io::BufReader::new(keyboard)
            .bytes()
            .map(Result::unwrap)
            .take_while(|&byte| byte != 0);
        String::from_utf8(shown.collect()).unwrap()
    }

    fn prepare(&self, program: impl AsRef<OsStr>, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(self.folder.path());
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }
}

/// Runs a command to its end. If its standard input is a pipe, that stays open and silent.
pub fn run(command: &mut Command) -> Ended {
    finish(command.spawn().unwrap())
}

/// Runs a command with `input` on a pipe.
pub fn feed(command: &mut Command, mut input: impl Read + Send) -> Ended {
    let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // A program that refuses its input closes the pipe.
        scope.spawn(move || std::io::copy(&mut input, &mut pipe).ok());
        finish(child)
    })
}

/// Waits for a child and collects what it wrote.
pub fn finish(mut child: Child) -> Ended {
    fn collect(pipe: Option<impl Read + Send + 'static>) -> thread::JoinHandle<String> {
        thread::spawn(move || {
            let mut bytes = Vec::new();
            pipe.map(|mut pipe| pipe.read_to_end(&mut bytes).unwrap());
            String::from_utf8_lossy(&bytes).into()
        })
    }
    let stdout = collect(child.stdout.take());
    let stderr = collect(child.stderr.take());
    let _open_until_the_end = child.stdin.take();
    let Some(status) = child.wait_timeout(PATIENCE).unwrap() else {
        child.kill().unwrap();
        panic!("the program hangs");
    };
    Ended { code: status.code(), stdout: stdout.join().unwrap(), stderr: stderr.join().unwrap() }
}
