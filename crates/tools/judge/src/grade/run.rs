//! One run of a program on one input, and its verdict.

use super::verdict::early_verdict;
use crate::jury::{Exchange, Interaction, Ruling};
use crate::model::{Limits, MEGABYTE, TestData, Verdict};
use crate::run::{Allowance, Io, Outcome, Program, Runtime, machine};
use crate::task::{Kind, Task};
use anyhow::Result;
use compare::{Comparison, Difference};

/// Java's stack in MB, as Kattis and DOMjudge give it, and as DMOJ does.
const JAVA_STACK_ON_PACKAGE: u32 = 64;
const LEAST_JAVA_STACK: u32 = 128;
const PASTED_SPACES: [char; 2] = ['\u{A0}', '\u{3000}'];

/// A program, with the problem and the limits that it is judged on.
#[derive(Clone, Copy)]
pub struct Submission<'a> {
    pub task: &'a Task,
    pub program: &'a Program,
    pub limits: Limits,
    pub allowance: Option<Allowance>,
}

pub struct Run<'a> {
    pub submission: Submission<'a>,
    pub test: TestData<'a>,
    pub comparison: Comparison,
    pub io: Io,
    pub outcome: Outcome,
    pub verdict: Verdict,
    /// Where the output differs from the answer, if comparing tokens has failed the run.
    pub difference: Option<Difference>,
    /// The ruling of the checker or the interactor, if there is one.
    pub ruling: Option<Ruling>,
    pub exchange: Exchange,
}

impl<'a> Submission<'a> {
    pub fn new(task: &'a Task, program: &'a Program) -> Self {
        let rules = task.rules;
        let allowance = program.runtime.allowance(rules.time_limit).filter(|_| task.has_allowances);
        let bytes = |megabytes: u32| u64::from(megabytes) * MEGABYTE;
        let stack = match (program.runtime, task.kind) {
            (Runtime::Java, Kind::Package) => JAVA_STACK_ON_PACKAGE,
            (Runtime::Java, _) => rules.memory_limit.max(LEAST_JAVA_STACK),
            _ => rules.stack_limit.unwrap_or(rules.memory_limit),
        };
        let limits = Limits {
            cpu: allowance.map_or(rules.time_limit, |allowance| allowance.time),
            memory: bytes(rules.memory_limit),
            stack: bytes(stack),
            output: bytes(task.output_limit),
        };
        Self { task, program, limits, allowance }
    }

    /// This submission with just the time that the problem states.
    pub fn without_allowance(self) -> Self {
        let limits = Limits { cpu: self.task.rules.time_limit, ..self.limits };
        Self { limits, allowance: None, ..self }
    }

    /// Runs the program on one case. An error means that the machine, a checker or an interactor is at
    /// fault.
    pub fn run(mut self, test: TestData<'a>, io: Io) -> Result<Run<'a>> {
        let answer_length = test.answer.as_ref().map_or(0, |answer| answer.len() as u64);
        self.limits.output = self.limits.output.max(2 * answer_length);
        let Interaction { outcome, ruling, exchange, sent } = match &self.task.interactor {
            Some(interactor) => interactor.interact(self.program, self.limits, &test)?,
            None => Interaction {
                outcome: self.program.run(&self.task.files, &test.input, io, self.limits)?,
                ruling: None,
                exchange: Exchange::default(),
                sent: 0,
            },
        };
        let mut run = Run {
            submission: self,
            comparison: self.task.comparison(test.flags)?,
            test,
            io,
            outcome,
            verdict: Verdict::NotJudged,
            difference: None,
            ruling,
            exchange,
        };
        let verdict = run.decide(sent);
        if !matches!(verdict, Ok(Verdict::Accepted)) {
            machine::check_run(self.program.runtime, &run.outcome, MEGABYTE + answer_length)?;
        }
        run.verdict = verdict?;
        Ok(run)
    }
}

impl Run<'_> {
    pub fn task(&self) -> &Task {
        self.submission.task
    }

    /// The problem's output file, if files count and the program wrote it.
    pub fn written_file(&self) -> Option<&[u8]> {
        self.outcome.file(&self.task().files.output).filter(|_| self.io.has_files())
    }

    /// The problem's output file, if it is taken for the answer.
    pub fn output_file(&self) -> Option<&[u8]> {
        if self.io == Io::Either && !self.task().rules.wants_files {
            return self.outcome.answer_file(&self.task().files.output);
        }
        self.written_file()
    }

    /// Whether the program has read the input file. On a file system without access times, having
    /// written the output file is the only sign of that.
    pub fn has_used_input_file(&self) -> bool {
        self.outcome.has_read_file || !self.outcome.has_read_stdin && self.output_file().is_some()
    }

    /// What counts as the program's answer.
    pub fn actual(&self) -> &[u8] {
        self.output_file().unwrap_or(if self.io == Io::File { b"" } else { &self.outcome.stdout })
    }

    /// The case's answer. It is empty if the case has none.
    pub fn expected(&self) -> &[u8] {
        self.test.answer.as_deref().unwrap_or_default()
    }

    /// Works out the verdict. `sent` is the number of bytes that the solution wrote to an interactor.
    fn decide(&mut self, sent: u64) -> Result<Verdict> {
        let written = sent.max(self.outcome.stdout.len().max(self.actual().len()) as u64);
        let ruled = self.ruling.as_ref().map(|ruling| ruling.verdict);
        let rejection = ruled.filter(|&verdict| verdict != Verdict::Accepted);
        let verdict =
            match early_verdict(&self.outcome.usage, self.outcome.limits, written, rejection) {
                Some(verdict) => verdict,
                None => self.check_output()?,
            };
        let lacks_heap =
            self.submission.program.runtime.has_run_out_of_memory(&self.outcome.usage.stderr);
        if lacks_heap && matches!(verdict, Verdict::RuntimeError | Verdict::WrongAnswer) {
            return Ok(Verdict::MemoryLimit);
        }
        Ok(verdict)
    }

    fn check_output(&mut self) -> Result<Verdict> {
        let task = self.submission.task;
        if let Some(checker) = &task.checker {
            let ruling = checker.check(&self.test, self.actual())?;
            return Ok(self.ruling.insert(ruling).verdict);
        }
        if task.interactor.is_some() {
            return Ok(Verdict::Accepted);
        }
        if self.test.answer.is_none() {
            return Ok(Verdict::NotJudged);
        }
        // An answer copied from a web page may have odd spaces, which the program cannot know of.
        if let Ok(expected) = str::from_utf8(self.expected())
            && !expected.is_ascii()
            && !String::from_utf8_lossy(self.actual()).contains(PASTED_SPACES)
        {
            self.test.answer = Some(expected.replace(PASTED_SPACES, " ").into_bytes().into());
        }
        self.difference = self.comparison.difference(self.expected(), self.actual());
        Ok(match &self.difference {
            None => Verdict::Accepted,
            Some(difference) if difference.is_spacing => Verdict::PresentationError,
            Some(_) => Verdict::WrongAnswer,
        })
    }
}
