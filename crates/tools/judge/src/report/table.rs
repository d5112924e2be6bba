//! A class's results: on the screen, and for a spreadsheet.

use crate::show::{self, megabytes};
use crate::trial::Verdict;
use anyhow::Result;
use console::{Alignment, measure_text_width, pad_str};
use itertools::Itertools;
use std::path::PathBuf;
use std::time::Duration;

/// Without it, Excel reads the file in the system's old encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
const FORMULA_STARTS: [char; 5] = ['=', '+', '-', '@', ' '];

/// One solution.
pub struct Row {
    pub solution: PathBuf,
    /// That of the first case that failed.
    pub verdict: Verdict,
    pub passed: usize,
    pub cases: usize,
    pub first_failure: String,
    /// The most time and memory, if any case ran.
    pub peak: Option<(Duration, u64)>,
    pub note: String,
}

impl Row {
    fn time_and_memory(&self) -> [String; 2] {
        let cells = |(time, memory): (Duration, u64)| {
            [time.as_millis().to_string(), format!("{:.1}", megabytes(memory))]
        };
        self.peak.map(cells).unwrap_or_default()
    }
}

pub fn for_screen(rows: &[Row]) -> String {
    use Alignment::{Left, Right};
    let header =
        ["solution", "verdict", "passed", "first failure", "ms", "MB", "note"].map(String::from);
    let cells = rows.iter().map(|row| {
        let ([time, memory], passed) =
            (row.time_and_memory(), format!("{}/{}", row.passed, row.cases));
        [
            show::path(&row.solution),
            row.verdict.coloured().to_string(),
            passed,
            row.first_failure.clone(),
            time,
            memory,
            row.note.clone(),
        ]
    });
    let lines = [header].into_iter().chain(cells).collect_vec();
    let width = |column: usize| {
        lines.iter().map(|line| measure_text_width(&line[column])).max().unwrap_or(0)
    };
    let columns = [Left, Left, Right, Left, Right, Right, Left]
        .into_iter()
        .enumerate()
        .map(|(column, side)| (width(column), side))
        .collect_vec();
    let lay_out = |line: &[String; 7]| {
        line.iter()
            .zip(&columns)
            .map(|(cell, &(width, side))| pad_str(cell, width, side, None))
            .join("  ")
    };
    lines.iter().map(|line| lay_out(line).trim_end().to_string()).join("\n")
}

/// The cases passed get two columns, because a spreadsheet would take `3/11` for a date.
pub fn as_csv(rows: &[Row]) -> Result<Vec<u8>> {
    // Quotes keep a name whole even where the list separator is a semicolon.
    let mut csv =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    let as_text = |cell: &str, guard: &str| {
        format!("{}{cell}", if cell.starts_with(FORMULA_STARTS) { guard } else { "" })
    };
    for row in rows {
        let [time, memory] = row.time_and_memory();
        let solution = as_text(&show::text(row.solution.as_os_str().as_encoded_bytes()), "./");
        let (passed, cases) = (row.passed.to_string(), row.cases.to_string());
        csv.write_record([
            solution,
            row.verdict.code().into(),
            passed,
            cases,
            as_text(&row.first_failure, "'"),
            time,
            memory,
            as_text(&row.note, "'"),
        ])?;
    }
    let header = format!(
        "{BYTE_ORDER_MARK}solution,verdict,passed,cases,first failure,time (ms),memory (MB),note\n"
    );
    Ok([header.into_bytes(), csv.into_inner()?].concat())
}
