//! The local judge, on real programs.

#![cfg(target_os = "linux")]

mod common;

use common::*;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use std::fs;
use std::path::Path;
use testkit::entry::{ANSWER, INPUT};
use testkit::process::{Ended, Sandbox, finish};

/// Judges `line` on sch's first sample, whose answer is `1 3 2`.
fn judge(tools: &Sandbox, line: &str, options: &[&str]) -> Ended {
    call(tools, &[&["judge", "sch", "--case=sample-1", "--cmd", line], options].concat())
}

fn is_alive(pid: &str) -> bool {
    Path::new("/proc").join(pid.trim()).exists()
}

#[test]
fn every_verdict_can_be_provoked() {
    for (line, limit, verdict, detail) in [
        ("echo 1 3 2", PATIENT, "AC ", "1 passed, 0 failed"),
        (
            "echo 1 2 3",
            PATIENT,
            "WA ",
            "expected  line 1: \"1 3 2\"\n    actual    line 1: \"1 2 3\"",
        ),
        ("echo '1  3 2'", PATIENT, "PE ", "\"1  3 2\""),
        ("echo 1 3 2; exit 3", PATIENT, "RE ", "exit status: 3"),
        (&command(UNRULY, "crash"), PATIENT, "RE ", "SIGABRT"),
        (&command(UNRULY, "spin"), "--time-limit=100ms", "TLE", "still running after 100ms"),
        ("sleep 600", "--time-limit=0.1", "TLE", "still running"),
        (&command(UNRULY, "eat"), PATIENT, "MLE", "more than 64.0 MB"),
        (&command(UNRULY, "eat & wait"), PATIENT, "MLE", "more than 64.0 MB"),
        (&command(UNRULY, "flood"), PATIENT, "OLE", "more than 16.0 MB"),
        (&command(UNRULY, "flood >&2"), PATIENT, "OLE", "more than 16.0 MB"),
    ] {
        let ended = judge(&tools(), line, &[limit]);
        expect(&ended, i32::from(verdict != "AC "), &[&format!("{verdict} sch/sample-1"), detail]);
    }
}

#[test]
fn memory_is_the_programs_own() {
    let tools = tools();
    tools.write("big.in", " ".repeat(40 << 20));
    tools.write("big.out", "");
    let verdict = |line: &str, limit| {
        call(&tools, &["judge", "sch", "--fixtures=.", "--cmd", line, limit, PATIENT])
    };
    expect(&verdict("true", "--memory-limit=4"), 0, &["AC "]);
    expect(&verdict(&command(UNRULY, "nibble"), "--memory-limit=19"), 1, &["MLE"]);
    expect(&verdict(&command(UNRULY, "nibble"), "--memory-limit=26"), 0, &["AC "]);
}

#[test]
fn children_are_cleaned_up_even_if_they_leave_the_group() {
    let tools = tools();
    let pids = tools.path("pids").display().to_string();
    let line = format!(
        "sleep 600 & echo $! >'{pids}'; setsid sleep 600 & echo $! >>'{pids}'; sleep 0.1; echo 1 3 2"
    );
    expect(&judge(&tools, &line, &[PATIENT]), 0, &["AC "]);
    assert_eq!(
        tools.read("pids").unwrap().lines().map(is_alive).collect::<Vec<_>>(),
        [false, false]
    );
}

#[test]
fn an_interruption_stops_the_program_and_removes_its_folder() {
    let tools = tools();
    let line = format!("sleep 600 & echo \"$! $PWD\" >'{}'; wait", tools.path("started").display());
    let child =
        tools.command(&["judge", "sch", "--time-limit=600", "--cmd", &line]).spawn().unwrap();
    let poll = |_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        tools.read("started").filter(|text| text.ends_with('\n'))
    };
    let started = (0..6000).find_map(poll).expect("the program starts");
    kill(Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();
    assert_eq!(finish(child).code, Some(130));
    let (pid, folder) = started.trim_end().split_once(' ').unwrap();
    assert!(!is_alive(pid) && !Path::new(folder).exists());
}

