//! What a problem's folder provides.

use crate::check::{self, Bound, Validator, Violation};
use crate::model::{Model, Record};
use crate::tokens::Refusal;
use anyhow::{Context, Result, ensure};
use common::fixtures::{self, Fixture, Scope};
use compare::Spacing;
use fastrand::Rng;
use shrink::Step;
use std::path::PathBuf;
use std::time::Duration;

const SEED: u64 = 2017;

/// Takes the whole input and gives the exact bytes of the answer. It is written for clarity alone,
/// and shares no code with the real solver.
pub type NaiveSolver = fn(&[u8]) -> Result<Vec<u8>, Refusal>;

/// One problem. Its folder also holds `statement.md` and `solutions/`.
pub struct Problem {
    /// The name of its folder, its solver crate and its fixtures.
    pub name: &'static str,
    /// How its home judge runs a solution.
    pub rules: Rules,
    /// Where its submissions go. [`Home::NONE`] will do.
    pub home: Home,
    /// The statement's bounds. `{NAME}` in `statement.md` stands for the one of that name.
    pub bounds: &'static [Bound],
    /// The source of the right answers.
    pub naive: NaiveSolver,
    /// Holds an input to the statement.
    pub validator: Validator,
    /// Lays a model out as the statement says.
    pub text: fn(&[Record]) -> Vec<u8>,
    /// A case full of ties, whose size grows with `scale`. It keeps to the statement unless it may
    /// go `beyond` it.
    pub random: fn(rng: &mut Rng, scale: i64, beyond: bool) -> Model,
    /// Cases that reach the statement's bounds, for both the judge and the stress test.
    pub extremes: &'static [Extreme],
    /// The ways to make a failing case simpler, the boldest first.
    pub shrinking: &'static [Step<Record>],
    /// The benchmark's inputs, if any.
    pub benchmarks: &'static [Benchmark],
}

/// What is known of a problem's home judge and of its statement's gaps.
pub struct Home {
    /// The most bytes that it takes as a source file.
    pub source_limit: Option<usize>,
    /// The most bytes that our Rust submission may have, with each line end counted as two.
    pub bundle_limit: Option<usize>,
    /// Whether our solver takes numbers of more than eight digits, which need a kernel of their own.
    pub has_long_numbers: bool,
    /// Completes "submit it to ..." for the Rust file.
    pub rust_goes_to: Option<&'static str>,
    /// The judge to which the C file is submitted.
    pub c_goes_to: Option<&'static str>,
    /// Notes on a wrong answer, for what the statement alone could not have told its author.
    pub hints: fn(&Mismatch) -> Vec<String>,
    /// A warning about an accepted output that the home judge might yet refuse.
    pub caution: fn(output: &[u8]) -> Option<&'static str>,
}

impl Home {
    /// The home of a problem that has no known judge.
    pub const NONE: Self = Self {
        source_limit: None,
        bundle_limit: None,
        has_long_numbers: false,
        rust_goes_to: None,
        c_goes_to: None,
        hints: |_| Vec::new(),
        caution: |_| None,
    };
}

/// How a judge runs a solution.
#[derive(Clone, Copy)]
pub struct Rules {
    /// The limit on CPU time.
    pub time_limit: Duration,
    /// The memory limit, in MB.
    pub memory_limit: u32,
    /// The stack's limit in MB, if it may not grow to the memory limit.
    pub stack_limit: Option<u32>,
    /// The spacing that the judge ignores in an output.
    pub spacing: Spacing,
    /// Whether it uses `NAME.in` and `NAME.out` in place of the standard streams.
    pub wants_files: bool,
    /// The macros that it defines besides `ONLINE_JUDGE`.
    pub macros: &'static [&'static str],
}

impl Rules {
    /// The rules for a problem of which nothing is known.
    pub const USUAL: Self = Self {
        time_limit: Duration::from_secs(2),
        memory_limit: 256,
        stack_limit: None,
        spacing: Spacing::Tokens,
        wants_files: false,
        macros: &[],
    };
}

/// The name and the generator of a case at the statement's bounds.
pub type Extreme = (&'static str, fn(&mut Rng) -> Model);

/// The name, the role and the generator of one input of the benchmark.
pub type Benchmark = (&'static str, Role, fn(&mut Rng) -> Vec<u8>);

/// What an input is to the benchmark.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Done in milliseconds, so it needs many rounds.
    Small,
    /// The standard large input: it is charted, and also sent through a pipe.
    Large,
    /// The large input on which the solver has its smallest lead. It is charted too.
    Hard,
    /// An input of any other size or shape.
    Other,
}

/// A wrong answer.
pub struct Mismatch<'a> {
    /// The whole input.
    pub input: &'a [u8],
    /// The first line that differs, from 0.
    pub line: usize,
    /// The program's token there.
    pub actual: &'a [u8],
}

impl Problem {
    /// The problem's own folder.
    pub fn folder(&self) -> PathBuf {
        common::root().join("crates/tools/problems/src").join(self.name)
    }

    /// Whether it has a port to C.
    pub fn has_port(&self) -> bool {
        crate::solutions::accepted(self, "port.c").exists()
    }

    /// The folder of its fixtures.
    pub fn fixtures(&self) -> PathBuf {
        common::root().join("fixtures").join(self.name)
    }

    /// The fixtures that the statement allows, by name.
    pub fn stored_cases(&self) -> Result<Vec<Case>> {
        let folder = self.fixtures();
        let mut cases = Vec::new();
        for fixture in fixtures::find(&folder, &common::walk(&folder)?.files) {
            let Fixture { name, scope: Scope::Statement, input, answers } = fixture else {
                continue;
            };
            let answer = answers.first().with_context(|| format!("{input:?} has no answer"))?;
            cases.push(Case { name, input: common::read(&input)?, answer: common::read(answer)? });
        }
        cases.sort_by(|one, other| one.name.cmp(&other.name));
        ensure!(cases.iter().any(Case::is_sample), "{} has no fixture named sample", self.name);
        Ok(cases)
    }

    /// The extremes, the same in every run.
    pub fn generated_cases(&self) -> impl Iterator<Item = Case> {
        self.extremes.iter().map(|&(name, generate)| {
            let input = (self.text)(&generate(&mut Rng::with_seed(SEED)));
            let answer = (self.naive)(&input).expect("the naive solver takes a generated input");
            Case { name: name.into(), input, answer }
        })
    }

    /// How an input breaks the statement.
    pub fn violations(&self, input: &[u8]) -> Vec<Violation> {
        check::violations(self.validator, input)
    }

    /// The statement in Markdown, with its bounds filled in.
    pub fn statement(&self) -> Result<String> {
        let mut text = common::read_text(&self.folder().join("statement.md"))?;
        for bound in self.bounds {
            text = text.replace(
                &format!("{{{}}}", bound.name),
                &format!("{} to {}", bound.least, bound.most),
            );
        }
        Ok(text)
    }
}

/// An input and its answer.
#[allow(missing_docs)]
pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

impl Case {
    /// Whether it comes from the statement.
    pub fn is_sample(&self) -> bool {
        self.name.starts_with("sample")
    }
}
