//! A class's results as CSV.

use super::Row;
use crate::compile::language_of;
use crate::files::has_ending;
use crate::model::{Note, show};
use anyhow::{Result, ensure};
use compare::decimal;
use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// Without it, Excel reads the file in the system's old encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// The cases passed get two columns, because a spreadsheet would take `3/11` for a date.
const HEADER: &str = "solution,verdict,passed,cases,first failure,time (ms),memory (MB),note";
/// The heading of the column that follows `HEADER`. A table of format 1 lacks it.
const STUDENT: &str = "student";
const STUDENT_COLUMN: usize = 8;
/// The columns of time and memory.
const MEASURED_COLUMNS: [usize; 2] = [5, 6];
const FORMULA_STARTS: [char; 5] = ['=', '+', '-', '@', ' '];

/// Refuses a file that must not or cannot be written.
pub fn check(csv: &Path) -> Result<()> {
    if common::is_stream(csv) {
        return common::check_writable(csv);
    }
    let real = common::without_links(csv);
    let has_text = real.is_file() && real.metadata()?.len() > 0;
    let is_named_for_more = language_of(&real).is_some()
        || has_ending(&real, &["xlsx", "xls", "ods"])
        || real.exists() && has_ending(&real, &["in", "out", "ans"]);
    ensure!(
        common::may_replace(csv, || !has_text || is_table(csv)) && !is_named_for_more,
        "--csv will not write over {}, which is no table of an earlier run; choose a new .csv file",
        show::path(csv)
    );
    common::check_writable(csv)
}

/// Whether this is a table of an earlier run, perhaps with a teacher's additions.
pub fn is_table(file: &Path) -> bool {
    let mut start = Vec::new();
    let length = (BYTE_ORDER_MARK.len() + HEADER.len()) as u64;
    let was_read = file.is_file()
        && File::open(file).and_then(|file| file.take(length).read_to_end(&mut start)).is_ok();
    was_read
        && String::from_utf8_lossy(&start).trim_start_matches(BYTE_ORDER_MARK).starts_with(HEADER)
}

/// Writes the table. If the old one has any cell that the new one lacks, it is kept as a copy, and the
/// returned note names that. The `titles` are those of the cases.
pub fn write(path: &Path, rows: &[Row], titles: &[String]) -> Result<Option<Note>> {
    let table = table(rows, titles)?;
    let old =
        if path.is_file() && !common::is_stream(path) { common::read(path)? } else { Vec::new() };
    let mut note = None;
    if !says_all_of(&table, &old) {
        let names = (1..).map(|number| path.with_extension(format!("old-{number}.csv")));
        let copy = common::write_new(names, &old, Some(path))?;
        note = Some(Note::Warning(format!(
            "{} had cells that the new table lacks, so the old one is kept as {}",
            show::path(path),
            show::path(&copy)
        )));
    }
    common::write_atomically(path, &table)?;
    Ok(note)
}

fn says_all_of(new: &[u8], old: &[u8]) -> bool {
    let has_student = String::from_utf8_lossy(old).contains(&format!("{HEADER},{STUDENT},"));
    let added_column = (!has_student).then_some(STUDENT_COLUMN);
    lasting_rows(old, None).is_subset(&lasting_rows(new, added_column))
}

/// Parses a table's rows, without the time, the memory and the column `left_out`.
fn lasting_rows(table: &[u8], left_out: Option<usize>) -> HashSet<Vec<Vec<u8>>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(table);
    let lasting = |row: csv::ByteRecord| {
        let is_measured = |&(column, cell): &(usize, &[u8])| {
            MEASURED_COLUMNS.contains(&column) && decimal(cell).is_some()
        };
        row.iter()
            .enumerate()
            .filter(|cell| !is_measured(cell) && Some(cell.0) != left_out)
            .map(|(_, cell)| cell.into())
            .collect()
    };
    reader.byte_records().map(|row| lasting(row.expect("it is in memory"))).collect()
}

fn table(rows: &[Row], titles: &[String]) -> Result<Vec<u8>> {
    // Quotes keep a name whole even where the list separator is a semicolon.
    let mut style = csv::WriterBuilder::new();
    style.quote_style(csv::QuoteStyle::NonNumeric).flexible(true);
    let mut csv = style.from_writer(format!("{BYTE_ORDER_MARK}{HEADER},{STUDENT},").into_bytes());
    csv.write_record(titles.iter().map(|title| as_text(title, "'")))?;
    for row in rows {
        let grade = &row.assessment.grade;
        let name = show::text(row.hand_in.source.path.name.as_os_str().as_encoded_bytes());
        let summary = [
            as_text(&name, "./"),
            grade.verdict().code().into(),
            grade.passed().to_string(),
            titles.len().to_string(),
            as_text(&row.first_failure(), "'"),
            row.milliseconds(),
            row.megabytes(),
            as_text(&row.note(), "'"),
            as_text(&show::text(row.hand_in.student.as_bytes()), "'"),
        ];
        let each = grade.verdicts.iter().map(|verdict| verdict.code().into());
        csv.write_record(summary.into_iter().chain(each))?;
    }
    Ok(csv.into_inner()?)
}

/// A cell that no spreadsheet takes for a formula, a number or a date.
fn as_text(cell: &str, guard: &str) -> String {
    let is_numeric = cell.starts_with(|first: char| first.is_ascii_digit())
        && !cell.contains(|symbol: char| symbol.is_alphabetic() && !"eE".contains(symbol));
    format!("{}{cell}", if is_numeric || cell.starts_with(FORMULA_STARTS) { guard } else { "" })
}
