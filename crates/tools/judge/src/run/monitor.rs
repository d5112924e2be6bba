//! A fresh copy of this executable that runs one program, measures it and cleans up after it.
//!
//! Linux starts a child's peak memory at that of the process it was forked from. The tools hold
//! whole test cases, so they leave the forking to a process that holds nothing. The program gets
//! the monitor's folder, environment and streams, and only it is confined. The monitor's report ends
//! its standard error.

use super::process_tree::ProcessTree;
use super::supervisor::supervise;
use super::usage::{Partner, Usage};
use crate::model::Limits;
use anyhow::{Context, Result, bail};
use common::interrupt;
use confine::Rules;
use itertools::Itertools;
use nix::sys::signal::Signal;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitCode, ExitStatus, Stdio};
use std::time::Duration;
use std::{env, thread};

const FLAG: &str = "--monitor";
/// Stands between the program's standard error and the monitor's report.
const REPORT_MARK: u8 = 0;
/// Passed to the monitor in place of a list's length, if the rules have no such list.
const NO_LIST: u64 = u64::MAX;
/// How much is kept of each end of standard error.
const STDERR_END: usize = 1 << 16;
const LONG_STDERR_END: usize = 1 << 23;
const CUT: &str = "\n(the middle is left out)\n";

/// A monitor could not start its program.
#[derive(Debug)]
pub struct NotStarted(String);

