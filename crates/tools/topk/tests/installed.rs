//! The installed command, away from the checkout. It holds every tool, so whatever needs two of them
//! is tested here with no second build.

use std::io::Write;
use test_support::{Ended, TestFolder, has, root};
use zip::write::SimpleFileOptions;

const ADD: &str =
    "#include <stdio.h>\nint main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", a + b); }";

fn folder(files: &[(&str, &str)]) -> TestFolder {
    let folder = TestFolder::new(env!("CARGO_BIN_EXE_topk"));
    files.iter().for_each(|(name, text)| folder.write(name, text));
    folder.write("bin/cargo", "#!/bin/sh\necho Cargo was started >&2; exit 1");
    folder.shell("chmod +x bin/cargo && ln -s \"$0\" bin/topk").expect(0, &[]);
    folder
}

/// Runs a line with `topk` on the path, a cache of its own, and no Cargo.
fn run(folder: &TestFolder, line: &str) -> Ended {
    let setting = r#"unset CARGO_MANIFEST_DIR; export PATH="$PWD/bin:$PATH" XDG_CACHE_HOME="$PWD/.cache" TOPK_ROOT=/nowhere"#;
    folder.shell(&format!("{setting}; {line}")).without(&["Cargo was started", "scripts/"])
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn it_describes_itself() {
    let folder = folder(&[]);
    run(&folder, "topk --version").expect(0, &[concat!("topk ", env!("CARGO_PKG_VERSION"))]);
    for tool in ["judge", "stress", "validate", "bundle", "export"] {
        run(&folder, &format!("topk {tool} --help")).expect(0, &[&format!("Usage: topk {tool} ")]);
    }
    run(&folder, "topk completions bash").expect(0, &["--students", "--generator"]);
}

#[test]
#[ignore = "builds the submissions twice"]
fn slow_two_first_runs_at_once_judge_the_submissions_and_mend_the_cache() {
    let folder = folder(&[]);
    let both = "topk judge praise --time-limit 30 & topk judge bronze --submission c --time-limit 30 && wait $!";
    run(&folder, both).expect(0, &["AC  praise/sample", "AC  bronze/generated/uniform", "skipped"]);
    let line = "echo 7 >$(echo .cache/topk/*/fixtures/bronze/sample.out) && topk judge bronze --case sample --cmd 'echo 5'";
    run(&folder, line).expect(1, &[r#"expected "6""#, "repeat    topk judge bronze --cmd"]);
}

#[test]
fn c_is_marked_with_no_rust() {
    let folder = folder(&[("sol.c", ADD), ("test/1.in", "2 3"), ("test/1.out", "5")]);
    let line = r#"for tool in gcc as ld; do ln -s "$(command -v $tool)" bin; done; PATH=$PWD/bin; topk judge sol.c && topk judge sch"#;
    run(&folder, line).expect(2, &["1 passed, 0 failed"]).expect_stderr(2, &["install Rust"]);
}

#[test]
fn a_bundle_goes_here_and_never_over_the_users_work() {
    let folder =
        folder(&[("sch.c", "mine"), ("mine.rs", "fn main() { topk_core::quote(b\"\"); }")]);
    run(&folder, "topk bundle praise --lang c && topk bundle praise --lang c --user ann")
        .expect(0, &["praise.c: "]);
    run(&folder, "topk bundle sch --lang c").expect_stderr(2, &["your own work"]);
    run(&folder, "topk bundle mine.rs").expect(0, &["mine.bundle.rs: "]);
    assert_eq!(folder.read("sch.c").unwrap(), "mine");
    folder.write("contest/Cargo.toml", "");
    run(&folder, "mkdir -p contest/src/bin && cd contest/src/bin && topk bundle praise")
        .expect(0, &[]);
    assert!(folder.path("contest/praise.rs").exists());
}

#[test]
#[ignore = "builds four bundles"]
fn slow_a_program_on_the_library_is_bundled_and_judged() {
    let program = "// Then comes mod topk_core.
        fn main() { if let Some(five) = Some(b\"5\") && true { print!(\"{}\", &topk_core::quote(five)[1..2]) } }";
    let broken = "use topk_core::Field;\nfn main() { Field::oops() }";
    let folder = folder(&[
        ("sol.rs", program),
        ("mine.rs", broken),
        ("tests/1.in", ""),
        ("tests/1.out", "5"),
    ]);
    run(&folder, "topk judge sol.rs").expect(0, &["is judged at 2s and 256 MB, comparing tokens"]);
    run(&folder, "mkdir class && cp sol.rs class && topk judge class").expect(0, &["1 passed"]);
    run(&folder, "topk judge praise sol.rs --case sample").expect(1, &["with --limit 16000"]);
    run(&folder, "topk judge mine.rs").expect(1, &["CE ", "--> mine.rs:2:20"]);
}

#[test]
fn a_programs_modules_are_bundled_and_a_fault_is_placed_in_its_own_file() {
    let own = "use topk_core::*;
pub fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let terms = input.list(1..=2_000_000_000, 2)?;
    let mut answer = Answer::separated_by(b' ');
    answer.push(terms.iter().sum::<i32>());
    Ok(answer)
}
pub fn main() { stdio::run(solve); }";
    let folder = folder(&[
        ("src/main.rs", "mod own;\nfn main() { own::main() }"),
        ("src/own/mod.rs", own),
        ("tests/1.in", "2 3"),
        ("tests/1.out", "5"),
        ("tests/2.in", "2000000000 2000000000"),
        ("tests/2.out", "4000000000"),
    ]);
    run(&folder, "topk judge src/main.rs --sanitize")
        .expect(1, &["AC  main/1", "RE  main/2", "with overflow", "mod.rs:5: answer.push(terms"]);
    folder.write("src/own/mod.rs", own.replace("push", "oops"));
    run(&folder, "topk judge src/main.rs").expect(1, &["CE ", "--> src/own/mod.rs:5:12"]);
}

#[test]
fn the_example_guess_passes_its_interactor() {
    let examples = root().join("crates/topk-core/examples");
    let folder = folder(&[("tests/1.in", "1"), ("tests/2.in", "1000"), ("tests/3.in", "737")]);
    if has("python3") {
        let line = format!(
            "topk judge '{0}/guess.rs' --interactor '{0}/guess_interactor.py'",
            examples.display()
        );
        run(&folder, &line).expect(0, &["3 passed, 0 failed"]);
    }
}

#[test]
fn a_zip_serves_as_a_folder() {
    let folder = folder(&[]);
    let own = zip(&[("code\\main.c", ADD.as_bytes()), ("__MACOSX/._main.c", b"")]);
    let class = [
        ("Ελένη_1_file/a.c", ADD.as_bytes()),
        ("bob_2_file/work.zip", &own),
        ("cy_3_file/work.zip", b"broken"),
        ("di.zip", &own),
    ];
    folder.write("class.zip", zip(&class));
    folder.write("cases.zip", zip(&[("cases/1.in", b"2 3"), ("cases/1.out", b"5")]));
    run(&folder, "mkdir tmp && TMPDIR=$PWD/tmp topk judge class.zip --fixtures cases.zip --students; rmdir tmp")
        .expect(0, &["class.zip/Ελένη_1_file ", "work.zip cannot be opened", "3 passed, 0 failed, 1 not judged"])
        .without(&["topk-"]);
    run(&folder, "topk judge class.zip --fixtures cases.zip").expect(
        0,
        &[
            "class.zip/bob_2_file/work.zip/code/main.c",
            "left out class.zip/cy_3_file/work.zip",
            "3 passed",
        ],
    );

    folder.write(
        "wrapped.zip",
        zip(&[("week 1/ann.c", ADD.as_bytes()), ("week 1/bob.c", format!("{ADD}\n").as_bytes())]),
    );
    run(&folder, "topk judge wrapped.zip --fixtures cases.zip --students").expect(0, &["2 passed"]);
}

#[test]
fn a_zip_that_leads_outside_or_is_too_large_is_refused() {
    let folder = folder(&[]);
    let mut huge = zip(&[("a.c", b"")]);
    // The unpacked size, in the list of entries.
    let listed = huge.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    huge[listed + 24..][..4].copy_from_slice(&2_000_000_000_u32.to_le_bytes());
    for (bytes, complaint) in [
        (zip(&[("../a.c", b"")]), "leads outside"),
        (zip(&[("/a.c", b"")]), "leads outside"),
        (huge, "more than 1024 MB"),
    ] {
        folder.write("class.zip", bytes);
        run(&folder, "topk judge sch class.zip")
            .expect_stderr(2, &["cannot unpack class.zip", complaint]);
    }
}

#[test]
#[ignore = "builds every solution of a problem"]
fn slow_an_exported_package_passes_as_a_zip() {
    if has("g++") {
        let line =
            "topk export bronze --format icpc -o out && topk judge out/bronze.zip --time-limit 30";
        run(&folder(&[]), line)
            .expect(0, &["out/bronze.zip/submissions/accepted/port.c", " 0 failed"]);
    }
}

#[test]
fn standard_output_gets_the_bundle_alone() {
    let folder = folder(&[("a.c", "// Mine.\n")]);
    run(&folder, "topk bundle sch --lang c -o /dev/stdout >>a.c")
        .expect_stderr(0, &["samples right"]);
    let alone = run(&folder, "topk bundle sch --lang c -o -").stdout;
    assert_eq!(folder.read("a.c").unwrap(), format!("// Mine.\n{alone}"));
}

#[test]
fn a_place_that_cannot_be_written_is_refused_before_any_build() {
    let folder = folder(&[("Cargo.toml", ""), ("a.rs", "")]);
    run(&folder, "topk bundle a.rs -o bin").expect_stderr(2, &["cannot write bin: it is a folder"]);
    run(&folder, "topk export --format dmoj -o a.rs").expect_stderr(2, &["a.rs is not a folder"]);
}

#[test]
fn a_private_export_stays_private() {
    let export = "topk export praise --format dmoj -o e";
    let line = format!("{export} && chmod 700 e/praise && {export} && stat -c 'mode %a' e/praise");
    run(&folder(&[]), &line).expect(0, &["mode 700"]);
}

#[test]
fn ctrl_c_leaves_no_temporary_file() {
    let folder = folder(&[("tmp/.keep", ""), ("out/.keep", "")]);
    // This compiler interrupts its caller, and leaves a file as a killed one would.
    folder.write("bin/cc", "#!/bin/sh\ntouch \"$TMPDIR/left\"; kill -INT $PPID; exec sleep 600");
    let bundling = "chmod +x bin/cc; TMPDIR=$PWD/tmp topk bundle sch --lang c -o out/a.c";
    run(&folder, bundling).expect(130, &[]).without(&["error"]);
    let exporting =
        "topk export --format dmoj -o out & until [ -e out/sch.zip ]; do :; done; kill $!; wait $!";
    run(&folder, exporting).expect(130, &[]);
    run(&folder, "find tmp out -maxdepth 1").without(&[".tmp", "left", "a.c"]);
}
