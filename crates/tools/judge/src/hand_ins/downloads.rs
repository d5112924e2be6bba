//! A course site gives each file of a student its own entry, with the student in its name.

use itertools::Itertools;
use regex_lite::{Captures, Regex};
use std::ffi::OsStr;
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    Moodle,
    Canvas,
    Blackboard,
    Brightspace,
}

/// How a site names the entries of a download.
struct Form {
    site: Site,
    /// Its groups are `row`, the `file` as the student called it, and perhaps the `attempt`.
    pattern: &'static str,
    /// What is the same for a student in every download.
    student: &'static str,
}

/// An id of Canvas has at least three digits, so that `lab_1_2_ann.py` is not taken for its work.
const FORMS: [Form; 5] = [
    Form {
        site: Site::Moodle,
        pattern: r"(?<row>(?<name>.*?)_assignsubmission_[^_]*_?)(?<file>.*)",
        student: "${name}",
    },
    Form {
        site: Site::Canvas,
        pattern: r"(?<row>(?:LATE_)?anon_(?<alias>[[:alnum:]]{5}))_\d{3,}_(?<file>.*\..*)",
        student: "anon_${alias}",
    },
    Form {
        site: Site::Canvas,
        pattern: r"(?<row>(?<name>[^_]*)_(?:LATE_)?(?<user>\d{3,}))_(?<upload>\d{3,})_(?<file>.*\..*)",
        student: "${name}_${user}",
    },
    Form {
        site: Site::Blackboard,
        pattern: r"(?<row>(?<name>.*)_attempt_(?<attempt>\d{4}(?:-\d\d){5}))(?:_(?<file>.*)|\.txt)",
        student: "${name}",
    },
    Form {
        site: Site::Brightspace,
        pattern: r"(?<row>(?<user>\d+)-\d+ - (?<name>.+?) - (?<attempt>.*?\d{4}.*?))(?: - (?<file>.+))?",
        student: "${name}_${user}",
    },
];

static PATTERNS: LazyLock<[Regex; FORMS.len()]> = LazyLock::new(|| {
    FORMS.map(|form| Regex::new(&format!("^{}$", form.pattern)).expect("it is a pattern"))
});

/// What an entry's name says.
pub struct Delivery<'a> {
    pub site: Site,
    /// What the student's row is called.
    pub row: &'a str,
    pub student: String,
    /// It tells apart the rows of one student. It is empty if the site keeps only the last.
    pub attempt: &'a str,
    /// What the student called the file. It is empty for a folder or a receipt.
    pub file: &'a str,
}

/// What each name of a download says, if it has one of the forms.
pub fn deliveries<'a>(names: &[&'a OsStr]) -> Vec<Option<Delivery<'a>>> {
    let mut matches = names.iter().map(|name| read(name)).collect_vec();
    let has_upload = |parts: &Captures| parts.name("upload").is_some();
    let uploads =
        matches.iter().flatten().map(|(_, parts)| parts).filter(|parts| has_upload(parts));
    if !are_canvas_uploads(&uploads.collect_vec()) {
        for found in &mut matches {
            found.take_if(|(_, parts)| has_upload(parts));
        }
    }
    let delivery = |(form, parts): (&Form, Captures<'a>)| {
        let mut student = String::new();
        parts.expand(form.student, &mut student);
        Delivery {
            site: form.site,
            row: group(&parts, "row"),
            student,
            attempt: group(&parts, "attempt"),
            file: group(&parts, "file"),
        }
    };
    let mut deliveries = matches.into_iter().map(|found| found.map(delivery)).collect_vec();
    drop_titles(
        deliveries.iter_mut().flatten().filter(|one| one.site == Site::Blackboard).collect(),
    );
    deliveries
}

/// Whether a name is of one student's entry, whatever lies beside it.
pub fn is_delivery(name: &OsStr) -> bool {
    deliveries(&[name])[0].is_some()
}

/// A file's name without the number that Canvas adds to a name which the student has used before.
pub fn without_canvas_number(file: &str) -> Option<String> {
    let (stem, ending) = file.rsplit_once('.')?;
    let (original, number) = stem.rsplit_once('-')?;
    number.parse::<u8>().ok()?;
    Some(format!("{original}.{ending}"))
}

