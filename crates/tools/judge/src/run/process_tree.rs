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
    /// What `is_working` saw last.
    cpu: Duration,
}

/// The descendants at one moment.
#[derive(Clone, Copy, Default)]
pub struct Snapshot {
    /// Their own and that of the children that they have waited for.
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
        let stats: Vec<_> = self
            .descendants()
            .into_iter()
            .filter_map(|pid| Some((pid, stat(&pid.to_string())?)))
            .collect();
        let setting = |name| sysconf(name).ok().flatten().expect("Linux has this setting") as u64;
        let resident = |(pid, stat): &(i32, Stat)| {
            let shared_fairly = if stats.len() > 1 { proportional_size(*pid) } else { None };
            shared_fairly.unwrap_or(stat.pages * setting(SysconfVar::PAGE_SIZE))
        };
        let has_runnable_thread = |pid: i32| {
            numbered(&format!("/proc/{pid}/task")).any(|id| {
                stat(&format!("{pid}/task/{id}")).is_some_and(|thread| thread.state == 'R')
            })
        };
        let ticks: u64 = stats.iter().map(|(_, stat)| stat.ticks).sum();
        Snapshot {
            cpu: Duration::from_millis(1000 * ticks / setting(SysconfVar::CLK_TCK)),
            memory: stats.iter().map(resident).sum(),
            is_busy: stats.iter().any(|(pid, stat)| stat.state == 'R' || has_runnable_thread(*pid)),
        }
    }

    /// Whether it has done anything since the last call, or waits for something other than a pipe.
    pub fn is_working(&mut self) -> bool {
        let now = self.snapshot();
        let pids = self.descendants();
        let threads = pids.iter().flat_map(|pid| {
            numbered(&format!("/proc/{pid}/task"))
                .map(move |id| format!("/proc/{pid}/task/{id}/wchan"))
        });
        // Each names the function in which a thread sleeps, where the system tells.
        let waits: Vec<String> =
            threads.flat_map(fs::read_to_string).filter(|wait| wait != "0").collect();
        let is_listening = waits.is_empty()
            || waits.iter().any(|wait| wait.contains("pipe") || wait.contains("poll"));
        std::mem::replace(&mut self.cpu, now.cpu) != now.cpu || now.is_busy || !is_listening
    }

    pub fn signal(&mut self, signal: Signal) {
        for pid in self.descendants() {
            // It may just have ended by itself.
            let _ = kill(Pid::from_raw(pid), signal);
        }
    }

    fn descendants(&mut self) -> Vec<i32> {
        let mut is_descendant = |&pid: &i32| {
            // One whose parent is not yet known is left for the next look.
            if !self.is_member.contains_key(&pid)
                && let Some(&inherited) =
                    stat(&pid.to_string()).and_then(|stat| self.is_member.get(&stat.parent))
            {
                self.is_member.insert(pid, inherited);
            }
            self.is_member.get(&pid) == Some(&true) && pid != self.head
        };
        numbered("/proc").filter(&mut is_descendant).collect()
    }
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
    // As proc_pid_stat(5) numbers them.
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
