//! Putting results into words, tables and files.

mod difference;
mod failure;
pub mod feedback;
pub mod spreadsheet;
pub mod table;

pub use failure::{Failure, cause};

use crate::grade::{Grade, Run};
use crate::hand_ins::HandIn;
use crate::model::Note;
use crate::model::show::megabytes;
use crate::run::Io;
use console::style;
use itertools::Itertools;

const MOST_LEFT_OUT_NAMED: usize = 30;

/// All that there is to say of one solution.
#[derive(Default)]
pub struct Assessment {
    pub grade: Grade,
    /// The first.
    pub failure: Option<Failure>,
    /// How each failed input breaks the statement. It is empty if a valid one failed too.
    pub invalid_inputs: Vec<String>,
    /// Those that would hold for other solutions too.
    pub notes: Vec<Note>,
    /// Why this solution's verdict may not hold on a judge.
    pub warnings: Vec<String>,
}

/// One solution of a class.
pub struct Row<'a> {
    pub hand_in: &'a HandIn,
    pub assessment: Assessment,
    /// Whether it got the verdict that it should.
    pub passes: bool,
}

impl Row<'_> {
    /// What goes below the table. A warning says whose it is.
    pub fn notes(&self) -> Vec<Note> {
        let name = &self.hand_in.source.path;
        let warnings = self.assessment.warnings.iter().map(|text| format!("{name}: {text}"));
        self.assessment.notes.iter().cloned().chain(warnings.map(Note::Warning)).collect()
    }
}

/// A verdict's line: the case, how the input and the answer went, and the time and memory used.
pub fn summary(title: &str, run: &Run) -> String {
    let verdict = run.verdict.coloured();
    let milliseconds = run.outcome.usage.cpu.as_secs_f64() * 1000.0;
    let memory = megabytes(run.outcome.usage.memory);
    format!("{verdict:<3} {title:<42} {:<5} {milliseconds:>7.1} ms {memory:>6.1} MB", route(run))
}

/// The line of a case that only the workspace binaries can take.
pub fn skipped(title: &str) -> String {
    format!("{}  {title:<42} skipped: needs the command line", style("--").dim())
}

fn route(run: &Run) -> String {
    if run.io != Io::Either {
        return run.io.name();
    }
    let input = if run.has_used_input_file() { run.task().input_file() } else { "stdin".into() };
    let output =
        if run.output_file().is_some() { run.task().output_file() } else { "stdout".into() };
    format!("{input:>6} > {output:<7}")
}

/// Each note once on a line, and not so many left-out files that they bury the verdicts.
pub fn note_lines(notes: Vec<Note>, is_verbose: bool) -> String {
    let (mut left_out, others): (Vec<_>, Vec<_>) =
        notes.into_iter().unique().partition(|note| matches!(note, Note::LeftOut { .. }));
    if left_out.len() > MOST_LEFT_OUT_NAMED + 1 && !is_verbose {
        let more = left_out.split_off(MOST_LEFT_OUT_NAMED).len();
        left_out.push(Note::Remark(format!("left out {more} more, which --verbose names")));
    }
    let line = |note: &Note| match note {
        Note::LeftOut { name, why } => format!("note: left out {name}: {why}\n"),
        Note::Remark(text) => format!("note: {text}\n"),
        Note::Warning(text) => format!("warning: {text}\n"),
    };
    left_out.iter().chain(&others).map(line).collect()
}
