//! The verdicts.

use console::{StyledObject, style};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    /// The case has no answer, or something other than the program is at fault.
    NotJudged,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        let (code, _) = self.words();
        code
    }

    pub fn meaning(self) -> &'static str {
        let (_, meaning) = self.words();
        meaning
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("AC", "accepted"),
            Self::WrongAnswer => ("WA", "wrong answer"),
            Self::PresentationError => ("PE", "presentation error"),
            Self::RuntimeError => ("RE", "run-time error"),
            Self::TimeLimit => ("TLE", "time limit exceeded"),
            Self::MemoryLimit => ("MLE", "memory limit exceeded"),
            Self::OutputLimit => ("OLE", "output limit exceeded"),
            Self::CompileError => ("CE", "compile error"),
            Self::NotJudged => ("??", "not judged"),
        }
    }

    pub fn coloured(self) -> StyledObject<&'static str> {
        match self {
            Self::Accepted => style(self.code()).green(),
            Self::PresentationError => style(self.code()).yellow(),
            Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit => style(self.code()).magenta(),
            _ => style(self.code()).red(),
        }
    }
}
