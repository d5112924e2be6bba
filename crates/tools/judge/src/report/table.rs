//! A class's results on the screen.

use crate::grade::Grade;
use crate::hand_ins::HandIn;
use crate::show::{self, megabytes};
use crate::verdict::Verdict;
use console::{Alignment, measure_text_width, pad_str};
use itertools::Itertools;

pub struct Row<'a> {
    pub hand_in: &'a HandIn,
    pub grade: Grade,
}

impl Row<'_> {
    /// Whether it got the verdict that it should.
    pub fn passes(&self) -> bool {
        match self.hand_in.wanted {
            [] => self.grade.verdict() == Verdict::Accepted,
            wanted => self.grade.verdicts.iter().any(|verdict| wanted.contains(verdict)),
        }
    }

    /// Its verdict, first failure, time, memory and note, out of so many cases.
    pub fn cells(&self, cases: usize) -> [String; 5] {
        let (grade, failure) = (&self.grade, self.grade.failure.as_ref());
        let wanted = self.hand_in.wanted.iter().map(|verdict| verdict.code()).join(" or ");
        let notes = [
            (!wanted.is_empty()).then(|| {
                if self.passes() {
                    "fails as it should".into()
                } else {
                    format!("should get {wanted}")
                }
            }),
            failure.map(|failure| failure.brief.clone()),
            (!grade.excuses.is_empty()).then(|| "the input breaks the statement".into()),
            (grade.verdicts.len() < cases)
                .then(|| format!("{} cases not run", cases - grade.verdicts.len())),
        ];
        let peak = grade.peak.map(|(time, memory)| {
            (time.as_millis().to_string(), format!("{:.1}", megabytes(memory)))
        });
        let (title, (time, memory)) =
            (failure.map(|failure| failure.title.clone()), peak.unwrap_or_default());
        [
            grade.verdict().code().into(),
            title.unwrap_or_default(),
            time,
            memory,
            notes.into_iter().flatten().join("; "),
        ]
    }
}

pub fn for_screen(rows: &[Row], cases: usize) -> String {
    use Alignment::{Left, Right};
    let header =
        ["solution", "verdict", "passed", "first failure", "ms", "MB", "note"].map(String::from);
    let cells = rows.iter().map(|row| {
        let [_, first_failure, time, memory, note] = row.cells(cases);
        let (name, verdict) =
            (show::path(&row.hand_in.source.path), row.grade.verdict().coloured());
        [
            name,
            verdict.to_string(),
            format!("{}/{cases}", row.grade.passed()),
            first_failure,
            time,
            memory,
            note,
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