fn read(name: &OsStr) -> Option<(&'static Form, Captures<'_>)> {
    let name = name.to_str()?;
    FORMS.iter().zip(&*PATTERNS).find_map(|(form, pattern)| Some((form, pattern.captures(name)?)))
}

fn group<'a>(parts: &Captures<'a>, name: &str) -> &'a str {
    parts.name(name).map_or("", |part| part.as_str())
}

/// A class's own scheme, such as `cs_101_2024_ann.py`, repeats what Canvas never would. The members
/// of a group do share their uploads.
fn are_canvas_uploads(uploads: &[&Captures]) -> bool {
    let pairs =
        |other| uploads.iter().map(move |parts| (group(parts, "user"), group(parts, other)));
    pairs("upload").all_unique()
        && pairs("name").unique().map(|(user, _)| user).all_unique()
        && !pairs("name").map(|(_, name)| name).all_equal()
}

/// Blackboard puts the assignment's title before each user. Either may hold a `_`, so the title is
/// what all the names share.
fn drop_titles(mut deliveries: Vec<&mut Delivery>) {
    let Some(first) = deliveries.first().map(|first| first.student.clone()) else { return };
    let mut titles = first.rmatch_indices('_').map(|(end, _)| &first[..=end]);
    let shared = titles.find(|title| deliveries.iter().all(|one| one.student.starts_with(title)));
    for delivery in &mut deliveries {
        delivery.student.drain(..shared.map_or(0, str::len));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each name as `row|student|file`, or as `-` if it is in no form.
    fn read(names: &[&str]) -> Vec<String> {
        let words = |found: Option<Delivery>| {
            found.map_or("-".into(), |one| format!("{}|{}|{}", one.row, one.student, one.file))
        };
        deliveries(&names.iter().map(OsStr::new).collect_vec()).into_iter().map(words).collect()
    }

    #[test]
    fn moodles_row_keeps_the_name_under_which_it_takes_feedback() {
        assert_eq!(
            read(&["A B_1_assignsubmission_file_my_main.py", "É_2_assignsubmission_file"]),
            ["A B_1_assignsubmission_file_|A B_1|my_main.py", "É_2_assignsubmission_file|É_2|"]
        );
    }

    #[test]
    fn a_student_on_canvas_is_the_same_when_late() {
        let names = [
            "ann_701_8801_my_main.py",
            "bob_LATE_702_8803_a.py",
            "LATE_anon_Qq7Lm_8804_a.py",
            "notes.txt",
        ];
        let expected = [
            "ann_701|ann_701|my_main.py",
            "bob_LATE_702|bob_702|a.py",
            "LATE_anon_Qq7Lm|anon_Qq7Lm|a.py",
            "-",
        ];
        assert_eq!(read(&names), expected);
    }

    #[test]
    fn a_student_on_blackboard_lacks_the_assignments_title() {
        let attempt = "attempt_2026-10-05-14-03-22";
        assert_eq!(
            read(&[
                &format!("Lab_3_ann_lee_{attempt}_my_a.c"),
                &format!("Lab_3_bob_{attempt}.txt")
            ]),
            [
                format!("Lab_3_ann_lee_{attempt}|ann_lee|my_a.c"),
                format!("Lab_3_bob_{attempt}|bob|")
            ]
        );
    }

    #[test]
    fn brightspace_gives_a_folder_or_a_file() {
        let row = "1000-5001 - Ann Lee-Ng - Oct 5, 2026 203 PM";
        assert_eq!(
            read(&[row, &format!("{row} - a - 2026.py")]),
            [format!("{row}|Ann Lee-Ng_1000|"), format!("{row}|Ann Lee-Ng_1000|a - 2026.py")]
        );
    }

    #[test]
    fn a_classs_own_scheme_is_not_taken_for_canvas() {
        for names in [
            ["a_1_2_ann.py", "b_1_3_bob.py"],
            ["ann_101_2024_add.py", "bob_101_2024_add.py"],
            ["lab_101_20231_ann.py", "lab_101_20232_bob.py"],
        ] {
            assert_eq!(read(&names), ["-", "-"]);
        }
    }
}
