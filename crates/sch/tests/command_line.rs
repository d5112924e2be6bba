//! The command line that all three programs share, through the real `sch`.

#![cfg(target_os = "linux")]

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::process::Stdio;
use testkit::entry::{ANSWER, INPUT};
use testkit::process::{Ended, Sandbox, answered, feed, run, said};

const SCH: &str = env!("CARGO_BIN_EXE_sch");
const NOTICE: &str = "sch: reading sch.in and writing sch.out; `sch -` reads standard input";

fn with_file(name: &str) -> Sandbox {
    let sch = Sandbox::new(SCH);
    sch.write(name, INPUT);
    sch
}

#[test]
fn streams_file_mode_and_faults() {
    testkit::entry::check(SCH.as_ref());
}

#[test]
fn a_named_input_goes_to_standard_output_even_beside_sch_in() {
    let sch = with_file("data");
    sch.write("sch.in", "3 1 2 3");
    sch.write("-x", INPUT);
    for arguments in [&["data"][..], &["data", "-o", "-"], &["-"], &["--", "-x"]] {
        assert_eq!(feed(&mut sch.command(arguments), INPUT.as_bytes()), answered(ANSWER));
    }
    assert_eq!(sch.read("sch.out"), None);
}

#[test]
fn the_output_can_be_named() {
    for (input, arguments) in
        [("data", &["-o", "answer", "data"][..]), ("sch.in", &["-o", "answer"])]
    {
        let sch = with_file(input);
        assert_eq!(run(&mut sch.command(arguments)), answered(""));
        assert_eq!((sch.read("answer"), sch.read("sch.out")), (Some(ANSWER.into()), None));
    }
    assert_eq!(run(&mut with_file("sch.in").command(&["-o", "-"])), answered(ANSWER));
}

#[test]
fn the_output_is_written_in_place() {
    let sch = with_file("sch.in");
    assert_eq!(
        sch.shell(r#"echo old >sch.out && ln sch.out twin && "$0" && cat twin && ls"#),
        answered(&format!("{ANSWER}sch.in\nsch.out\ntwin\n"))
    );
}

#[test]
fn help_and_version() {
    let sch = Sandbox::new(SCH);
    for flag in ["--help", "-h"] {
        let ended = run(&mut sch.command(&[flag]));
        assert_eq!((ended.code, &*ended.stderr), (Some(0), ""));
        assert!(
            ended
                .stdout
                .starts_with("The three most visited servers\n\nUsage: sch [INPUT] [-o OUTPUT]\n")
        );
    }
    for flag in ["--version", "-V"] {
        assert_eq!(
            run(&mut sch.command(&[flag])),
            answered(concat!("sch ", env!("CARGO_PKG_VERSION"), "\n"))
        );
    }
    assert_eq!(sch.shell(r#""$0" --help >/dev/full"#).code, Some(1));
}

#[test]
fn bad_arguments_exit_with_2() {
    for (arguments, complaint) in [
        (&["--fast"][..], r#"expected -o, --help or --version, found "--fast""#),
        (&["-o"], "expected a file after -o, found nothing"),
        (&["a", "b\n"], r#"expected one input, found also "b\n""#),
        (&["-o", "a", "-o", "b"], r#"expected one output, found also "b""#),
    ] {
        assert_eq!(
            run(&mut Sandbox::new(SCH).command(arguments)),
            said(2, &format!("sch: {complaint}; see `sch --help`"))
        );
    }
}

#[test]
fn the_input_is_never_the_output_under_any_name() {
    for (line, output, input) in [
        (r#""$0" data -o ./data"#, "./data", "data"),
        (r#"ln data hard && "$0" data -o hard"#, "hard", "data"),
        (r#"ln -s data sch.in && ln -s data sch.out && "$0""#, "sch.out", "sch.in"),
        (r#""$0" -o data <data"#, "data", "<stdin>"),
        (r#""$0" data >>data"#, "<stdout>", "data"),
    ] {
        let sch = with_file("data");
        assert_eq!(
            sch.shell(line),
            said(2, &format!("sch: the output {output} is the input file {input}"))
        );
        assert_eq!(sch.read("data").unwrap(), INPUT);
    }
}

#[test]
fn files_that_do_not_open_are_errors() {
    let sch = with_file("data");
    let missing = "No such file or directory (os error 2)";
    for (line, complaint) in [
        (r#""$0" absent"#, format!("absent: cannot open: {missing}")),
        (r#""$0" data -o absent/answer"#, format!("absent/answer: cannot write: {missing}")),
        (r#""$0" ."#, ".:1:1: cannot read: Is a directory (os error 21)".into()),
        (
            r#""$0" data 1</dev/null"#,
            "<stdout>: cannot write: Bad file descriptor (os error 9)".into(),
        ),
        (r#"ln -s absent sch.in && "$0" <data"#, format!("sch.in: cannot open: {missing}")),
    ] {
        assert_eq!(sch.shell(line), said(1, &format!("sch: {complaint}")));
    }
}

#[test]
fn paths_need_not_be_utf8() {
    let (sch, name) = (Sandbox::new(SCH), OsStr::from_bytes(b"caf\xE9\n"));
    sch.write(name, INPUT);
    assert_eq!(run(sch.command(&[]).arg(name)), answered(ANSWER));
    sch.write(name, "x");
    assert_eq!(
        run(sch.command(&[]).arg(name)),
        said(1, r#"sch: caf\xe9\n:1:1: expected the number of visits, found "x""#)
    );
}

#[test]
fn file_mode_speaks_up_only_when_it_might_mislead() {
    let sch = with_file("sch.in");
    assert_eq!(run(sch.command(&[]).stdin(Stdio::piped())), said(0, NOTICE));
    assert_eq!(sch.shell(r#""$0" <sch.in"#), said(0, NOTICE));
    assert_eq!(sch.type_in(""), format!("{NOTICE}\n"));
    assert_eq!(sch.shell(r#": >empty && "$0" <empty"#), answered(""));
    assert_eq!(sch.shell(r#""$0" <."#), answered(""));
}

#[test]
fn a_terminal_gets_a_hint_and_no_search_for_leftovers() {
    let hint = "sch: type or paste the input; `sch --help` shows other ways\n";
    assert_eq!(Sandbox::new(SCH).type_in("6\n42 17 8888\n17 42 42 9\n"), format!("{hint}{ANSWER}"));
}

#[test]
fn tokens_after_the_last_record_get_a_warning() {
    let warning = "sch: <stdin>:3:2: warning: expected the end of the input, found \"9x\"; the rest is ignored\n";
    assert_eq!(
        Sandbox::new(SCH).feed(format!("{INPUT} 9x 5")),
        Ended { stderr: warning.into(), ..answered(ANSWER) }
    );
}

#[test]
fn utf16_errors_are_placed_as_in_utf8() {
    let utf16 =
        |text: &str| -> Vec<u8> { text.encode_utf16().flat_map(u16::to_le_bytes).collect() };
    let (sch, text) = (Sandbox::new(SCH), "\u{FEFF}3\u{3000}1 é");
    let complaint = said(1, r#"sch: <stdin>:1:7: expected server id 2 of 3, found "é""#);
    assert_eq!(sch.feed(text), complaint);
    assert_eq!(sch.feed(utf16(text)), complaint);
    let cut_short = [utf16("\u{FEFF}3 1 2 3"), vec![b'4']].concat();
    assert_eq!(
        sch.feed(cut_short),
        said(1, "sch: <stdin>:1:7: expected UTF-16 text, found half of a character")
    );
}
