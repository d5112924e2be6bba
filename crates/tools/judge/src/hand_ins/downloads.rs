//! A course site gives each file of a student its own entry, with the student in its name.

use itertools::Itertools;
use regex_lite::{Captures, Regex};
use std::ffi::OsStr;
use std::path::Path;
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
    /// The template for the student's key, which is the same in every download.
    student: &'static str,
}

/// Canvas writes a name in lower case, with nothing but letters, digits and `_`. Its ids have at least
/// three digits, so that `lab_1_2_ann.py` is not taken for its work. Blackboard starts with the
/// assignment's title, which is taken to end at the first `_` that no number follows.
const FORMS: [Form; 6] = [
    Form {
        site: Site::Moodle,
        pattern: r"(?<row>(?<name>.*?)_assignsubmission_[^_]*_?)(?<file>.*)",
        student: "${name}",
    },
    Form {
        site: Site::Canvas,
        pattern: r"(?<row>(?:LATE_)?anon_(?<alias>[[:alnum:]]{5}))_(?:\d{3,}_(?<file>.+)|(?:text|link)\.html)",
        student: "anon_${alias}",
    },
    Form {
        site: Site::Canvas,
        pattern: r"(?<row>(?<name>[^A-Z .-]*?)_(?:LATE_)?(?<user>\d{3,}))_(?:(?<upload>\d{3,})_(?<file>.+)|(?:text|link)\.html)",
        student: "${name}_${user}",
    },
    // A group's name may end in a number, as `team_101` does.
    Form {
        site: Site::Canvas,
        pattern: r"(?<row>(?<name>[^A-Z .-]*?_\d{3,})_(?<user>\d{3,}))_(?<upload>\d{3,})_(?<file>.+)",
        student: "${name}_${user}",
    },
    Form {
        site: Site::Blackboard,
        pattern: r"(?<row>(?:[^_]*_(?:\d+_)*)?(?<name>.+)_attempt_(?<attempt>\d{4}(?:-\d\d){5}))(?:_(?<file>.*)|\.txt)",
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

/// What the name of one entry of a download says.
pub struct Delivery<'a> {
    pub site: Site,
    /// What the student's row is called.
    pub row: &'a str,
    pub student: String,
    /// The attempt's date, which tells apart the rows of one student. It is empty if the site keeps
    /// only the last.
    pub attempt: &'a str,
    /// What the student called the file. It is empty for a folder or a receipt.
    pub file: &'a str,
}

/// What each name of a download says, if it has one of the forms.
pub fn deliveries<'a>(names: &[&'a OsStr]) -> Vec<Option<Delivery<'a>>> {
    let read_each = |name| readings(name).collect_vec();
    let all = names.iter().copied().map(read_each).collect_vec();
    // Canvas gives each of a student's files an id of its own. A class's own scheme, such as
    // `cs_101_2024_ann.py`, repeats what stands in that place.
    let uploads = all.iter().flatten().filter_map(|(_, parts)| upload(parts)).counts();
    let is_sound = |(_, parts): &(_, Captures)| upload(parts).is_none_or(|id| uploads[&id] == 1);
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
    all.into_iter().map(|readings| readings.into_iter().find(is_sound).map(delivery)).collect()
}

/// Whether a name is of one student's entry, whatever lies beside it.
pub fn is_delivery(name: &OsStr) -> bool {
    deliveries(&[name])[0].is_some()
}

/// If a row is from Moodle, a stem under which Moodle takes its feedback back. Moodle splits a name at
/// its first four `_`, and skips a file that has fewer.
pub fn moodle_feedback_stem(row: &Path) -> Option<String> {
    let mut delivered = row.iter().filter_map(|part| deliveries(&[part]).pop().flatten());
    let student = delivered.find(|one| one.site == Site::Moodle)?.student;
    Some(format!("{}_assignsubmission_file_feedback", student.replace(char::is_control, " ")))
}

/// A file's name without what Canvas adds to a name which the student has used before: a number, or
/// after `-7` a UUID.
pub fn without_canvas_number(file: &str) -> Option<String> {
    static ADDITION: LazyLock<Regex> = LazyLock::new(|| {
        let uuid = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}";
        Regex::new(&format!(r"^(.+?)-(?:{uuid}|\d\d?)((?:\.[[:alnum:]]+)*)$"))
            .expect("it is a pattern")
    });
    ADDITION.captures(file).map(|parts| format!("{}{}", &parts[1], &parts[2]))
}

/// Returns each form that a name matches, with the groups that it captures.
fn readings(name: &OsStr) -> impl Iterator<Item = (&'static Form, Captures<'_>)> {
    let forms = FORMS.iter().zip(&*PATTERNS);
    forms.filter_map(|(form, pattern)| Some((form, pattern.captures(name.to_str()?)?)))
}

/// The student's row and the file's id, in a name of Canvas's.
fn upload(parts: &Captures) -> Option<[String; 2]> {
    Some([group(parts, "row"), parts.name("upload")?.as_str()].map(String::from))
}

fn group<'a>(parts: &Captures<'a>, name: &str) -> &'a str {
    parts.name(name).map_or("", |part| part.as_str())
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
    fn moodles_row_keeps_the_name_of_its_folder() {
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
    fn a_students_key_does_not_depend_on_who_else_has_handed_in() {
        let attempt = "attempt_2026-10-05-14-03-22_a.py";
        let class = [
            ("leeann_LATE_701_8801_main.py", "leeann_701"),
            ("leeann_701_8802_Makefile", "leeann_701"),
            ("leeann_701_text.html", "leeann_701"),
            ("team_1_702_8803_2024_main.py", "team_1_702"),
            ("王伟_703_8804_a.py", "王伟_703"),
            (&format!("Week 3_s_ann_{attempt}"), "s_ann"),
            (&format!("Week 3_s_bob_{attempt}"), "s_bob"),
            (&format!("Lab_3_20231_{attempt}"), "20231"),
        ];
        let together = read(&class.map(|(name, _)| name));
        for ((name, student), in_class) in class.into_iter().zip(together) {
            assert_eq!(in_class.split('|').nth(1), Some(student));
            assert_eq!(read(&[name]), [in_class]);
        }
    }

    #[test]
    fn a_groups_name_may_end_in_a_long_number() {
        let expected = ["team_101_701|team_101_701|a.py", "team_101_701|team_101_701|b.py"];
        assert_eq!(read(&["team_101_701_8801_a.py", "team_101_701_8802_b.py"]), expected);
    }

    #[test]
    fn what_canvas_adds_to_a_name_comes_off() {
        for (file, original) in [
            ("add-1.py", Some("add.py")),
            ("task-1-2.tar.gz", Some("task-1.tar.gz")),
            ("main-3f2b8c1e-9a4d-4e6f-8b7a-1c2d3e4f5a6b.py", Some("main.py")),
            ("add-2026.py", None),
        ] {
            assert_eq!(without_canvas_number(file).as_deref(), original);
        }
    }

    #[test]
    fn a_classs_own_scheme_is_not_taken_for_canvas() {
        for names in [
            ["a_1_2_ann.py", "b_1_3_bob.py"],
            ["cs_101_2024_ann.py", "cs_101_2024_bob.py"],
            ["Lab_101_20231_ann.py", "Lab_101_20232_bob.py"],
        ] {
            assert_eq!(read(&names), ["-", "-"]);
        }
    }
}
