//! `cli::run` and `judge::run`, through real processes.
//!
//! This executable is also the program under test: started through a link of the right name, it
//! runs a small solver in place of the tests.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::{ExitCode, Stdio};
use test_support::entry::{ANSWER, INPUT};
use test_support::{Ended, TestFolder, answered, feed, run, said};
use topk_core::{Answer, Error, Field, Scanner, judge::Output};

const COMMAND: &str = "as-command";
const SUBMISSION: &str = "as-submission";
const STREAMING: &str = "as-streaming";
const ENDLESS: &str = "as-endless";
const NOTICE: &str = "sch: reading sch.in and writing sch.out; `sch -` reads standard input";

macro_rules! trials {
    ($($test:ident,)*) => { vec![$(libtest_mimic::Trial::test(stringify!($test), || Ok($test()))),*] };
}

fn main() -> ExitCode {
    let name = PathBuf::from(std::env::args_os().next().unwrap());
    if name.ends_with(COMMAND) {
        return topk_core::cli::run("sch", "The first three servers", first_three);
    } else if name.ends_with(SUBMISSION) {
        return topk_core::judge::run("sch", first_three);
    } else if name.ends_with(STREAMING) {
        return topk_core::judge::stream("digits", echo_digits);
    } else if name.ends_with(ENDLESS) {
        let line = name.display().to_string();
        return topk_core::stdio::stream(move |_, output| {
            let mut answer = Answer::new();
            loop {
                answer.push_line(&line);
                output.send(&mut answer);
            }
        });
    }
    let trials = trials![
        streams_file_mode_and_faults,
        a_named_input_goes_to_standard_output_even_beside_sch_in,
        the_output_can_be_named,
        the_output_is_written_in_place,
        help_and_version,
        bad_arguments_exit_with_2,
        the_input_is_never_the_output_under_any_name,
        files_that_do_not_open_are_errors,
        paths_need_not_be_utf8,
        file_mode_speaks_up_only_when_it_might_mislead,
        a_terminal_gets_a_hint_and_no_search_for_leftovers,
        tokens_after_the_last_record_get_a_warning,
        utf16_errors_are_placed_as_in_utf8,
        the_judge_entry_behaves_as_a_submission_should,
        a_stream_goes_into_its_file_part_by_part,
        a_stream_keeps_what_was_sent_before_bad_input,
        a_stream_reports_a_file_that_cannot_be_written,
        a_stream_ends_where_it_cannot_write,
    ];
    libtest_mimic::run(&libtest_mimic::Arguments::from_args(), trials).exit_code()
}

fn first_three(input: &mut Scanner) -> Result<Answer, Error> {
    let (visits, mut ids) = (input.number(Field::new("the number of visits"))?, Vec::new());
    input.numbers(Field::new("server id"), visits, |some| ids.extend_from_slice(some))?;
    let mut answer = Answer::separated_by(b' ');
    answer.extend(ids.into_iter().take(3));
    answer.end_line();
    Ok(answer)
}

/// Sends each digit as a part of its own.
fn echo_digits(input: &mut Scanner, output: &mut Output) -> Result<Answer, Error> {
    let mut answer = Answer::new();
    while !input.at_end()? {
        write!(answer, "{}", input.read(0..=9)?)?;
        output.send(&mut answer);
    }
    answer.push_line("end");
    Ok(answer)
}

fn linked_as(name: &str) -> PathBuf {
    let executable = std::env::current_exe().unwrap();
    let folder = executable.with_extension("links");
    std::fs::create_dir_all(&folder).unwrap();
    // Another test may have made it already.
    let _ = std::os::unix::fs::symlink(
        Path::new("..").join(executable.file_name().unwrap()),
        folder.join(name),
    );
    folder.join(name)
}

fn command() -> TestFolder {
    TestFolder::new(linked_as(COMMAND))
}

fn the_judge_entry_behaves_as_a_submission_should() {
    test_support::entry::check_submission(&linked_as(SUBMISSION));
}

fn with_file(name: &str) -> TestFolder {
    let sch = command();
    sch.write(name, INPUT);
    sch
}

fn streams_file_mode_and_faults() {
    test_support::entry::check(&linked_as(COMMAND));
}

fn a_named_input_goes_to_standard_output_even_beside_sch_in() {
    let sch = with_file("data");
    sch.write("sch.in", "3 1 2 3");
    sch.write("-x", INPUT);
    for arguments in [&["data"][..], &["data", "-o", "-"], &["-"], &["--", "-x"]] {
        assert_eq!(feed(&mut sch.command(arguments), INPUT.as_bytes()), answered(ANSWER));
    }
    assert_eq!(sch.read("sch.out"), None);
}

fn the_output_can_be_named() {
    for (input, arguments) in
        [("data", &["-o", "answer", "data"][..]), ("sch.in", &["-o", "answer"])]
    {
        let sch = with_file(input);
        assert_eq!(sch.call(arguments), answered(""));
        assert_eq!((sch.read("answer"), sch.read("sch.out")), (Some(ANSWER.into()), None));
    }
    assert_eq!(with_file("sch.in").call(&["-o", "-"]), answered(ANSWER));
}

