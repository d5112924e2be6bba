//! What `cli::run` and `judge::run` have in common, checked on a program called `sch`.

use crate::{TestFolder, answered, feed, finish, run, said};
use std::io::Read;
use std::path::Path;
use std::process::Stdio;

/// A good input.
pub const INPUT: &str = "6\n42 17 8888 17 42 42\n";
/// The answer to that input.
pub const ANSWER: &str = "42 17 8888\n";

/// Runs all the checks on one executable.
pub fn check(sch: &Path) {
    for check in
        [streams, file_mode, bad_input, failed_writes, closed_pipe, injected_faults, endless_input]
    {
        check(&TestFolder::new(sch));
    }
}

/// The same, and what sets a submission apart from the command.
pub fn check_submission(sch: &Path) {
    check(sch);
    let sch = TestFolder::new(sch);
    assert_eq!(sch.type_in(INPUT), ANSWER);
    assert_eq!(
        sch.feed_within(64, INPUT.as_bytes().chain(std::io::repeat(b'x'))),
        answered(ANSWER)
    );
    std::os::unix::fs::symlink("sch.in", sch.path("sch.in")).unwrap();
    assert_eq!(sch.feed(INPUT), answered(ANSWER), "sch.in does not open");
    std::fs::remove_file(sch.path("sch.in")).unwrap();
    sch.write("sch.in", INPUT);
    assert_eq!(sch.feed("ignored"), answered(""));
}

fn streams(sch: &TestFolder) {
    assert_eq!(sch.feed(INPUT), answered(ANSWER));
    assert_eq!(sch.feed(INPUT.trim_end()), answered(ANSWER));
    assert_eq!(sch.read("sch.out"), None);
    assert!(sch.type_in(INPUT).ends_with(ANSWER));
}

fn file_mode(sch: &TestFolder) {
    sch.write("sch.in", INPUT);
    sch.write("sch.out", "an older and longer answer");
    assert_eq!(run(&mut sch.command(&[])), answered(""));
    assert_eq!(sch.read("sch.out").unwrap(), ANSWER);
    let beside_a_silent_pipe = run(sch.command(&[]).stdin(Stdio::piped()));
    assert_eq!((beside_a_silent_pipe.code, &*beside_a_silent_pipe.stdout), (Some(0), ""));
}

fn bad_input(sch: &TestFolder) {
    let input = "10\n1 1 1 1 2x";
    let complaint = r#"2:9: expected server id 5 of 10, found "2x""#;
    assert_eq!(sch.feed(input), said(1, &format!("sch: <stdin>:{complaint}")));
    sch.write("sch.in", input);
    assert_eq!(run(&mut sch.command(&[])), said(1, &format!("sch: sch.in:{complaint}")));
    assert_eq!(sch.read("sch.out"), None);
    sch.write("sch.out", "precious");
    assert_eq!(sch.shell(r#""$0" 2>/dev/full"#).code, Some(1));
    assert_eq!(sch.shell(r#""$0" 2>&-"#).code, Some(1));
    assert_eq!(sch.read("sch.out").unwrap(), "precious");
    let folder = "sch: sch.in:1:1: cannot read: Is a directory (os error 21)";
    assert_eq!(sch.shell(r#"rm sch.in && mkdir sch.in && "$0""#), said(1, folder));
}

fn failed_writes(sch: &TestFolder) {
    let full = "cannot write: No space left on device (os error 28)";
    sch.write("input", INPUT);
    assert_eq!(sch.shell(r#""$0" <input >/dev/full"#), said(1, &format!("sch: <stdout>: {full}")));
    assert_eq!(sch.shell(r#""$0" <input 2>/dev/full"#), answered(ANSWER));
    sch.write("sch.in", INPUT);
    assert_eq!(
        sch.shell(r#"ln -s /dev/full sch.out && "$0""#),
        said(1, &format!("sch: sch.out: {full}"))
    );
    let folder = "sch: sch.out: cannot write: Is a directory (os error 21)";
    assert_eq!(sch.shell(r#"rm sch.out && mkdir sch.out && "$0""#), said(1, folder));
}

/// A reader that has gone is no failure.
pub fn closed_pipe(sch: &TestFolder) {
    let mut child = sch.command(&[]).stdin(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    std::io::Write::write_all(&mut child.stdin.take().unwrap(), INPUT.as_bytes()).unwrap();
    assert_eq!(finish(child), answered(""));
}

fn injected_faults(sch: &TestFolder) {
    let injector = sch.path("faults.so");
    sch.write("faults.c", include_str!("faults.c"));
    assert_eq!(sch.shell("cc -shared -fPIC faults.c -o faults.so"), answered(""));
    let with = |fault| {
        feed(sch.command(&[]).env("LD_PRELOAD", &injector).env("FAULT", fault), INPUT.as_bytes())
    };
    assert_eq!(with("choppy"), answered(ANSWER));
    assert_eq!(
        with("broken"),
        said(1, "sch: <stdin>:2:1: cannot read: Input/output error (os error 5)")
    );
    sch.write("sch.in", INPUT);
    assert_eq!((with("choppy").code, sch.read("sch.out").unwrap()), (Some(0), ANSWER.into()));
}

fn endless_input(sch: &TestFolder) {
    for (byte, shown) in [(b'1', "1"), (b'0', "0"), (0, r"\x00")] {
        let found = format!("a token of more than 255 bytes that starts \"{}\"", shown.repeat(24));
        let complaint = format!("sch: <stdin>:1:1: expected the number of visits, found {found}");
        assert_eq!(sch.feed_within(64, std::io::repeat(byte)), said(1, &complaint));
    }
}
