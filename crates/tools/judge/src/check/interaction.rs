//! A solution and an interactor, each reading what the other writes.
//!
//! The judge passes the bytes on, so it knows what was said and decides when a pipe closes.

use super::{Juror, Ruling};
use crate::report::crash;
use crate::run::{Outcome, interrupt, monitor};
use crate::trial::{Contestant, Question};
use crate::verdict::Verdict;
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

/// The last pieces that were written, each with whether the solution wrote it.
pub type Exchange = VecDeque<(bool, Vec<u8>)>;

impl Juror {
    /// There is no ruling if the solution failed first. The outcome's output is the interactor's
    /// own file, for a checker.
    pub fn converse(
        &self,
        Contestant { program, limits, .. }: Contestant,
        question: &Question,
    ) -> Result<(Outcome, Option<Ruling>, Exchange)> {
        let juror = self.prepared(question, b"")?;
        // So its wall clock runs out well after the solution's.
        let cpu = self.limits.cpu.max(limits.cpu.saturating_add(Duration::from_secs(2)));
        let own_limits = monitor::Limits { cpu, ..self.limits };
        let mut jury =
            juror.command(own_limits, None).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let mut player = program
            .command(limits, Some(jury.id()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (exchange, player_id) = (Mutex::new(Exchange::new()), player.id());
        let upward = player.stdout.take().zip(jury.stdin.take()).expect("they are piped");
        let downward = jury.stdout.take().zip(player.stdin.take()).expect("they are piped");
        let (sender, ended) = mpsc::channel();

        let (usage, early, late) = thread::scope(|scope| {
            let to_jury = scope.spawn(|| relay(upward, true, &exchange));
            scope.spawn(|| drop(relay(downward, false, &exchange)));
            scope.spawn(move || {
                let usage = monitor::finish(jury);
                if !usage.as_ref().is_ok_and(|usage| self.verdict(usage) == Some(Verdict::Accepted))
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

        let (mut outcome, is_early) = (program.outcome(usage, limits, "")?, early.is_some());
        let verdict = juror.outcome(early.or(late).expect("one has come"), own_limits, "")?;
        outcome.stdout = fs::read(juror.scratch.path().join("output")).unwrap_or_default();
        outcome.has_read_stdin = true;
        self.check_limits(&verdict)?;
        let lacks_input = crash::headline(&verdict.usage.stderr).is_some_and(|line| {
            line.contains("EOFError") || line.contains("NoSuchElementException")
        });
        let ruling = match () {
            _ if !is_early && !outcome.usage.status.success() => None,
            _ if !is_early && lacks_input => {
                let message = "the solution ended before the exchange did".into();
                Some(Ruling { role: self.role, verdict: Verdict::WrongAnswer, message })
            }
            _ => Some(self.ruling(&verdict, juror.scratch.path())?),
        };
        Ok((outcome, ruling, exchange.into_inner().expect("no relay panics")))
    }
}

/// Copies until the writer ends, and returns the reader's pipe still open.
fn relay<W: Write>(
    (mut from, mut to): (impl Read, W),
    is_solution: bool,
    exchange: &Mutex<Exchange>,
) -> W {
    let mut buffer = vec![0; 1 << 16];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        let mut exchange = exchange.lock().expect("no relay panics");
        if exchange.len() == PIECES_KEPT {
            exchange.pop_front();
        }
        exchange.push_back((is_solution, buffer[..length].into()));
        drop(exchange);
        // The reader may have ended. That is for the verdict to weigh, and kills no writer.
        let _ = to.write_all(&buffer[..length]);
    }
    to
}
