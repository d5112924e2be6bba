//! The exported packages. `scripts/check-icpc.sh` and `scripts/check-dmoj.sh` hold them to the real tools.

use test_support::{TestFolder, answered};

fn export() -> TestFolder {
    TestFolder::new(env!("CARGO_BIN_EXE_export"))
}

#[test]
fn an_icpc_package_has_all_its_parts_and_a_validator_that_works() {
    let export = export();
    export
        .call(&["bronze", "--format=icpc", "-o", "out"])
        .expect(0, &["out/bronze and .zip: 11 cases"]);
    let read = |name: &str| export.read(&format!("out/bronze/{name}")).unwrap();
    assert!(read("problem.yaml").starts_with("name: \"The bronze medal\"\nlimits:\n"));
    assert!(read("problem.yaml").ends_with("disables it for every problem.\n  memory: 256\n"));
    assert!(read("problem.html").contains("<h2>Sample output 1</h2>\n<pre><code>6\n"));
    assert_eq!(read("data/sample/01-sample.ans"), "6\n");
    assert!(read("problem_statement/problem.en.tex").contains("even one who also tied for gold"));
    assert!(!read("submissions/accepted/port.c").contains("#include \""));
    let zip =
        zip::ZipArchive::new(std::fs::File::open(export.path("out/bronze.zip")).unwrap()).unwrap();
    assert!(
        ["problem.yaml", "submissions/wrong_answer/highest_id.cpp"]
            .iter()
            .all(|name| zip.index_for_name(name).is_some())
    );

    assert_eq!(
        export.shell("rustc --edition=2021 -D warnings out/bronze/input_validators/validator.rs"),
        answered("")
    );
    export.shell("./validator <out/bronze/data/sample/01-sample.in").expect(42, &[]);
    export.shell("./validator <out/bronze/data/secret/02-all-equal.in").expect(42, &[]);
    export
        .shell("sed s/34/31/ out/bronze/data/sample/01-sample.in | ./validator")
        .expect_stderr(43, &["line 2: expected time"]);
}

#[test]
fn a_dmoj_package_has_the_statement_with_its_streams_limits_and_samples() {
    let export = export();
    export.call(&["sch", "--format=dmoj", "-o", "."]).expect(0, &["13 cases, 1 s, 64 MB"]);
    export.shell("cat sch/statement.md").expect(
        0,
        &[
            "from 3 to 100000",
            "Read from standard input",
            "1 s",
            "65536 KB",
            "a newline is not a space",
            "```\n42 17 8888\n```",
        ],
    );
    assert_eq!(export.read("sch/init.yml").unwrap().matches("points: 1").count(), 13);
}

#[test]
fn only_its_own_untouched_work_is_replaced() {
    let export = export();
    let again = |format: &str| export.call(&["praise", "--format", format, "-o", "."]);
    again("icpc").expect(0, &[]);
    again("dmoj").expect(0, &[]);
    assert!(!export.path("praise/problem.yaml").exists());
    for (change, path) in [
        ("", "praise/1.in"),
        ("rm praise/1.in", "praise/mine.in"),
        ("rm -r praise", "praise.zip"),
        ("rm praise.zip", "praise/notes"),
    ] {
        export.shell(change);
        export.write(path, "mine");
        again("dmoj").expect_stderr(2, &[path, "was not written by this export"]);
        assert_eq!(export.read(path).unwrap(), "mine");
    }
}

#[test]
fn an_export_that_was_cut_short_is_replaced() {
    let export = export();
    let again = || export.call(&["bronze", "--format=dmoj", "-o", "."]);
    again().expect(0, &[]);
    export.shell("rm bronze/3.in && echo half >bronze/.tmpA1b2C3").expect(0, &[]);
    again().expect(0, &[]);
    assert_eq!(export.read("bronze/.tmpA1b2C3"), None);
}

#[test]
fn a_zip_is_replaced_unless_it_was_added_to() {
    let export = export();
    let again = || export.call(&["bronze", "--format=dmoj", "-o", "."]);
    let change_zip = |change: fn(&mut zip::ZipWriter<std::fs::File>)| {
        let file = std::fs::File::options().read(true).write(true).open(export.path("bronze.zip"));
        let mut zip = zip::ZipWriter::new_append(file.unwrap()).unwrap();
        change(&mut zip);
        let mut file = zip.finish().unwrap();
        let end = std::io::Seek::stream_position(&mut file).unwrap();
        file.set_len(end).unwrap();
    };
    again().expect(0, &[]);
    // An export of format 1 had this comment.
    change_zip(|zip| zip.set_comment("topk-export.txt").unwrap());
    again().expect(0, &[]);
    change_zip(|zip| zip.start_file("mine.in", zip::write::SimpleFileOptions::default()).unwrap());
    again().expect_stderr(2, &["bronze.zip", "has changed since"]);
}
