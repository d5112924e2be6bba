//! Putting results into words, tables and files.

mod difference;
mod failure;
pub mod feedback;
mod secret;
pub mod split;
pub mod spreadsheet;
pub mod table;
mod totals;

pub use failure::{Failure, cause, input_lines, standard_error};
pub use secret::redacted;
pub use totals::Totals;

use crate::grade::{Grade, Run};
use crate::hand_ins::{HandIn, Standing};
use crate::model::Note;
use crate::model::show::{self, megabytes};
use crate::run::Io;
use console::style;
use itertools::Itertools;
use std::path::PathBuf;

const MOST_LEFT_OUT_NAMED: usize = 30;

/// One solution's grade, with everything that the report says about it.
#[derive(Default)]
pub struct Assessment {
    pub grade: Grade,
    /// The first failure.
    pub failure: Option<Failure>,
    /// How each failed input breaks the statement. It is empty if a valid one failed too.
    pub invalid_inputs: Vec<String>,
    /// The notes that would hold for other solutions too.
    pub notes: Vec<Note>,
    /// Why this solution's verdict may not hold on a judge.
    pub warnings: Vec<String>,
    /// The file that ran, of several.
    pub main_file: Option<PathBuf>,
    /// How the program was started, if not in the usual way.
    pub launch: Option<String>,
    /// For a `??`, the file whose naming with `--main` would settle it.
    pub settled_by: Option<PathBuf>,
    /// The other files that could be the program.
    pub unjudged_files: Vec<PathBuf>,
}

impl Assessment {
    fn unjudged_in_words(&self) -> Option<String> {
        let names = self.unjudged_files.iter().map(|file| show::path(file)).join(", ");
        match self.unjudged_files.len() {
            0 => None,
            1 => Some(format!("{names} was not judged")),
            _ => Some(format!("{names} were not judged")),
        }
    }
}

/// One solution of a class.
pub struct Row<'a> {
    pub hand_in: &'a HandIn,
    pub assessment: Assessment,
    pub standing: Standing,
}

impl Row<'_> {
    /// Returns this row's notes for below the table. Each warning names the row.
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

/// Describes how far an input has shrunk, in words that follow the number of its run.
pub fn shrinking(first: &[u8], last: &[u8], tries: usize) -> String {
    let tries = counted(tries, "try", "tries");
    if first == last {
        return format!(", with nothing smaller found in {tries}");
    }
    let size = |input: &[u8]| {
        let lines = counted(input.split_inclusive(|&byte| byte == b'\n').count(), "line", "lines");
        format!("{} in {lines}", counted(input.len(), "byte", "bytes"))
    };
    format!(", shrunk to {} from {}, in {tries}", size(last), size(first))
}

fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// The line of a case that only the workspace binaries can take.
pub fn skipped(title: &str) -> String {
    format!("{}  {title:<42} skipped: needs the command line", style("--").dim())
}

fn route(run: &Run) -> String {
    if run.io != Io::Either {
        return run.io.name();
    }
    let input =
        if run.has_used_input_file() { run.task().files.input.clone() } else { "stdin".into() };
    let output =
        if run.output_file().is_some() { run.task().files.output.clone() } else { "stdout".into() };
    format!("{input:>6} > {output:<7}")
}

/// Formats the notes, one to a line and without repeats. A long list of left-out files is cut short,
/// and the warnings come last, next to the totals.
pub fn note_lines(notes: Vec<Note>, is_verbose: bool) -> String {
    let mut left_out = Vec::new();
    let mut remarks = String::new();
    let mut warnings = String::new();
    for note in notes.into_iter().unique() {
        match note {
            Note::LeftOut { name, why } => left_out.push(format!("note: left out {name}: {why}\n")),
            Note::Remark(text) => remarks += &format!("note: {text}\n"),
            Note::Warning(text) => {
                warnings += &format!("{} {text}\n", style("warning:").yellow().bold());
            }
        }
    }
    if left_out.len() > MOST_LEFT_OUT_NAMED + 1 && !is_verbose {
        let more = left_out.split_off(MOST_LEFT_OUT_NAMED).len();
        left_out.push(format!("note: left out {more} more, which --verbose names\n"));
    }
    left_out.concat() + &remarks + &warnings
}
