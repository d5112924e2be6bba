//! A fresh copy of this executable that runs one program, measures it and cleans up after it.
//!
//! Linux starts a child's peak memory at that of the process it was forked from. The tools hold
//! whole test cases, so they leave the forking to a process that holds nothing.

use super::{Io, Limits, interrupt};
use anyhow::{Context, Result, ensure};
use nix::sys::resource::{Resource, setrlimit};
use nix::sys::signal::{Signal, killpg};
use nix::sys::wait::{WaitPidFlag, waitpid};
use nix::unistd::{Pid, getppid};
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, io, sync::mpsc, thread};
use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};
use wait4::Wait4;

const FLAG: &str = "--monitor";
const POLL: Duration = Duration::from_millis(10);

#[derive(Serialize, Deserialize)]
pub struct Job {
    pub arguments: Vec<String>,
    pub folder: PathBuf,
    pub io: Io,
    pub input: PathBuf,
    pub stdout: PathBuf,
    pub stderr: PathBuf,
    pub limits: Limits,
}

#[derive(Serialize, Deserialize)]
pub struct Usage {
    raw_status: i32,
    /// By the clock on the wall.
    pub time: Duration,
    /// The peak resident size in bytes, children included.
    pub memory: u64,
}

impl Usage {
    pub fn status(&self) -> ExitStatus {
        ExitStatus::from_raw(self.raw_status)
    }
}

pub fn delegate(job: &Job) -> Result<Usage> {
    interrupt::check()?;
    let mut command = Command::new(env::current_exe()?);
    command.arg(FLAG).arg(serde_json::to_string(job)?);
    let monitor =
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let output = interrupt::forwarding(monitor.id(), || monitor.wait_with_output())?;
    interrupt::check()?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}", complaint.trim_start_matches("error: ").trim_end());
    Ok(serde_json::from_slice(&output.stdout)?)
}

/// Does the job, if `delegate` started this process.
pub fn serve_if_asked() -> Option<Result<bool>> {
    let mut arguments = env::args_os().skip(1);
    let job = arguments.next().filter(|first| first == FLAG).and(arguments.next())?;
    let serve = || {
        let usage = supervise(serde_json::from_slice(job.as_encoded_bytes())?)?;
        serde_json::to_writer(io::stdout(), &usage)?;
        Ok(true)
    };
    Some(serve())
}

fn supervise(job: Job) -> Result<Usage> {
    interrupt::catch()?;
    // Orphans then become our children, even those that leave the process group.
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?;
    let tool = getppid();

    let mut child =
        command(&job)?.spawn().with_context(|| format!("cannot start {}", job.arguments[0]))?;
    let start = Instant::now();
    let group = Pid::from_raw(child.id() as i32);
    if let Some(mut pipe) = child.stdin.take() {
        let mut input = File::open(&job.input)?;
        // A program may well stop reading early, so the result is of no interest.
        thread::spawn(move || io::copy(&mut input, &mut pipe));
    }
    let (sender, ended) = mpsc::channel();
    thread::spawn(move || sender.send((child.wait4(), start.elapsed())));

    let mut peak = 0;
    let (end, time) = loop {
        if let Ok(end) = ended.recv_timeout(POLL) {
            break end;
        }
        peak = peak.max(for_descendants(Process::memory).iter().sum());
        let is_abandoned = interrupt::check().is_err() || getppid() != tool;
        if is_abandoned || start.elapsed() > job.limits.time || peak > job.limits.memory {
            for_descendants(Process::kill);
        }
    };

    // This fails when the group is already empty.
    let _ = killpg(group, Signal::SIGKILL);
    while waitpid(None, Some(WaitPidFlag::WNOHANG)).is_ok() {
        for_descendants(Process::kill);
    }
    let end = end?;
    Ok(Usage { raw_status: end.status.into_raw(), time, memory: peak.max(end.rusage.maxrss) })
}

#[allow(unsafe_code)]
fn command(job: &Job) -> Result<Command> {
    let mut command = Command::new(&job.arguments[0]);
    command.args(&job.arguments[1..]).current_dir(&job.folder).process_group(0);
    command.stdout(File::create(&job.stdout)?).stderr(File::create(&job.stderr)?);
    command.stdin(match job.io {
        Io::Stdin => File::open(&job.input)?.into(),
        Io::Pipe => Stdio::piped(),
        Io::File => Stdio::null(),
    });
    let file_size = job.limits.output + 1;
    let limit_files = move || {
        setrlimit(Resource::RLIMIT_FSIZE, file_size, file_size)?;
        Ok(setrlimit(Resource::RLIMIT_CORE, 0, 0)?)
    };
    // SAFETY: between fork and exec the hook makes two system calls, and neither locks nor allocates.
    unsafe { command.pre_exec(limit_files) };
    Ok(command)
}

fn for_descendants<T>(action: fn(&Process) -> T) -> Vec<T> {
    let mut system = System::new();
    let details = ProcessRefreshKind::nothing().with_memory().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, details);
    let own = sysinfo::Pid::from_u32(std::process::id());
    let is_descendant = |process: &&Process| {
        let ancestors =
            std::iter::successors(process.parent(), |&pid| system.process(pid)?.parent());
        ancestors.take(system.processes().len()).any(|pid| pid == own)
    };
    system.processes().values().filter(is_descendant).map(action).collect()
}
