//! A solution and an interactor, each reading what the other writes.
//!
//! The judge passes the bytes on, so it knows what was said and decides when a pipe closes.

use super::{JuryProgram, Ruling};
use crate::model::{Limits, TestData, Verdict};
use crate::run::{Outcome, Program, crash, interrupt, monitor};
use anyhow::Result;
use std::collections::VecDeque;
use std::io::{Read, Write};
use std::process::Stdio;
use std::sync::{Mutex, mpsc};
use std::time::Duration;
use std::{fs, thread};

const PIECES_KEPT: usize = 64;
/// For an interactor to finish a rejection, on which the solution has just died.
const GRACE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq)]
pub enum Speaker {
    Solution,
    Interactor,
}

/// The last pieces that were written.
pub type Exchange = VecDeque<(Speaker, Vec<u8>)>;

/// How a solution's run went.
pub struct Interaction {
    /// Its output is the interactor's own file, for a checker.
    pub outcome: Outcome,
    /// There is none if the solution failed first.
    pub ruling: Option<Ruling>,
    pub exchange: Exchange,
}

impl JuryProgram {
    pub fn interact(
        &self,
        program: &Program,
        limits: Limits,
        test: &TestData,
    ) -> Result<Interaction> {
        let interactor = self.prepared(test, b"")?;
        // So its wall clock runs out well after the solution's.
        let cpu = self.limits.cpu.max(limits.cpu.saturating_add(Duration::from_secs(2)));
        let own_limits = Limits { cpu, ..self.limits };
        let mut jury = interactor
            .command(own_limits, None)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let mut player = program
            .command(limits, Some(jury.id()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let exchange = Mutex::new(Exchange::new());
        let player_id = player.id();
        let upward = player.stdout.take().zip(jury.stdin.take()).expect("they are piped");
        let downward = jury.stdout.take().zip(player.stdin.take()).expect("they are piped");
        let (sender, ended) = mpsc::channel();

        let (usage, early, late) = thread::scope(|scope| {
            let to_jury = scope.spawn(|| relay(upward, Speaker::Solution, &exchange));
            scope.spawn(|| drop(relay(downward, Speaker::Interactor, &exchange)));
            scope.spawn(move || {
                let usage = monitor::finish(jury);
                if !usage
                    .as_ref()
                    .is_ok_and(|usage| self.convention.verdict(usage) == Ok(Verdict::Accepted))
                {
                    interrupt::stop(player_id);
                }
                sender.send(usage)
            });
            let usage = monitor::finish(player);
            let jurys_input = to_jury.join();
            let has_failed = !usage.as_ref().is_ok_and(|usage| usage.status.success());
            // While its input is open, whatever the interactor decides is no echo of that failure.
            let early = ended.recv_timeout(if has_failed { GRACE } else { Duration::ZERO }).ok();
            drop(jurys_input);
            (usage, early, ended.recv().ok())
        });

        let mut outcome = program.outcome(usage, limits, "")?;
        let is_early = early.is_some();
        let verdict = interactor.outcome(early.or(late).expect("one has come"), own_limits, "")?;
        outcome.stdout = fs::read(interactor.scratch.path().join("output")).unwrap_or_default();
        outcome.has_read_stdin = true;
        self.check_limits(&verdict)?;
        let lacks_input = crash::headline(&verdict.usage.stderr).is_some_and(|line| {
            line.contains("EOFError") || line.contains("NoSuchElementException")
        });
        let ruling = if !is_early && !outcome.usage.status.success() {
            None
        } else if !is_early && lacks_input {
            let message = "the solution ended before the exchange did".into();
            Some(Ruling { role: self.role, verdict: Verdict::WrongAnswer, message })
        } else {
            Some(self.ruling(&verdict, interactor.scratch.path())?)
        };
        Ok(Interaction {
            outcome,
            ruling,
            exchange: exchange.into_inner().expect("no relay panics"),
        })
    }
}

/// Copies until the writer ends, and returns the reader's pipe still open.
fn relay<W: Write>(
    (mut from, mut to): (impl Read, W),
    speaker: Speaker,
    exchange: &Mutex<Exchange>,
) -> W {
    let mut buffer = vec![0; 1 << 16];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        let mut exchange = exchange.lock().expect("no relay panics");
        if exchange.len() == PIECES_KEPT {
            exchange.pop_front();
        }
        exchange.push_back((speaker, buffer[..length].into()));
        drop(exchange);
        // The reader may have ended. That is for the verdict to weigh, and kills no writer.
        let _ = to.write_all(&buffer[..length]);
    }
    to
}