#[test]
fn a_failure_is_escaped_and_can_be_repeated() {
    let tools = tools();
    let ended = judge(&tools, r"printf '\033[2J'; printf 'oops\a' >&2", &[PATIENT]);
    expect(
        &ended,
        1,
        &[r#""\u{1b}[2J""#, r"stderr    oops\u{7}", "input     10\n", "0 passed, 1 failed"],
    );
    assert!(!ended.stdout.contains(['\x1B', '\x07']));
    let repeat =
        shlex::split(ended.stdout.split("repeat").nth(1).unwrap().lines().next().unwrap()).unwrap();
    assert!(repeat[0].ends_with("scripts/judge.sh"));
    let arguments: Vec<&str> =
        ["judge"].into_iter().chain(repeat[1..].iter().map(String::as_str)).collect();
    let details = |ended: &Ended| ended.stdout.split_once('\n').unwrap().1.to_string();
    assert_eq!(details(&call(&tools, &arguments)), details(&ended));
}

#[test]
fn each_way_of_input_is_what_it_says() {
    for (io, line) in [
        ("--io=stdin", "test -f /dev/stdin && ! test -e sch.in && grep -q 10 && echo 1 3 2"),
        ("--io=pipe", "test -p /dev/stdin && grep -q 10 && echo 1 3 2"),
        ("--io=file", "grep -q 10 sch.in && echo 1 3 2 >sch.out"),
    ] {
        expect(&judge(&tools(), line, &[io, PATIENT]), 0, &["AC "]);
    }
    expect(
        &judge(&tools(), "echo 1 3 2", &["--io=file", PATIENT]),
        1,
        &["WA ", "wrote no sch.out"],
    );
}

#[test]
fn relative_paths_are_the_callers_and_the_callers_files_are_safe() {
    let tools = tools();
    fs::create_dir(tools.path("my work")).unwrap();
    tools.write("my work/sol.sh", "grep -q 10 sch.in && cat answer >sch.out; echo spoilt >notes");
    let own = [("sch.in", "mine"), ("sch.out", "mine"), ("notes", "mine"), ("answer", "1 3 2")];
    own.iter().for_each(|(name, text)| tools.write(name, text));
    expect(&judge(&tools, "sh 'my work/sol.sh'", &["--io=file", PATIENT]), 0, &["AC "]);
    own.iter().for_each(|(name, text)| assert_eq!(tools.read(name).unwrap(), *text));
}

#[test]
fn a_users_program_meets_full_size_cases_but_none_beyond_the_statement() {
    for problem in ["sch", "praise", "bronze"] {
        let ended =
            call(&tools(), &["judge", problem, PATIENT, "--cmd", &command(ORDINARY, problem)]);
        expect(&ended, 0, &["/generated/", " 0 failed"]);
        assert!(!ended.stdout.contains("beyond") && !ended.stdout.contains("note:"));
    }
}

#[test]
fn bronzes_final_newline_gets_one_note() {
    let ended =
        call(&tools(), &["judge", "bronze", PATIENT, "--cmd", &command(ORDINARY, "bronze; echo")]);
    expect(&ended, 0, &[]);
    assert_eq!(ended.stdout.matches("NPTEL").count(), 1);
}

#[test]
fn fixture_folders_are_paired_in_every_layout() {
    let tools = tools();
    fs::create_dir_all(tools.path("cases/sch/more")).unwrap();
    for (input, answer) in [
        ("a.in", "a.out"),
        ("b.c.in", "b.c.ans"),
        ("sch.in7", "sch.out7"),
        ("more/d.in", "more/d.out"),
    ] {
        tools.write(format!("cases/sch/{input}"), INPUT);
        tools.write(format!("cases/sch/{answer}"), ANSWER);
    }
    let judge = |arguments: &[&str]| {
        call(&tools, &[&["judge", PATIENT, "--cmd", &command(ORDINARY, "sch")], arguments].concat())
    };
    let all = ["sch/a ", "sch/b.c ", "sch/sch.in7 ", "sch/more/d ", "4 passed, 0 failed"];
    expect(&judge(&["--fixtures=cases"]), 0, &all);
    expect(&judge(&["sch", "--fixtures=cases/sch"]), 0, &all);
    expect(&judge(&["--fixtures=cases/sch"]), 2, &["name the one problem"]);
    expect(&judge(&["praise", "--fixtures=cases"]), 2, &["no cases for praise"]);
    tools.write("cases/sch/lonely.in", INPUT);
    expect(
        &judge(&["--fixtures=cases"]),
        1,
        &["sch/lonely", "has no .out or .ans file", "4 passed, 1 failed"],
    );
    tools.write("cases/stray.in", INPUT);
    expect(&judge(&["--fixtures=cases"]), 2, &["stray.in would not be run"]);
}

#[test]
fn wrong_calls_exit_with_2() {
    for (arguments, complaint) in [
        (&["silver"][..], "invalid value 'silver'"),
        (&["--cmd=true"], "name the problem"),
        (&["sch", "--cmd=./missing"], "cannot start ./missing"),
        (&["sch", "--cmd=true", "--case=missing"], "no case ran"),
        (&["sch", "--fixtures=."], "no cases for sch"),
        (&["sch", "--fixtures=missing"], "missing is not a folder"),
        (&["sch", "--time-limit=0"], "above zero"),
    ] {
        expect(&call(&tools(), &[&["judge"], arguments].concat()), 2, &[complaint]);
    }
}
