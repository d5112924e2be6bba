//! A class's results on the screen.

use super::{Assessment, Row};
use crate::hand_ins::Standing;
use crate::model::show::{self, megabytes};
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

    /// The row's last cell.
    pub fn note(&self) -> String {
        let Assessment { failure, invalid_inputs, main_file, launch, .. } = &self.assessment;
        let mut notes = Vec::from_iter(self.standing_in_words());
        notes.extend(main_file.iter().map(|file| format!("ran {}", show::path(file))));
        notes.extend(launch.iter().map(|how| format!("started {how}")));
        notes.extend(self.assessment.unjudged_in_words());
        notes.extend(failure.iter().map(|failure| failure.brief.clone()));
        if !invalid_inputs.is_empty() {
            notes.push("the input breaks the statement".into());
        }
        notes.join("; ")
    }

    /// For a package's submission that may or must fail, says whether it has done as it should.
    fn standing_in_words(&self) -> Option<String> {
        let expectation = self.hand_in.expectation;
        if expectation.is_accepted() {
            return None;
        }
        let wanted = expectation.wanted.iter().map(|verdict| verdict.code()).join(" or ");
        match self.standing {
            Standing::Passes if wanted.is_empty() => Some("may fail".into()),
            Standing::Passes => Some("fails as it should".into()),
            Standing::LacksWanted => Some(format!("should get {wanted}")),
            Standing::HasForbidden(verdict) => Some(format!("must not get {}", verdict.code())),
            Standing::Unknown => None,
        }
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
            row.note(),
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
