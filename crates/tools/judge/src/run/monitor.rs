//! A fresh copy of this executable that runs one program, measures it and cleans up after it.
//!
//! Linux starts a child's peak memory at that of the process it was forked from. The tools hold
//! whole test cases, so they leave the forking to a process that holds nothing. The program gets
//! the monitor's folder, environment, standard input and standard error.

use super::family::{Family, Snapshot};
use super::interrupt;
use crate::show;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use nix::errno::Errno;
use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::signal::{Signal, killpg};
use nix::sys::time::TimeValLike;
use nix::sys::wait::{WaitPidFlag, waitpid};
use nix::unistd::{Pid, getppid};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitCode, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, sync::mpsc, thread};

const FLAG: &str = "--monitor";
const SHORTEST_PAUSE: Duration = Duration::from_millis(25);
const LONGEST_PAUSE: Duration = Duration::from_millis(250);
/// A pause is this many times as long as the look before it, which bounds the cost of watching.
const PAUSE_PER_LOOK: u32 = 100;
/// How much is kept of each end of standard error.
const STDERR_END: usize = 1 << 16;

/// All in bytes but the first.
#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    pub memory: u64,
    pub stack: u64,
    pub file_size: u64,
}

/// What a program used, its children included.
pub struct Usage {
    pub status: ExitStatus,
    pub cpu: Duration,
    /// The peak resident size in bytes.
    pub memory: u64,
    /// Whether it was stopped at the wall limit.
    pub has_overslept: bool,
    /// Its start and its end, if it was long.
    pub stderr: Vec<u8>,
}

impl Limits {
    /// It stops sleepers. Time spent waiting for a busy machine's CPU does not count.
    pub fn wall(&self) -> Duration {
        self.cpu.saturating_mul(3).saturating_add(Duration::from_secs(2))
    }
}

