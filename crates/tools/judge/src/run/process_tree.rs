//! A process's descendants, as `/proc` shows them.
//!
//! They are looked at many times a second, so each unrelated process is read only once. The crates
//! that list processes read them all each time, which costs more than most solutions do.

use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, SysconfVar, sysconf};
use std::collections::HashMap;
use std::fs;
use std::time::Duration;

pub struct ProcessTree {
    head: i32,
    /// For each process met, whether it is the head or descends from it.
    is_member: HashMap<i32, bool>,
    /// The CPU time that `is_working` saw last.
    cpu: Duration,
}

/// The descendants at one moment.
#[derive(Clone, Copy, Default)]
pub struct Snapshot {
    /// The CPU time of the processes, and of the children that they have waited for.
    pub cpu: Duration,
    /// Resident bytes, with a page that they share counted once.
    pub memory: u64,
    /// Whether any thread is running or is waiting for a CPU.
    pub is_busy: bool,
}

struct Stat {
    state: char,
    parent: i32,
    ticks: u64,
    pages: u64,
}

impl ProcessTree {
    pub fn below(head: i32) -> Self {
        Self { head, is_member: HashMap::from([(0, false), (head, true)]), cpu: Duration::ZERO }
    }

    pub fn snapshot(&mut self) -> Snapshot {
        let descendants = self.descendants().into_iter();
        let stats: Vec<_> =
            descendants.filter_map(|pid| Some((pid, stat(&pid.to_string())?))).collect();
        let mut snapshot = Snapshot::default();
        let mut ticks = 0;
        for (pid, stat) in &stats {
            let shared_fairly = if stats.len() > 1 { proportional_size(*pid) } else { None };
            snapshot.memory += shared_fairly.unwrap_or(stat.pages * setting(SysconfVar::PAGE_SIZE));
            snapshot.is_busy = snapshot.is_busy || stat.is_runnable() || has_runnable_thread(*pid);
            ticks += stat.ticks;
        }
        snapshot.cpu = Duration::from_millis(1000 * ticks / setting(SysconfVar::CLK_TCK));
        snapshot
    }

    /// Whether the processes have run since the last call, or wait for something other than a pipe.
    pub fn is_working(&mut self) -> bool {
        let now = self.snapshot();
        let has_advanced = now.cpu != self.cpu;
        self.cpu = now.cpu;
        has_advanced || now.is_busy || !self.is_listening()
    }

    fn is_listening(&mut self) -> bool {
        let mut waits = Vec::new();
        for pid in self.descendants() {
            for thread in threads(pid) {
                // `wchan` names the kernel function in which the thread sleeps, unless the system hides
                // that.
                let wait = fs::read_to_string(format!("/proc/{pid}/task/{thread}/wchan"));
                waits.extend(wait.ok().filter(|wait| wait != "0"));
            }
        }
        waits.is_empty() || waits.iter().any(|wait| wait.contains("pipe") || wait.contains("poll"))
    }

    pub fn signal(&mut self, signal: Signal) {
        for pid in self.descendants() {
            // The process may just have ended by itself.
            let _ = kill(Pid::from_raw(pid), signal);
        }
    }

    fn descendants(&mut self) -> Vec<i32> {
        numbered("/proc").filter(|&pid| pid != self.head && self.includes(pid)).collect()
    }

    fn includes(&mut self, pid: i32) -> bool {
        if let Some(&known) = self.is_member.get(&pid) {
            return known;
        }
        // A process whose parent is not yet known is left for the next poll.
        let Some(stat) = stat(&pid.to_string()) else { return false };
        let Some(&inherited) = self.is_member.get(&stat.parent) else { return false };
        self.is_member.insert(pid, inherited);
        inherited
    }
}

impl Stat {
    fn is_runnable(&self) -> bool {
        self.state == 'R'
    }
}

pub fn has_runnable_thread(pid: i32) -> bool {
    threads(pid).filter_map(|id| stat(&format!("{pid}/task/{id}"))).any(|stat| stat.is_runnable())
}

fn threads(pid: i32) -> impl Iterator<Item = i32> {
    numbered(&format!("/proc/{pid}/task"))
}

fn setting(name: SysconfVar) -> u64 {
    sysconf(name).ok().flatten().expect("Linux has this setting") as u64
}

pub fn is_stopped(pid: Pid) -> bool {
    stat(&pid.to_string()).is_some_and(|stat| stat.state == 'T')
}

fn numbered(folder: &str) -> impl Iterator<Item = i32> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok())
}

fn stat(id: &str) -> Option<Stat> {
    let line = fs::read(format!("/proc/{id}/stat")).ok()?;
    // The second field is a name in parentheses, and may hold anything.
    let rest = str::from_utf8(line.rsplit(|&byte| byte == b')').next()?).ok()?;
    let fields: Vec<&str> = rest.split_ascii_whitespace().collect();
    // The fields are numbered as in proc_pid_stat(5).
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    Some(Stat {
        state: fields.first()?.chars().next()?,
        parent: field(4)? as i32,
        ticks: (14..=17).map(field).sum::<Option<u64>>()?,
        pages: field(24)?,
    })
}

/// Resident bytes, with each shared page divided among the processes that share it.
fn proportional_size(pid: i32) -> Option<u64> {
    let text = fs::read_to_string(format!("/proc/{pid}/smaps_rollup")).ok()?;
    let kilobytes: u64 =
        text.split_once("\nPss:")?.1.split_ascii_whitespace().next()?.parse().ok()?;
    Some(kilobytes << 10)
}
