//! A solution and an interactor, each reading what the other writes.
//!
//! The judge passes the bytes on, so it knows what was said and decides when a pipe closes. When one
//! side fails, the other mostly fails too, and the verdict goes by whichever failed first.

use super::program::JuryProgram;
use super::relay::{Exchange, Relay, Speaker};
use super::ruling::Ruling;
use crate::model::{Limits, TestData, Verdict};
use crate::run::{IoFiles, Outcome, Partner, ProcessTree, Program, Usage, crash, monitor};
use anyhow::Result;
use common::interrupt;
use std::process::{Child, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, thread};

/// How long a solution may take to exit after its output has ended. If it takes longer, it has closed
/// the stream on purpose.
const TIME_TO_EXIT: Duration = Duration::from_millis(250);
/// How long an interactor may take to finish a rejection, after the solution has died of that.
const GRACE: Duration = Duration::from_millis(250);
/// The least time that the interactor gets beyond the solution's limit, so that the solution runs out
/// first.
const HEAD_START: Duration = Duration::from_secs(2);
/// The exceptions of Python and Java for reading past the end of the input.
const END_OF_INPUT: [&str; 2] = ["EOFError", "NoSuchElementException"];

/// How a solution's run went.
pub struct Interaction {
    /// The solution's run. In place of its output is the interactor's own file, for a checker.
    pub outcome: Outcome,
    /// The interactor's ruling. There is none if the solution failed first.
    pub ruling: Option<Ruling>,
    pub exchange: Exchange,
    /// How many bytes the solution sent, as far as they count against it.
    pub sent: u64,
}

/// How the two sides ended.
struct Ending {
    solution: Result<Usage>,
    interactor: Result<Usage>,
    /// Whether the interactor ended while its input was still open. If so, the solution's end has not
    /// caused its verdict.
    is_early: bool,
    sent: u64,
}

impl JuryProgram {
    pub fn interact(
        &self,
        program: &Program,
        limits: Limits,
        test: &TestData,
    ) -> Result<Interaction> {
        let interactor = self.prepared(test, b"")?;
        let cpu = self.limits.cpu.max(limits.cpu.saturating_add(HEAD_START));
        let own_limits = Limits { cpu, ..self.limits };
        let mut jury = start(&interactor, own_limits, Partner::Solution)?;
        let mut solution = start(program, limits, Partner::Interactor)?;
        monitor::introduce(&mut jury, &mut solution)?;

        let exchange = Mutex::new(Exchange::new());
        let ending = self.relay_until_done(program, solution, jury, limits.output, &exchange);
        let exchange = exchange.into_inner().expect("no relay panics");
        let mut outcome = program.outcome(ending.solution, limits, &IoFiles::default())?;
        outcome.stdout = fs::read(interactor.scratch.path().join("output")).unwrap_or_default();
        outcome.has_read_stdin = true;
        let own = interactor.outcome(ending.interactor, own_limits, &IoFiles::default())?;

        let has_failed = !outcome.usage.status.success() && !outcome.usage.was_stopped;
        let has_flooded = ending.sent > limits.output;
        let ruling = if !ending.is_early && (has_failed || has_flooded) {
            None
        } else if !ending.is_early && lacked_input(&own.usage) {
            let message = "the solution ended before the exchange did".into();
            Some(Ruling { role: self.role, verdict: Verdict::WrongAnswer, message })
        } else {
            Some(self.ruling(&own, interactor.scratch.path(), test, &solutions_part(&exchange))?)
        };
        let is_rejected = ruling.as_ref().is_some_and(|ruling| ruling.verdict != Verdict::Accepted);
        let sent = if is_rejected { 0 } else { ending.sent };
        Ok(Interaction { outcome, ruling, exchange, sent })
    }

    /// Relays between the two monitors until both have ended.
    fn relay_until_done(
        &self,
        program: &Program,
        mut solution: Child,
        mut jury: Child,
        output_limit: u64,
        exchange: &Mutex<Exchange>,
    ) -> Ending {
        let solution_id = solution.id();
        let jury_id = jury.id();
        let mut from_solution = solution.stdout.take().expect("it is piped");
        let mut to_solution = solution.stdin.take().expect("it is piped");
        let mut from_jury = jury.stdout.take().expect("it is piped");
        let mut to_jury = jury.stdin.take().expect("it is piped");
        let (report_solution, solutions_end) = mpsc::channel();
        let (report_jury, jurys_end) = mpsc::channel();
        thread::scope(|scope| {
            scope.spawn(move || {
                let relay = Relay { speaker: Speaker::Interactor, exchange, limit: u64::MAX };
                relay.run(&mut from_jury, &mut to_solution)
            });
            scope.spawn(move || {
                report_solution.send(monitor::finish(solution, program.keeps_stderr))
            });
            scope.spawn(move || {
                let usage = monitor::finish(jury, false);
                let accepts = usage.as_ref().is_ok_and(|usage| self.convention.accepts(usage));
                report_jury.send(usage).expect("the end is awaited");
                if !accepts {
                    interrupt::stop(solution_id);
                }
            });

            let relay = Relay { speaker: Speaker::Solution, exchange, limit: output_limit };
            let sent = relay.run(&mut from_solution, &mut to_jury);
            if sent > output_limit {
                interrupt::stop(solution_id);
            }
            let ended = solutions_end.recv_timeout(TIME_TO_EXIT).ok();
            let has_failed =
                sent > output_limit || ended.as_ref().is_some_and(|usage| !has_succeeded(usage));
            let early = if has_failed {
                wait_for_interactor(&jurys_end, jury_id)
            } else {
                jurys_end.try_recv().ok()
            };
            if has_failed && early.is_none() {
                interrupt::stop(jury_id);
            }
            drop(to_jury);
            Ending {
                is_early: early.is_some(),
                solution: ended.unwrap_or_else(|| solutions_end.recv().expect("it is sent")),
                interactor: early.unwrap_or_else(|| jurys_end.recv().expect("it is sent")),
                sent,
            }
        })
    }
}

fn start(program: &Program, limits: Limits, partner: Partner) -> Result<Child> {
    Ok(program.command(limits, partner).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?)
}

fn has_succeeded(usage: &Result<Usage>) -> bool {
    usage.as_ref().is_ok_and(|usage| usage.status.success())
}

/// Waits for the interactor to end. Returns `None` once it is only waiting for more input.
fn wait_for_interactor(end: &Receiver<Result<Usage>>, monitor: u32) -> Option<Result<Usage>> {
    let mut tree = ProcessTree::below(monitor as i32);
    loop {
        let was_working = tree.is_working();
        if let Ok(usage) = end.recv_timeout(GRACE) {
            return Some(usage);
        }
        if !was_working {
            return None;
        }
    }
}

fn lacked_input(usage: &Usage) -> bool {
    let line = crash::headline(&usage.stderr).unwrap_or_default();
    END_OF_INPUT.iter().any(|exception| line.contains(exception))
}

fn solutions_part(exchange: &Exchange) -> Vec<u8> {
    let pieces = exchange.iter().filter(|(speaker, _)| *speaker == Speaker::Solution);
    pieces.flat_map(|(_, piece)| piece).copied().collect()
}