/// A command that runs `words` under a monitor. Set it up as if it were the program, then `finish`.
pub fn command(words: &[OsString], limits: Limits, stdout: &Path) -> Command {
    let cpu = u64::try_from(limits.cpu.as_micros()).unwrap_or(u64::MAX);
    // Unlike its path, this still works after the judge has been rebuilt.
    let mut command = Command::new("/proc/self/exe");
    command.arg(FLAG).arg(format!("{cpu} {} {} {}", limits.memory, limits.stack, limits.file_size));
    command
        .arg(stdout)
        .args(words)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Waits for a monitor and takes its report.
pub fn finish(mut monitor: Child) -> Result<Usage> {
    let stderr = monitor.stderr.take().expect("it is piped");
    let (stderr, output) =
        interrupt::forwarding(monitor.id(), || (both_ends(stderr), monitor.wait_with_output()));
    interrupt::check()?;
    let output = output?;
    let report = String::from_utf8_lossy(&output.stdout);
    ensure!(output.status.success(), "{report}");
    let [status, cpu, memory, has_overslept] = numbers(&report)?;
    let (status, cpu) = (ExitStatus::from_raw(status as i32), Duration::from_micros(cpu));
    Ok(Usage { status, cpu, memory, has_overslept: has_overslept != 0, stderr: stderr? })
}

/// Does the monitor's job, if `command` started this process.
pub fn serve_if_asked() -> Option<ExitCode> {
    let arguments = env::args_os().collect_vec();
    let [_, flag, limits, stdout, words @ ..] = &arguments[..] else { return None };
    let serve = || {
        let [cpu, memory, stack, file_size] = numbers(&limits.to_string_lossy())?;
        let limits = Limits { cpu: Duration::from_micros(cpu), memory, stack, file_size };
        let usage = supervise(words, limits, stdout.as_ref())?;
        let (status, cpu) = (usage.status.into_raw(), usage.cpu.as_micros());
        anyhow::Ok(format!("{status} {cpu} {} {}", usage.memory, u8::from(usage.has_overslept)))
    };
    let (report, code) = match (flag == FLAG).then(serve)? {
        Ok(report) => (report, ExitCode::SUCCESS),
        Err(error) => (format!("{error:#}"), ExitCode::FAILURE),
    };
    Some(io::stdout().write_all(report.as_bytes()).map_or(ExitCode::FAILURE, |()| code))
}

fn supervise(words: &[OsString], limits: Limits, stdout: &Path) -> Result<Usage> {
    interrupt::catch()?;
    // Orphans then become our children, even those that leave the process group.
    nix::sys::prctl::set_child_subreaper(true)?;
    let tool = getppid();
    let mut child = spawn(words, limits, stdout)?;
    let group = Pid::from_raw(child.id() as i32);
    let (sender, ended) = mpsc::channel();
    thread::spawn(move || sender.send(child.wait()));

    let (mut family, mut previous, mut peak) =
        (Family::new(), Snapshot::default(), Snapshot::default());
    let (mut pause, mut asleep, mut has_overslept) = (SHORTEST_PAUSE, Duration::ZERO, false);
    let status = loop {
        if let Ok(status) = ended.recv_timeout(pause) {
            break status?;
        }
        let start = Instant::now();
        let now = family.snapshot();
        // A process that starts or ends during a look can be counted twice, so it takes two to agree.
        peak.cpu = peak.cpu.max(now.cpu.min(previous.cpu));
        peak.memory = peak.memory.max(now.memory.min(previous.memory));
        previous = now;
        asleep += if now.is_busy { Duration::ZERO } else { pause };
        has_overslept = asleep + peak.cpu > limits.wall();
        let is_abandoned = interrupt::check().is_err() || getppid() != tool;
        if is_abandoned || has_overslept || peak.cpu > limits.cpu || peak.memory > limits.memory {
            family.kill();
        }
        pause = (PAUSE_PER_LOOK * start.elapsed()).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
    };

    // This fails when the group is already empty.
    let _ = killpg(group, Signal::SIGKILL);
    while waitpid(None, Some(WaitPidFlag::WNOHANG)) != Err(Errno::ECHILD) {
        family.kill();
    }
    let children = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let cpu = Duration::from_micros(
        (children.user_time() + children.system_time()).num_microseconds() as u64,
    );
    let memory = peak.memory.max((children.max_rss() as u64) << 10);
    Ok(Usage { status, cpu: cpu.max(peak.cpu), memory, has_overslept, stderr: Vec::new() })
}

#[allow(unsafe_code)]
fn spawn(words: &[OsString], limits: Limits, stdout: &Path) -> Result<Child> {
    let (program, arguments) = words.split_first().context("the command is empty")?;
    let mut command = Command::new(program);
    command.args(arguments).process_group(0).stdout(File::create(stdout)?);
    let set_limits = move || {
        let file_size = limits.file_size + 1;
        for (resource, wanted) in [
            (Resource::RLIMIT_STACK, limits.stack),
            (Resource::RLIMIT_FSIZE, file_size),
            (Resource::RLIMIT_CORE, 0),
        ] {
            // Only a privileged user may pass a hard limit.
            let (_, hard) = getrlimit(resource)?;
            setrlimit(resource, wanted, wanted.max(hard))
                .or_else(|_| setrlimit(resource, hard, hard))?;
        }
        Ok(())
    };
    // SAFETY: between fork and exec the hook only makes system calls, and neither locks nor allocates.
    unsafe { command.pre_exec(set_limits) };
    command
        .spawn()
        .with_context(|| format!("cannot start {}", show::text(program.as_encoded_bytes())))
}

/// Reads to the end, in bounded memory. A crash is reported last, after any debugging output.
fn both_ends(mut stream: impl Read) -> io::Result<Vec<u8>> {
    let (mut kept, mut buffer) = (Vec::new(), vec![0; STDERR_END]);
    loop {
        match stream.read(&mut buffer) {
            Ok(0) => return Ok(kept),
            Ok(length) => {
                kept.extend_from_slice(&buffer[..length]);
                if kept.len() > 2 * STDERR_END {
                    kept.drain(STDERR_END..kept.len() - STDERR_END);
                }
                // Waking us for each small write would cost the program more than the write.
                if length < STDERR_END / 16 {
                    thread::sleep(Duration::from_millis(1));
                }
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}

fn numbers<const COUNT: usize>(text: &str) -> Result<[u64; COUNT]> {
    text.split(' ')
        .flat_map(str::parse)
        .collect_array()
        .with_context(|| format!("the monitor got {text:?}"))
}
