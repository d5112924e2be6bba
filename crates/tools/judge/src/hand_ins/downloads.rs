//! Moodle and Canvas give each file of a student its own entry, with the student in its name.

use itertools::Itertools;
use std::ffi::OsStr;

const MOODLE_MARK: &str = "_assignsubmission_";
/// So that `lab_1_2_ann.py` is not taken for Canvas's work.
const SHORTEST_CANVAS_ID: usize = 3;

/// The two parts of an entry's name.
pub struct Delivery<'a> {
    pub student: &'a str,
    /// What the student called the file. It is empty for a folder.
    pub file: &'a str,
}

/// What each name of a download says, if it has one of the two forms.
pub fn deliveries<'a>(names: &[&'a OsStr]) -> Vec<Option<Delivery<'a>>> {
    let names = names.iter().map(|name| name.to_str().unwrap_or_default()).collect_vec();
    let uploads = names.iter().filter_map(|name| canvas(name)).collect_vec();
    // A class's own scheme, such as `cs_101_2024_ann.py`, repeats what Canvas never would.
    let is_canvas = uploads.iter().map(|upload| upload.id).all_unique()
        && !uploads.iter().map(|upload| upload.login).all_equal();
    let from_canvas = |name| canvas(name).filter(|_| is_canvas).map(|upload| upload.delivery);
    names.into_iter().map(|name| moodle(name).or_else(|| from_canvas(name))).collect()
}

pub fn is_moodles(name: &OsStr) -> bool {
    name.to_str().and_then(moodle).is_some()
}

struct CanvasUpload<'a> {
    login: &'a str,
    id: &'a str,
    delivery: Delivery<'a>,
}

/// `Full Name_ID_assignsubmission_KIND`, perhaps with `_FILE` after it.
fn moodle(name: &str) -> Option<Delivery<'_>> {
    let (student, rest) = name.split_once(MOODLE_MARK)?;
    let file = rest.split_once('_').map_or("", |(_kind, file)| file);
    Some(Delivery { student, file })
}

/// `name_USERID_FILEID_FILE`, with `LATE_` after the name if it was late.
fn canvas(name: &str) -> Option<CanvasUpload<'_>> {
    let (login, rest) = name.split_once('_')?;
    let (user, rest) = rest.strip_prefix("LATE_").unwrap_or(rest).split_once('_')?;
    let student = &name[..name.len() - rest.len() - 1];
    let (id, file) = rest.split_once('_')?;
    let is_id = |word: &str| {
        word.len() >= SHORTEST_CANVAS_ID && word.bytes().all(|byte| byte.is_ascii_digit())
    };
    let delivery = Delivery { student, file };
    (is_id(user) && is_id(id) && file.contains('.')).then_some(CanvasUpload { login, id, delivery })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each name as `student|file`, or as `-` if it is in neither form.
    fn read(names: &[&str]) -> Vec<String> {
        let words = |found: Option<Delivery>| {
            found.map_or("-".into(), |Delivery { student, file }| format!("{student}|{file}"))
        };
        deliveries(&names.iter().map(OsStr::new).collect_vec()).into_iter().map(words).collect()
    }

    #[test]
    fn a_name_gives_the_student_and_the_file() {
        let moodle =
            ["A B_1_assignsubmission_file_my_main.py", "A B_1_assignsubmission_onlinetext"];
        assert_eq!(read(&moodle), ["A B_1|my_main.py", "A B_1|"]);
        let canvas = ["ann_701_8801_my_main.py", "bob_LATE_702_8803_add.py", "notes.txt"];
        assert_eq!(read(&canvas), ["ann_701|my_main.py", "bob_LATE_702|add.py", "-"]);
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
