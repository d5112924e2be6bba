//! The problems' Rust files.

use super::*;
use test_runs::said;

const RUSTC: &str = "rustc -O -D warnings";

#[test]
fn each_runs_its_kernel_and_is_formatted_where_there_is_room() {
    for problem in problems::ALL {
        let folder = bundler();
        let (source, said) = build(&folder, &[problem.name, "--limit=65536"], "s.rs", RUSTC);
        assert!(
            source.contains("mod short {\n")
                && source.contains("\npub fn solve(")
                && !said.contains("left out")
        );
        assert!(!source.contains("_mm512") && !source.contains("fn numbers_to_end"));
        check_long_inputs(&folder, problem.name);
        if problem.name == "sch" {
            assert!(!source.contains("Distinct"));
            test_runs::entry::check_submission(&folder.path("program"));
        }
    }
}

#[test]
fn spacing_and_speed_are_given_up_to_fit_and_checks_never() {
    for (options, limit, left_out) in [
        (&["--limit=45000"][..], 45_000, "some of the library's spacing;"),
        (&["--limit=24000"], 24_000, "the vector kernel;"),
        (&[], 16_000, "the vector and portable kernels;"),
    ] {
        let folder = bundler();
        let (source, report) = build(&folder, &[&["praise"], options].concat(), "s.rs", RUSTC);
        assert!(source.len() <= limit && report.contains(left_out), "{report}");
        check_long_inputs(&folder, "praise");
        let complaint =
            r#"praise: <stdin>:3:1: expected tag 3 of 3, found "b\xff" (user "点" has K = 3)"#;
        let input = ["2\n点 3 1 2\nb".as_bytes(), b"\xFF 1 1"].concat();
        assert_eq!(TestFolder::new(folder.path("program")).feed(input), said(1, complaint));
    }
}

#[test]
fn wrong_calls_write_nothing() {
    let folder = bundler();
    folder.write("mine.rs", "fn main() {}");
    for (arguments, complaint) in [
        (&["sch", "--limit=9000", "-o", "out"][..], "nothing fits in 9000 bytes"),
        (&["sch", "--lang=c", "--limit=900", "-o", "out"], "nothing fits in 900 bytes"),
        (&["--lang=c", "--user=a*/b"], "use ASCII letters"),
        (&["--user=ann"], "--user goes with --lang c"),
        (&["-o", "out"], "-o takes one"),
        (&["silver"], "invalid value"),
        (&["mine.rs", "-o", "./mine.rs"], "would replace"),
    ] {
        folder.call(arguments).expect(2, &[complaint]);
    }
    assert_eq!(folder.shell("cat *"), answered("fn main() {}"));
}
