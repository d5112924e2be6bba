//! The monitor's own work: starting the program, watching it, and stopping it at a limit.

use super::process_tree::{ProcessTree, Snapshot, has_runnable_thread, is_stopped};
use super::usage::{Partner, Usage};
use crate::model::{Limits, show};
use anyhow::{Context, Result};
use common::interrupt;
use confine::Rules;
use nix::errno::Errno;
use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::signal::{Signal, killpg};
use nix::sys::time::TimeValLike;
use nix::sys::wait::{WaitPidFlag, waitpid};
use nix::unistd::{Pid, dup2_stdin, dup2_stdout, getppid};
use std::ffi::OsString;
use std::fs::File;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{sync::mpsc, thread};

const SHORTEST_PAUSE: Duration = Duration::from_millis(25);
const LONGEST_PAUSE: Duration = Duration::from_millis(250);
/// A pause is this many times as long as the poll before it, which bounds the cost of watching.
const PAUSE_PER_POLL: u32 = 100;

/// What has been seen of a running program.
struct Watch {
    tree: ProcessTree,
    judge: Pid,
    partner: Partner,
    partners_tree: Option<ProcessTree>,
    previous: Snapshot,
    peak: Snapshot,
    /// For how long both the program and its partner have been idle.
    asleep: Duration,
}

pub fn supervise(
    arguments: &[OsString],
    rules: Option<&Rules>,
    limits: Limits,
    partner: Partner,
    partners_tree: Option<ProcessTree>,
) -> Result<Usage> {
    interrupt::catch()?;
    // Orphans then become our children, even those that leave the process group.
    nix::sys::prctl::set_child_subreaper(true)?;
    let judge = getppid();
    // The command lives until the program has ended, since it holds the paths of the rules open.
    let mut command = prepare(arguments, rules, limits)?;
    let failure = || format!("cannot start {}", show::text(arguments[0].as_encoded_bytes()));
    let mut child = command.spawn().with_context(failure)?;
    release_streams()?;
    let group = Pid::from_raw(child.id() as i32);
    let (sender, ended) = mpsc::channel();
    thread::spawn(move || sender.send(child.wait()));

    let mut watch = Watch {
        tree: ProcessTree::below(Pid::this().as_raw()),
        judge,
        partner,
        partners_tree,
        previous: Snapshot::default(),
        peak: Snapshot::default(),
        asleep: Duration::ZERO,
    };
    let mut pause = SHORTEST_PAUSE;
    let mut was_stopped = false;
    let status = loop {
        if let Ok(status) = ended.recv_timeout(pause) {
            break status?;
        }
        watch.hold_while_stopped();
        let start = Instant::now();
        watch.poll(pause);
        let is_abandoned = interrupt::check().is_err() || getppid() != judge;
        was_stopped |= is_abandoned && !watch.is_past(limits);
        if is_abandoned || watch.is_past(limits) {
            watch.tree.signal(Signal::SIGKILL);
        }
        pause = (PAUSE_PER_POLL * start.elapsed()).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
    };

    // This fails when the group is already empty.
    let _ = killpg(group, Signal::SIGKILL);
    while waitpid(None, Some(WaitPidFlag::WNOHANG)) != Err(Errno::ECHILD) {
        watch.tree.signal(Signal::SIGKILL);
    }
    let children = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let microseconds = (children.user_time() + children.system_time()).num_microseconds();
    Ok(Usage {
        status,
        cpu: watch.peak.cpu.max(Duration::from_micros(microseconds as u64)),
        memory: watch.peak.memory.max(children.max_rss() as u64 * 1024),
        hit_wall_clock_limit: watch.is_past_wall_clock(limits),
        was_stopped,
        stderr: Vec::new(),
    })
}

impl Watch {
    /// Ctrl-Z pauses the program for as long as it pauses the judge.
    fn hold_while_stopped(&mut self) {
        if is_stopped(self.judge) {
            self.tree.signal(Signal::SIGSTOP);
            while is_stopped(self.judge) {
                thread::sleep(SHORTEST_PAUSE);
            }
            self.tree.signal(Signal::SIGCONT);
        }
    }

    /// Polls the processes, after a pause of this length.
    fn poll(&mut self, pause: Duration) {
        let now = self.tree.snapshot();
        // A process that starts or ends during a poll can be counted twice, so a peak must show in two
        // polls.
        self.peak.cpu = self.peak.cpu.max(now.cpu.min(self.previous.cpu));
        self.peak.memory = self.peak.memory.max(now.memory.min(self.previous.memory));
        self.previous = now;
        if !now.is_busy && !self.waits_for_others() {
            self.asleep += pause;
        }
    }

    /// Whether its partner, or the judge that relays between them, is the cause of a wait.
    fn waits_for_others(&mut self) -> bool {
        let Some(tree) = &mut self.partners_tree else { return false };
        // A solution that sleeps does not count, or two sleepers would wait for ever.
        let is_at_work = match self.partner {
            Partner::Interactor => tree.is_working(),
            _ => tree.snapshot().is_busy,
        };
        is_at_work || has_runnable_thread(self.judge.as_raw())
    }

    fn is_past(&self, limits: Limits) -> bool {
        self.is_past_wall_clock(limits)
            || self.peak.cpu > limits.cpu
            || self.peak.memory > limits.memory
    }

    fn is_past_wall_clock(&self, limits: Limits) -> bool {
        self.asleep + self.peak.cpu > limits.wall()
    }
}

/// Leaves standard input and output to the program alone, so that closing one has its effect.
fn release_streams() -> Result<()> {
    let nothing = File::options().read(true).write(true).open("/dev/null")?;
    dup2_stdin(&nothing)?;
    dup2_stdout(&nothing)?;
    Ok(())
}

#[allow(unsafe_code)]
fn prepare(arguments: &[OsString], rules: Option<&Rules>, limits: Limits) -> Result<Command> {
    let (program, rest) = arguments.split_first().context("the command is empty")?;
    let mut command = Command::new(program);
    command.args(rest).process_group(0);
    let set_limits = move || {
        for (resource, wanted) in [
            (Resource::RLIMIT_STACK, limits.stack),
            (Resource::RLIMIT_FSIZE, limits.output.saturating_add(1)),
            (Resource::RLIMIT_CORE, confine::NO_CORE_DUMP),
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
    if let Some(rules) = rules {
        rules.impose(&mut command)?;
    }
    Ok(command)
}
