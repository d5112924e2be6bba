//! One run of a program on one input, and its verdict.

use crate::check::{Exchange, Ruling};
use crate::run::monitor::Limits;
use crate::run::{Io, Outcome, Program, machine};
use crate::show::MEGABYTE;
use crate::task::Task;
use crate::verdict::Verdict;
use anyhow::Result;
use nix::sys::signal::Signal;
use problems::compare::{Comparison, Difference};
use std::borrow::Cow;
use std::os::unix::process::ExitStatusExt;

const PASTED_SPACES: [char; 2] = ['\u{A0}', '\u{3000}'];

/// A program and the terms on which it is judged.
#[derive(Clone, Copy)]
pub struct Contestant<'a> {
    pub task: &'a Task,
    pub program: &'a Program,
    pub limits: Limits,
    /// The rule by which it has more time than the problem gives.
    pub allowance: Option<&'static str>,
}

/// What a program is tried on.
#[derive(Clone)]
pub struct Question<'a> {
    pub input: Vec<u8>,
    pub answer: Option<Cow<'a, [u8]>>,
    pub flags: &'a [String],
}

pub struct Trial<'a> {
    pub contestant: Contestant<'a>,
    pub question: Question<'a>,
    pub comparison: Comparison,
    pub io: Io,
    pub outcome: Outcome,
    pub verdict: Verdict,
    /// Why comparing tokens failed it.
    pub difference: Option<Difference>,
    /// What a checker or an interactor said of it.
    pub ruling: Option<Ruling>,
    pub exchange: Exchange,
}

impl<'a> Contestant<'a> {
    pub fn new(task: &'a Task, program: &'a Program, has_allowance: bool) -> Self {
        let rules = task.rules;
        let allowance = program.runtime.allowance(rules.time_limit).filter(|_| has_allowance);
        let bytes = |megabytes: u32| u64::from(megabytes) * MEGABYTE;
        let limits = Limits {
            cpu: allowance.map_or(rules.time_limit, |(time, _)| time),
            memory: bytes(rules.memory_limit),
            stack: bytes(rules.stack_limit.unwrap_or(rules.memory_limit)),
            output: bytes(task.output_limit),
        };
        Self { task, program, limits, allowance: allowance.map(|(_, rule)| rule) }
    }

    /// An error means that the machine or the jury is at fault.
    pub fn try_on(mut self, question: Question<'a>, io: Io) -> Result<Trial<'a>> {
        let length = question.answer.as_ref().map_or(0, |answer| answer.len() as u64);
        self.limits.output = self.limits.output.max(2 * length);
        let (outcome, ruling, exchange) = match &self.task.interactor {
            Some(interactor) => interactor.converse(self, &question)?,
            None => {
                let outcome =
                    self.program.run(&self.task.name, &question.input, io, self.limits)?;
                (outcome, None, Exchange::default())
            }
        };
        let comparison = self.task.comparison(question.flags)?;
        let (verdict, difference) = (Verdict::NotJudged, None);
        let mut trial = Trial {
            contestant: self,
            question,
            comparison,
            io,
            outcome,
            verdict,
            difference,
            ruling,
            exchange,
        };
        let verdict = trial.judge();
        if !matches!(verdict, Ok(Verdict::Accepted)) {
            machine::check_run(self.program.runtime, &trial.outcome, MEGABYTE + length)?;
        }
        Ok(Trial { verdict: verdict?, ..trial })
    }
}

impl Trial<'_> {
    /// The problem's output file, if files count and the program wrote it.
    pub fn output_file(&self) -> Option<&[u8]> {
        let (task, outcome) = (self.contestant.task, &self.outcome);
        let (_, bytes) = outcome.written.iter().find(|(name, _)| *name == *task.output_file())?;
        // Unless the problem asks for the file, one beside an answer on the streams is a stray.
        let uses_streams =
            (outcome.has_read_stdin || bytes.is_empty()) && !outcome.stdout.trim_ascii().is_empty();
        let is_stray = self.io == Io::Either && !task.rules.wants_files && uses_streams;
        (self.io.has_files() && !is_stray).then_some(bytes)
    }

    /// What counts as the program's answer.
    pub fn actual(&self) -> &[u8] {
        self.output_file().unwrap_or(if self.io == Io::File { b"" } else { &self.outcome.stdout })
    }

    /// Empty if the case has no answer.
    pub fn expected(&self) -> &[u8] {
        self.question.answer.as_deref().unwrap_or_default()
    }

    fn judge(&mut self) -> Result<Verdict> {
        let (Outcome { usage, limits, stdout, .. }, task) = (&self.outcome, self.contestant.task);
        let longest = stdout.len().max(self.actual().len()) as u64;
        let lacks_heap = self.contestant.program.runtime.has_run_out_of_memory(&usage.stderr);
        let rejection = self.ruling.as_ref().filter(|ruling| ruling.verdict != Verdict::Accepted);
        let verdict = match (&task.checker, rejection) {
            _ if self.question.answer.is_none() && !task.has_jury() => Verdict::NotJudged,
            _ if longest > limits.output
                || usage.status.signal() == Some(Signal::SIGXFSZ as i32) =>
            {
                Verdict::OutputLimit
            }
            _ if usage.memory > limits.memory => Verdict::MemoryLimit,
            _ if usage.cpu > limits.cpu || usage.hit_wall_clock_limit => Verdict::TimeLimit,
            (_, Some(ruling)) => ruling.verdict,
            _ if !usage.status.success() => Verdict::RuntimeError,
            (Some(checker), _) => {
                self.ruling.insert(checker.check(&self.question, self.actual())?).verdict
            }
            _ if task.interactor.is_some() => Verdict::Accepted,
            _ => self.compare(),
        };
        let may_be_heap = matches!(verdict, Verdict::RuntimeError | Verdict::WrongAnswer);
        Ok(if lacks_heap && may_be_heap { Verdict::MemoryLimit } else { verdict })
    }

    fn compare(&mut self) -> Verdict {
        // An answer copied from a web page may have odd spaces, which the program cannot know of.
        if let Ok(expected) = str::from_utf8(self.expected())
            && !expected.is_ascii()
            && !String::from_utf8_lossy(self.actual()).contains(PASTED_SPACES)
        {
            self.question.answer = Some(expected.replace(PASTED_SPACES, " ").into_bytes().into());
        }
        self.difference = self.comparison.difference(self.expected(), self.actual());
        match &self.difference {
            None => Verdict::Accepted,
            Some(difference) if difference.is_spacing => Verdict::PresentationError,
            Some(_) => Verdict::WrongAnswer,
        }
    }
}