fn the_output_is_written_in_place() {
    let sch = with_file("sch.in");
    assert_eq!(
        sch.shell(r#"echo old >sch.out && ln sch.out twin && "$0" && cat twin && ls"#),
        answered(&format!("{ANSWER}sch.in\nsch.out\ntwin\n"))
    );
}

fn help_and_version() {
    let sch = command();
    for flag in ["--help", "-h"] {
        let ended = sch.call(&[flag]);
        assert_eq!((ended.code, &*ended.stderr), (Some(0), ""));
        assert!(
            ended.stdout.starts_with("The first three servers\n\nUsage: sch [INPUT] [-o OUTPUT]\n")
        );
    }
    for flag in ["--version", "-V"] {
        assert_eq!(sch.call(&[flag]), answered(concat!("sch ", env!("CARGO_PKG_VERSION"), "\n")));
    }
    assert_eq!(sch.shell(r#""$0" --help >/dev/full"#).code, Some(1));
}

fn bad_arguments_exit_with_2() {
    for (arguments, complaint) in [
        (&["--fast"][..], r#"expected -o, --help or --version, found "--fast""#),
        (&["-o"], "expected a file after -o, found nothing"),
        (&["a", "b\n"], r#"expected one input, found also "b\n""#),
        (&["-o", "a", "-o", "b"], r#"expected one output, found also "b""#),
    ] {
        assert_eq!(
            command().call(arguments),
            said(2, &format!("sch: {complaint}; see `sch --help`"))
        );
    }
}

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

fn paths_need_not_be_utf8() {
    let (sch, name) = (command(), OsStr::from_bytes(b"caf\xE9\n"));
    sch.write(name, INPUT);
    assert_eq!(run(sch.command(&[]).arg(name)), answered(ANSWER));
    sch.write(name, "x");
    assert_eq!(
        run(sch.command(&[]).arg(name)),
        said(1, r#"sch: caf\xe9\n:1:1: expected the number of visits, found "x""#)
    );
}

fn file_mode_speaks_up_only_when_it_might_mislead() {
    let sch = with_file("sch.in");
    assert_eq!(run(sch.command(&[]).stdin(Stdio::piped())), said(0, NOTICE));
    assert_eq!(sch.shell(r#""$0" <sch.in"#), said(0, NOTICE));
    assert_eq!(sch.type_in(""), format!("{NOTICE}\n"));
    assert_eq!(sch.shell(r#": >empty && "$0" <empty"#), answered(""));
    assert_eq!(sch.shell(r#""$0" <."#), answered(""));
}

fn a_terminal_gets_a_hint_and_no_search_for_leftovers() {
    let hint = "sch: type or paste the input; `sch --help` shows other ways\n";
    assert_eq!(command().type_in("6\n42 17 8888\n17 42 42 9\n"), format!("{hint}{ANSWER}"));
}

fn tokens_after_the_last_record_get_a_warning() {
    let warning = "sch: <stdin>:3:2: warning: expected the end of the input, found \"9x\"; the rest is ignored\n";
    assert_eq!(
        command().feed(format!("{INPUT} 9x 5")),
        Ended { stderr: warning.into(), ..answered(ANSWER) }
    );
}

fn utf16_errors_are_placed_as_in_utf8() {
    let utf16 =
        |text: &str| -> Vec<u8> { text.encode_utf16().flat_map(u16::to_le_bytes).collect() };
    let (sch, text) = (command(), "\u{FEFF}3\u{3000}1 é");
    let complaint = said(1, r#"sch: <stdin>:1:7: expected server id 2 of 3, found "é""#);
    assert_eq!(sch.feed(text), complaint);
    assert_eq!(sch.feed(utf16(text)), complaint);
    let cut_short = [utf16("\u{FEFF}3 1 2 3"), vec![b'4']].concat();
    assert_eq!(
        sch.feed(cut_short),
        said(1, "sch: <stdin>:1:7: expected UTF-16 text, found half of a character")
    );
}

fn a_stream_goes_into_its_file_part_by_part() {
    let program = TestFolder::new(linked_as(STREAMING));
    assert_eq!(program.feed("4 5"), answered("45 end\n"));
    program.write("digits.in", "1 2 3");
    program.write("digits.out", "an older and longer answer");
    assert_eq!(program.feed("4 5"), answered(""));
    assert_eq!(program.read("digits.out").unwrap(), "123 end\n");
}

fn a_stream_keeps_what_was_sent_before_bad_input() {
    let program = TestFolder::new(linked_as(STREAMING));
    program.write("digits.in", "1 2 x");
    let complaint = r#"digits: digits.in:1:5: expected a number, found "x""#;
    assert_eq!(program.call(&[]), said(1, complaint));
    assert_eq!(program.read("digits.out").unwrap(), "12");
}

fn a_stream_reports_a_file_that_cannot_be_written() {
    let program = TestFolder::new(linked_as(STREAMING));
    program.write("digits.in", "1 2");
    let complaint = "digits: digits.out: cannot write: No space left on device (os error 28)";
    assert_eq!(program.shell(r#"ln -s /dev/full digits.out && "$0""#), said(1, complaint));
}

fn a_stream_ends_where_it_cannot_write() {
    let endless = TestFolder::new(linked_as(ENDLESS));
    endless.shell(r#""$0" >/dev/full"#).expect_stderr(1, &["error: <stdout>: cannot write"]);
    assert_eq!(endless.shell(r#"{ "$0"; echo $? >code; } | head -c 0; cat code"#), answered("0\n"));
}
