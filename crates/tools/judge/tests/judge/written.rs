//! Tables and feedback leak nothing, and arrive where they should.

use super::*;
use std::os::unix::fs::MetadataExt;
use test_support::can;

const WRONG_C: &str = "int main() {}";
const FROM_MOODLE: &str = "moodle/Ann Lee_1_assignsubmission_file/add.c";
const FOR_MOODLE: &str = "f/Ann Lee_1_assignsubmission_file_feedback.txt";

#[test]
fn a_folder_with_sample_among_its_words_keeps_its_cases_secret() {
    let exam = [("Sample Exam/secret1.in", "40000 5678\n"), ("Sample Exam/secret1.out", "45678\n")];
    let tools = with_files(&[exam[0], exam[1], (FROM_MOODLE, WRONG_C)]);
    let judge =
        || tools.call(&["judge", "moodle", "--students", "--fixtures=Sample Exam", "--feedback=f"]);
    judge().expect(1, &["the files in f show no case in full"]);
    assert!(!tools.read(FOR_MOODLE).unwrap().contains("5678"));
    tools.write("Sample Exam/sample-1.in", "1 2");
    tools.write("Sample Exam/sample-1.out", "3");
    judge().expect(1, &["show a failure in full only on sample-1;"]);
}

#[test]
fn feedback_of_format_2_takes_the_name_that_moodle_wants() {
    let former = "f/Ann Lee_1_assignsubmission_file.txt";
    let body = "Ann Lee_1_assignsubmission_file: AC, 1 of 1 cases passed\n\nAC  problem/1\n\n";
    let signed =
        format!("{body}Judged by topk. Checksum: {:08x}\n", crc32fast::hash(body.as_bytes()));
    let tools = adding(&[(FROM_MOODLE, WRONG_C), (former, &format!("See me.\n{signed}"))]);
    let judge = || tools.call(&["judge", "moodle", "--students", "--feedback=f"]);
    judge().expect_stderr(2, &["will not write over", former]);
    tools.write(former, signed);
    judge().expect(1, &[]);
    assert!(tools.read(FOR_MOODLE).unwrap().contains("WA, 0 of 1") && tools.read(former).is_none());
}

#[test]
fn standard_output_gets_the_table_alone() {
    let tools = adding(&[("class/ann.c", ADD_C), ("all.csv", "earlier\n")]);
    tools.shell("ln -s /dev/stdout link");
    for name in ["-", "/dev/stdout", "/dev/fd/1", "link", "all.csv"] {
        let line = format!(r#""$0" judge class --csv {name} >>all.csv"#);
        tools.shell(&line).expect_stderr(0, &["1 passed"]);
    }
    tools.shell(r#""$0" judge class --csv /dev/fd/3 3>>all.csv"#).expect(0, &["1 passed"]);
    let all = tools.read("all.csv").unwrap();
    assert!(all.starts_with("earlier\n") && all.lines().count() == 1 + 6 * 2, "{all}");
    assert!(!tools.path("-").exists());
}

#[test]
fn a_table_keeps_its_link_its_mode_and_its_owner() {
    let tools = adding(&[("class/ann.c", ADD_C)]);
    let judge = || tools.call(&["judge", "class", "--csv=link.csv"]).expect(0, &[]);
    tools.shell("ln -s marks.csv link.csv");
    judge();
    tools.shell("chmod 640 marks.csv && echo my own row >>marks.csv");
    let is_root = can(tools.shell("chown 1234:5678 marks.csv").code == Some(0), "root");
    judge();
    assert!(tools.path("link.csv").is_symlink());
    for name in ["marks.csv", "link.old-1.csv"] {
        let file = tools.path(name).metadata().unwrap();
        assert_eq!(file.mode() & 0o777, 0o640);
        assert!(!is_root || (file.uid(), file.gid()) == (1234, 5678));
    }
}

#[test]
fn a_place_that_cannot_be_written_is_refused_before_the_marking() {
    let tools = adding(&[("class/ann.c", ADD_C), ("file", "")]);
    for (option, message) in [
        ("--csv=tests", "cannot write tests: it is a folder"),
        ("--csv=file/new/m.csv", "cannot write file/new/m.csv: Not a directory"),
        ("--feedback=file", "cannot write file: file is not a folder"),
        ("--feedback=/sys/f", "cannot write /sys/f: "),
    ] {
        let ended = tools.call(&["judge", "class", option]).expect_stderr(2, &[message]);
        ended.without(&["passed", ".tmp"]);
    }
    tools.call(&["judge", "class", "--feedback=new/f", "--csv=tests"]).expect(2, &[]);
    assert!(!tools.path("new").exists());
}
