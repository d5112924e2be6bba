//! A class's results as CSV.

use super::Row;
use crate::compile::language_of;
use crate::files::has_ending;
use crate::model::show;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::path::Path;

/// Without it, Excel reads the file in the system's old encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// The cases passed get two columns, because a spreadsheet would take `3/11` for a date.
const HEADER: &str = "solution,verdict,passed,cases,first failure,time (ms),memory (MB),note";
const FORMULA_STARTS: [char; 5] = ['=', '+', '-', '@', ' '];

/// Refuses a file that must not or cannot be written.
pub fn check(csv: &Path) -> Result<()> {
    let real = csv.canonicalize().unwrap_or(csv.into());
    let old = if real.is_file() { checkout::read(csv)? } else { Vec::new() };
    let is_table =
        String::from_utf8_lossy(&old).trim_start_matches(BYTE_ORDER_MARK).starts_with(HEADER);
    let is_named_for_more = language_of(&real).is_some()
        || has_ending(&real, &["xlsx", "xls", "ods"])
        || real.exists() && has_ending(&real, &["in", "out", "ans"]);
    ensure!(
        (old.is_empty() || is_table) && !is_named_for_more,
        "--csv will not write over {}, which is no table of an earlier run; choose a new .csv file",
        show::path(csv)
    );
    let opened = File::options().create(true).append(true).open(csv);
    opened.map(drop).with_context(|| format!("cannot write {}", show::path(csv)))
}

/// The `titles` are those of the cases.
pub fn write(path: &Path, rows: &[Row], titles: &[String]) -> Result<()> {
    // Quotes keep a name whole even where the list separator is a semicolon.
    let mut style = csv::WriterBuilder::new();
    style.quote_style(csv::QuoteStyle::NonNumeric).flexible(true);
    let mut csv = style.from_writer(format!("{BYTE_ORDER_MARK}{HEADER},").into_bytes());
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
            as_text(&row.note(titles.len()), "'"),
        ];
        let code = |case: usize| grade.verdicts.get(case).map_or("", |verdict| verdict.code());
        let each = (0..titles.len()).map(|case| code(case).into());
        csv.write_record(summary.into_iter().chain(each))?;
    }
    fs::write(path, csv.into_inner()?).with_context(|| format!("cannot write {}", show::path(path)))
}

/// A cell that no spreadsheet takes for a formula, a number or a date.
fn as_text(cell: &str, guard: &str) -> String {
    let is_numeric = cell.starts_with(|first: char| first.is_ascii_digit())
        && !cell.contains(|symbol: char| symbol.is_alphabetic() && !"eE".contains(symbol));
    format!("{}{cell}", if is_numeric || cell.starts_with(FORMULA_STARTS) { guard } else { "" })
}
