//! A fresh copy of this executable that runs one program, measures it and cleans up after it.
//!
//! Linux starts a child's peak memory at that of the process it was forked from. The tools hold
//! whole test cases, so they leave the forking to a process that holds nothing. The program gets
//! the monitor's folder, environment and streams. The monitor's report ends its standard error.

use super::family::{self, Family, Snapshot};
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
use std::io::{self, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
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
    /// For standard output and for each file.
    pub output: u64,
}

/// What a program used, its children included.
pub struct Usage {
    pub status: ExitStatus,
    pub cpu: Duration,
    /// The peak resident size in bytes.
    pub memory: u64,
    pub hit_wall_clock_limit: bool,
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
/// While the program under the monitor `partner` works, this one's wall clock stands still.
pub fn command(words: &[OsString], limits: Limits, partner: Option<u32>) -> Command {
    let cpu = u64::try_from(limits.cpu.as_micros()).unwrap_or(u64::MAX);
    let terms = [cpu, limits.memory, limits.stack, limits.output, partner.unwrap_or(0).into()];
    // Unlike its path, this still works after the judge has been rebuilt.
    let mut command = Command::new("/proc/self/exe");
    command
        .arg(FLAG)
        .arg(terms.iter().join(" "))
        .args(words)
        .stdin(Stdio::null())
        .stderr(Stdio::piped());
    command.env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE").env_remove("PYTHONIOENCODING");
    // Out of the terminal's reach, it lives to stop the program whatever key stops the judge.
    command.process_group(0);
    command
}

/// Waits for a monitor and takes its report.
pub fn finish(mut monitor: Child) -> Result<Usage> {
    let stream = monitor.stderr.take().expect("it is piped");
    let (stderr, status) =
        interrupt::forwarding(monitor.id(), || (both_ends(stream), monitor.wait()));
    interrupt::check()?;
    let (mut stderr, status) = (stderr?, status?);
    let report = stderr.split_off(stderr.iter().rposition(|&byte| byte == 0).unwrap_or(0));
    let report = String::from_utf8_lossy(&report).replace('\0', "");
    // It may be told to stop before it has started the program.
    let is_unstarted = status.signal() == Some(Signal::SIGTERM as i32);
    ensure!(
        status.success() || is_unstarted,
        "{}",
        if report.is_empty() { format!("the monitor failed ({status})") } else { report }
    );
    let [status, cpu, memory, waited] =
        if is_unstarted { [status.into_raw() as u64, 0, 0, 0] } else { numbers(&report)? };
    let (status, cpu) = (ExitStatus::from_raw(status as i32), Duration::from_micros(cpu));
    Ok(Usage { status, cpu, memory, hit_wall_clock_limit: waited != 0, stderr })
}

/// Does the monitor's job, if the judge started this process for that. `main` must call this first.
pub fn serve_as_monitor() -> Option<ExitCode> {
    let arguments = env::args_os().collect_vec();
    let [_, flag, terms, words @ ..] = &arguments[..] else { return None };
    let serve = || {
        let [cpu, memory, stack, output, partner] = numbers(&terms.to_string_lossy())?;
        let limits = Limits { cpu: Duration::from_micros(cpu), memory, stack, output };
        let usage = supervise(words, limits, (partner > 0).then(|| Family::of(partner as i32)))?;
        let (status, cpu) = (usage.status.into_raw(), usage.cpu.as_micros());
        anyhow::Ok(format!(
            "{status} {cpu} {} {}",
            usage.memory,
            u8::from(usage.hit_wall_clock_limit)
        ))
    };
    let (report, code) = match (flag == FLAG).then(serve)? {
        Ok(report) => (report, ExitCode::SUCCESS),
        Err(error) => (format!("{error:#}"), ExitCode::FAILURE),
    };
    Some(
        io::stderr()
            .write_all(format!("\0{report}").as_bytes())
            .map_or(ExitCode::FAILURE, |()| code),
    )
}

fn supervise(words: &[OsString], limits: Limits, mut partner: Option<Family>) -> Result<Usage> {
    interrupt::catch()?;
    // Orphans then become our children, even those that leave the process group.
    nix::sys::prctl::set_child_subreaper(true)?;
    let tool = getppid();
    let mut child = spawn(words, limits)?;
    let group = Pid::from_raw(child.id() as i32);
    let (sender, ended) = mpsc::channel();
    thread::spawn(move || sender.send(child.wait()));

    let (mut family, mut previous, mut peak) =
        (Family::of(Pid::this().as_raw()), Snapshot::default(), Snapshot::default());
    let (mut pause, mut asleep, mut hit_wall_clock_limit) = (SHORTEST_PAUSE, Duration::ZERO, false);
    let status = loop {
        if let Ok(status) = ended.recv_timeout(pause) {
            break status?;
        }
        // Ctrl-Z holds the program for as long as it holds the judge.
        if family::is_stopped(tool) {
            family.signal(Signal::SIGSTOP);
            while family::is_stopped(tool) {
                thread::sleep(SHORTEST_PAUSE);
            }
            family.signal(Signal::SIGCONT);
        }
        let start = Instant::now();
        let now = family.snapshot();
        // A process that starts or ends during a look can be counted twice, so it takes two to agree.
        peak.cpu = peak.cpu.max(now.cpu.min(previous.cpu));
        peak.memory = peak.memory.max(now.memory.min(previous.memory));
        previous = now;
        if !now.is_busy && !partner.as_mut().is_some_and(Family::is_working) {
            asleep += pause;
        }
        hit_wall_clock_limit = asleep + peak.cpu > limits.wall();
        let is_abandoned = interrupt::check().is_err() || getppid() != tool;
        if is_abandoned
            || hit_wall_clock_limit
            || peak.cpu > limits.cpu
            || peak.memory > limits.memory
        {
            family.signal(Signal::SIGKILL);
        }
        pause = (PAUSE_PER_LOOK * start.elapsed()).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
    };

    // This fails when the group is already empty.
    let _ = killpg(group, Signal::SIGKILL);
    while waitpid(None, Some(WaitPidFlag::WNOHANG)) != Err(Errno::ECHILD) {
        family.signal(Signal::SIGKILL);
    }
    let children = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let cpu = Duration::from_micros(
        (children.user_time() + children.system_time()).num_microseconds() as u64,
    );
    let memory = peak.memory.max((children.max_rss() as u64) << 10);
    Ok(Usage { status, cpu: cpu.max(peak.cpu), memory, hit_wall_clock_limit, stderr: Vec::new() })
}

#[allow(unsafe_code)]
fn spawn(words: &[OsString], limits: Limits) -> Result<Child> {
    let (program, arguments) = words.split_first().context("the command is empty")?;
    let mut command = Command::new(program);
    command.args(arguments).process_group(0);
    let set_limits = move || {
        for (resource, wanted) in [
            (Resource::RLIMIT_STACK, limits.stack),
            (Resource::RLIMIT_FSIZE, limits.output + 1),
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