impl std::fmt::Display for NotStarted {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for NotStarted {}

/// A command that runs `arguments` under a monitor. Set it up as if it were the program, then `finish`.
/// One that has a partner waits until it is [introduced](introduce).
pub fn command(
    arguments: &[OsString],
    limits: Limits,
    partner: Partner,
    rules: Option<&Rules>,
) -> Command {
    let cpu = u64::try_from(limits.cpu.as_micros()).unwrap_or(u64::MAX);
    let writable = rules.map(|rules| &rules.writable);
    let readable = rules.and_then(|rules| rules.readable.as_ref());
    let [writable_count, readable_count] =
        [writable, readable].map(|paths| paths.map_or(NO_LIST, |paths| paths.len() as u64));
    let terms = [
        cpu,
        limits.memory,
        limits.stack,
        limits.output,
        partner as u64,
        writable_count,
        readable_count,
    ];
    // Unlike its path, this still works after the judge has been rebuilt.
    let mut command = Command::new("/proc/self/exe");
    command.arg(FLAG).arg(terms.iter().join(" "));
    command.args(writable.into_iter().chain(readable).flatten()).args(arguments);
    command.stdin(Stdio::null()).stderr(Stdio::piped());
    // In its own process group, the monitor survives Ctrl-C, and can then stop the program.
    command.process_group(0);
    command
}

/// Tells each of two monitors the other's process id, as the first bytes of its input.
pub fn introduce(one: &mut Child, other: &mut Child) -> io::Result<()> {
    one.stdin.as_mut().expect("it is piped").write_all(&other.id().to_ne_bytes())?;
    other.stdin.as_mut().expect("it is piped").write_all(&one.id().to_ne_bytes())
}

fn partners_id() -> io::Result<i32> {
    let mut bytes = [0; 4];
    // `Stdin` would read ahead, into what is meant for the program.
    File::from(io::stdin().as_fd().try_clone_to_owned()?).read_exact(&mut bytes)?;
    Ok(i32::from_ne_bytes(bytes))
}

/// Waits for a monitor and takes its report. If it `keeps_stderr`, far more of that is kept.
pub fn finish(mut monitor: Child, keeps_stderr: bool) -> Result<Usage> {
    let stream = monitor.stderr.take().expect("it is piped");
    let end = if keeps_stderr { LONG_STDERR_END } else { STDERR_END };
    let (stderr, status) =
        interrupt::forwarding(monitor.id(), || (both_ends(stream, end), monitor.wait()));
    interrupt::check()?;
    let mut stderr = stderr?;
    let status = status?;
    let mark = stderr.iter().rposition(|&byte| byte == REPORT_MARK);
    let report = stderr.split_off(mark.unwrap_or(0));
    let report = String::from_utf8_lossy(&report).replace(char::from(REPORT_MARK), "");
    // The monitor may be told to stop before it has started the program.
    if status.signal() == Some(Signal::SIGTERM as i32) {
        return Ok(Usage { status, was_stopped: true, stderr, ..Usage::default() });
    }
    if report.is_empty() {
        bail!("the monitor failed ({status})");
    }
    if !status.success() {
        bail!(NotStarted(report));
    }
    let [status, cpu, memory, has_waited, was_stopped] = numbers(&report)?;
    Ok(Usage {
        status: ExitStatus::from_raw(status as i32),
        cpu: Duration::from_micros(cpu),
        memory,
        hit_wall_clock_limit: has_waited != 0,
        was_stopped: was_stopped != 0,
        stderr,
    })
}

/// Does the monitor's job, if the judge started this process for that. `main` must call this first.
pub fn serve_as_monitor() -> Option<ExitCode> {
    let arguments = env::args_os().collect_vec();
    let [_, flag, terms, rest @ ..] = &arguments[..] else { return None };
    if flag != FLAG {
        return None;
    }
    let (report, code) = match serve(&terms.to_string_lossy(), rest) {
        Ok(report) => (report, ExitCode::SUCCESS),
        Err(error) => (format!("{error:#}"), ExitCode::FAILURE),
    };
    let written = io::stderr().write_all(&[&[REPORT_MARK], report.as_bytes()].concat());
    Some(if written.is_ok() { code } else { ExitCode::FAILURE })
}

/// The `arguments` are the paths of the rules, and then the command.
fn serve(terms: &str, mut arguments: &[OsString]) -> Result<String> {
    let [cpu, memory, stack, output, partner, writable_count, readable_count] = numbers(terms)?;
    let [writable, readable] = [writable_count, readable_count].map(|count| {
        let paths = arguments.split_off(..usize::try_from(count).ok()?)?;
        Some(paths.iter().map_into().collect())
    });
    let rules = writable.map(|writable| Rules { writable, readable });
    let limits = Limits { cpu: Duration::from_micros(cpu), memory, stack, output };
    let partner = [Partner::Nobody, Partner::Solution, Partner::Interactor][partner as usize];
    let partners_tree = match partner {
        Partner::Nobody => None,
        _ => Some(ProcessTree::below(partners_id()?)),
    };
    let usage = supervise(arguments, rules.as_ref(), limits, partner, partners_tree)?;
    let status = usage.status.into_raw();
    let cpu = usage.cpu.as_micros();
    let has_waited = u8::from(usage.hit_wall_clock_limit);
    let was_stopped = u8::from(usage.was_stopped);
    Ok(format!("{status} {cpu} {} {has_waited} {was_stopped}", usage.memory))
}

/// Reads a stream to its end, and keeps only its start and its end. A crash report comes last, after
/// any debugging output.
fn both_ends(mut stream: impl Read, end: usize) -> io::Result<Vec<u8>> {
    let mut kept = Vec::new();
    let mut buffer = vec![0; STDERR_END];
    loop {
        let length = match stream.read(&mut buffer) {
            Ok(0) => return Ok(kept),
            Ok(length) => length,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) => return Err(error),
        };
        kept.extend_from_slice(&buffer[..length]);
        if kept.len() > 2 * end + end / 2 {
            kept.splice(end..kept.len() - end, CUT.bytes());
        }
        // Waking us for each small write would cost the program more than the write.
        if length < STDERR_END / 16 {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

fn numbers<const COUNT: usize>(text: &str) -> Result<[u64; COUNT]> {
    let numbers = text.split(' ').flat_map(str::parse);
    numbers.collect_array().with_context(|| format!("the monitor got {text:?}"))
}
