//! The generated files, compiled and run.

#![cfg(target_os = "linux")]

mod common;

use common::*;
use std::fs;
use testkit::process::{Sandbox, answered};

/// Bundles a problem, and returns the source and a folder that holds it compiled as `program`.
fn bundle(file: &str, options: &[&str], compiler: &str) -> (String, Sandbox) {
    let (tools, problem) = (tools(), file.split('.').next().unwrap());
    expect(&call(&tools, &[&["bundle", problem], options].concat()), 0, &[file, "submit it to"]);
    let source = fs::read_to_string(format!("{ROOT}/target/submit/{file}")).unwrap();
    tools.write(file, &source);
    assert_eq!(tools.shell(&format!("{compiler} {file} -o program")), answered(""));
    (source, tools)
}

/// praise's Rust file is the one that is rewritten the most.
fn check_praise(folder: &Sandbox) {
    let complaint =
        r#"praise: <stdin>:3:1: expected tag 3 of 3, found "b\xff" (user "点" has K = 3)"#;
    let input = ["2\n点 3 1 2\nb".as_bytes(), b"\xFF 1 1"].concat();
    assert_eq!(
        Sandbox::new(folder.path("program")).feed(input),
        testkit::process::said(1, complaint)
    );
}

#[test]
fn rust_files_fit_and_behave_as_submissions() {
    let compiler = "rustc -O -D warnings";
    let (source, folder) = bundle("sch.rs", &[], compiler);
    assert!(source.starts_with("// sch, generated") && source.contains("\nmod solver {\n    use "));
    assert!(!source.contains("Distinct") && !source.contains("_mm512") && !source.contains("///"));
    testkit::entry::check_submission(&folder.path("program"));

    let (source, folder) = bundle("praise.rs", &[], compiler);
    assert!(
        source.len() <= 16_000
            && source.contains("_mm256_maddubs_epi16")
            && source.contains("spelled_out")
    );
    check_praise(&folder);
}

#[test]
#[cfg(target_arch = "x86_64")]
fn c_files_fit_and_behave_as_submissions() {
    let compiler = "cc -std=c99 -O2 -Wall -Wextra";
    let (source, folder) = bundle("praise.c", &["--lang=c", "--user=ann"], compiler);
    assert!(source.starts_with("/*\nUSER: ann\nLANG: C\nTASK: praise\n*/\n") && source.is_ascii());
    check_praise(&folder);

    let (_, folder) = bundle("sch.c", &["--lang=c"], compiler);
    testkit::entry::check_submission(&folder.path("program"));
    expect(&folder.shell("cc -U__x86_64__ -c sch.c"), 1, &["machine code for 64-bit x86 Linux"]);
    let segments = folder.shell("readelf --segments --wide program").stdout;
    assert!(segments.contains("GNU_STACK") && !segments.contains("RWE"));
}

#[test]
fn a_user_name_cannot_break_out_of_its_comment() {
    expect(&call(&tools(), &["bundle", "--lang=c", "--user=a*/b"]), 2, &["use ASCII letters"]);
    expect(&call(&tools(), &["bundle", "--user=ann"]), 2, &["--user goes with --lang c"]);
}
