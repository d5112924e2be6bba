//! A class's results on the screen.

use super::{Assessment, Row};
use crate::model::show::megabytes;
use console::Alignment::{self, Left, Right};
use console::{measure_text_width, pad_str};
use itertools::Itertools;

const COLUMNS: [(&str, Alignment); 7] = [
    ("solution", Left),
    ("verdict", Left),
    ("passed", Right),
    ("first failure", Left),
    ("ms", Right),
    ("MB", Right),
    ("note", Left),
];

impl Row<'_> {
    pub fn first_failure(&self) -> String {
        self.assessment.failure.as_ref().map(|failure| failure.title.clone()).unwrap_or_default()
    }

    pub fn milliseconds(&self) -> String {
        self.assessment.grade.peak.map(|peak| peak.time.as_millis().to_string()).unwrap_or_default()
    }

    pub fn megabytes(&self) -> String {
        let peak = self.assessment.grade.peak;
        peak.map(|peak| format!("{:.1}", megabytes(peak.memory))).unwrap_or_default()
    }

    /// Its last cell, out of so many cases.
    pub fn note(&self, cases: usize) -> String {
        let Assessment { grade, failure, invalid_inputs, .. } = &self.assessment;
        let mut notes = Vec::new();
        let wanted = self.hand_in.filing.wanted;
        if !wanted.is_empty() && self.passes {
            notes.push("fails as it should".into());
        } else if !wanted.is_empty() {
            notes.push(format!(
                "should get {}",
                wanted.iter().map(|verdict| verdict.code()).join(" or ")
            ));
        }
        notes.extend(failure.iter().map(|failure| failure.brief.clone()));
        if !invalid_inputs.is_empty() {
            notes.push("the input breaks the statement".into());
        }
        if grade.verdicts.len() < cases {
            notes.push(format!("{} cases not run", cases - grade.verdicts.len()));
        }
        notes.join("; ")
    }
}

pub fn for_screen(rows: &[Row], cases: usize) -> String {
    let mut lines = vec![COLUMNS.map(|(heading, _)| heading.to_owned())];
    for row in rows {
        let grade = &row.assessment.grade;
        lines.push([
            row.hand_in.source.path.to_string(),
            grade.verdict().coloured().to_string(),
            format!("{}/{cases}", grade.passed()),
            row.first_failure(),
            row.milliseconds(),
            row.megabytes(),
            row.note(cases),
        ]);
    }
    for (column, (_, side)) in COLUMNS.into_iter().enumerate() {
        let width = lines.iter().map(|line| measure_text_width(&line[column])).max().unwrap_or(0);
        for line in &mut lines {
            line[column] = pad_str(&line[column], width, side, None).into();
        }
    }
    lines.iter().map(|line| line.join("  ").trim_end().to_owned()).join("\n")
}
