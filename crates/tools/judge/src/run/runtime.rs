//! What a language or a build needs beyond the problem's own limits.

use crate::model::{Limits, MEGABYTE};
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

/// The memory for Java's virtual machine itself, beyond the heap and a full stack.
const JAVA_OVERHEAD: u64 = 512 * MEGABYTE;
const SANITIZED_MEMORY: u64 = 2048 * MEGABYTE;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Runtime {
    Native,
    Java,
    Python,
    Sanitized,
}

/// The longer time limit that a slow runtime gets.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub time: Duration,
    /// How it is worked out, in words.
    pub rule: &'static str,
}

impl Runtime {
    /// What messages call this runtime.
    pub fn name(self) -> &'static str {
        match self {
            Self::Native => "a compiled program",
            Self::Java => "Java",
            Self::Python => "Python",
            Self::Sanitized => "a sanitized build",
        }
    }

    /// Returns the time that this runtime gets in place of a problem's limit, if it gets more.
    pub fn allowance(self, limit: Duration) -> Option<Allowance> {
        let (factor, rule) = match self {
            Self::Native => return None,
            Self::Java | Self::Python => (3, "three times the limit, plus a second"),
            Self::Sanitized => (10, "ten times the limit, plus a second"),
        };
        let time = limit.saturating_mul(factor).saturating_add(Duration::from_secs(1));
        Some(Allowance { time, rule })
    }

    /// The limits on the whole process, given the problem's.
    pub fn widened(self, limits: Limits) -> Limits {
        let (memory, stack) = match self {
            Self::Native | Self::Python => (limits.memory, limits.stack),
            Self::Java => (2 * limits.memory + JAVA_OVERHEAD, limits.memory),
            Self::Sanitized => (SANITIZED_MEMORY.max(4 * limits.memory), 4 * limits.stack),
        };
        Limits { memory, stack, ..limits }
    }

    /// Sets up a command for this runtime. That goes through the environment, so that a `--cmd` needs
    /// no change. If `is_home`, the `temporary` folder is the program's home too.
    pub fn configure(
        self,
        command: &mut Command,
        arguments: &[OsString],
        limits: Limits,
        temporary: &Path,
        is_home: bool,
    ) {
        match self {
            Self::Native => {}
            Self::Java => {
                let mut options = java_options(arguments, limits, temporary);
                if is_home {
                    // Java does not read `HOME`.
                    options += &format!(" \"-Duser.home={}\"", temporary.display());
                }
                command.env("JDK_JAVA_OPTIONS", options);
            }
            Self::Python => {
                // Imports would otherwise leave `__pycache__` in the user's folder.
                command.env("PYTHONDONTWRITEBYTECODE", "1");
                command.env("PYTHONUTF8", "1");
            }
            Self::Sanitized => {
                // No judge fails a program for a memory leak.
                command.env("ASAN_OPTIONS", "detect_leaks=0");
                command.env("UBSAN_OPTIONS", "print_stacktrace=1");
                // An overflow inside `Iterator::sum` is reported in `std`, and only the backtrace shows
                // the user's line.
                command.env("RUST_BACKTRACE", "1");
            }
        }
    }

    /// Whether the runtime says that it has met the limit on its heap.
    pub fn has_run_out_of_memory(self, stderr: &[u8]) -> bool {
        self == Self::Java && String::from_utf8_lossy(stderr).contains("java.lang.OutOfMemoryError")
    }
}

fn java_options(arguments: &[OsString], limits: Limits, temporary: &Path) -> String {
    let heap = limits.memory / MEGABYTE;
    // Java refuses to start with a stack above 1 GB, or with two collectors.
    let stack = (limits.stack / MEGABYTE).min(1024);
    let has_collector = arguments.iter().any(|word| word.to_string_lossy().contains("-XX:+Use"));
    let collector = if has_collector { "" } else { " -XX:+UseSerialGC" };
    // Java does not read `TMPDIR`.
    let properties = format!("-Dfile.encoding=UTF-8 \"-Djava.io.tmpdir={}\"", temporary.display());
    format!("-Xmx{heap}m -Xss{stack}m -XX:-UsePerfData{collector} {properties}")
}
