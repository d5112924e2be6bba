//! Time, memory and cleaning up.

use super::*;
use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;
use std::path::Path;

fn is_alive(pid: &str) -> bool {
    Path::new("/proc").join(pid.trim()).exists()
}

#[test]
fn every_verdict_can_be_provoked() {
    let tools = with_unruly();
    for (line, limit, verdict, detail) in [
        ("echo 1 3 2", PATIENT, "AC ", "1 passed, 0 failed"),
        (r"printf '1 3 2\t\r\n'", PATIENT, "AC ", "1 passed"),
        (
            "echo 1 2 3",
            PATIENT,
            "WA ",
            "expected  line 1: \"1 3 2\"\n    actual    line 1: \"1 2 3\"",
        ),
        ("echo '1  3 2'", PATIENT, "PE ", "\"1  3 2\""),
        ("echo 1 3 2; exit 3", PATIENT, "RE ", "exit status: 3"),
        ("./unruly crash", PATIENT, "RE ", "SIGABRT"),
        ("./unruly spin", "--time-limit=100ms", "TLE", "more than 100ms of CPU time"),
        ("./unruly spin & sleep 600", "--time-limit=100ms", "TLE", "of CPU time"),
        ("(setsid ./unruly spin &); sleep 600", "--time-limit=100ms", "TLE", "of CPU time"),
        ("sleep 600", "--time-limit=0.1", "TLE", "still waiting after 2.3s on the wall clock"),
        ("sleep 0.5; echo 1 3 2", "--time-limit=0.2", "AC ", "1 passed"),
        ("./unruly eat", PATIENT, "MLE", "more than 64.0 MB"),
        ("./unruly eat & wait", PATIENT, "MLE", "more than 64.0 MB"),
        ("./unruly double", PATIENT, "MLE", "more than 64.0 MB"),
        ("./unruly share", PATIENT, "AC ", "1 passed"),
        ("./unruly flood", PATIENT, "OLE", "more than 16.0 MB"),
        ("./unruly debug", PATIENT, "AC ", "1 passed"),
    ] {
        judge_command(&tools, line, &[limit])
            .expect(i32::from(verdict != "AC "), &[&format!("{verdict} sch/sample-1"), detail]);
    }
}

#[test]
fn a_carriage_return_splits_a_token() {
    tools()
        .call(&["judge", "sch", "--case=sample-3", "--cmd", r"printf '4\r2 17 8888\n'"])
        .expect(1, &["WA "]);
}

#[test]
fn the_stack_grows_to_the_memory_limit_whatever_the_shells_is() {
    with_unruly()
        .shell(r#"ulimit -S -s 1024 && "$0" judge sch --case=sample-1 --cmd './unruly recurse'"#)
        .expect(0, &["AC "]);
    with_program("bronze_stack.c")
        .call(&["judge", "bronze", "bronze_stack.c", PATIENT])
        .expect(0, &[" 0 failed"]);
}

#[test]
fn memory_is_the_programs_own() {
    let tools = with_unruly();
    tools.write("big.in", " ".repeat(40 << 20));
    tools.write("big.out", "1 3 2");
    let verdict =
        |line, limit| tools.call(&["judge", "any", "--fixtures=.", "--cmd", line, limit, PATIENT]);
    verdict("./unruly", "--memory-limit=6").expect(0, &["AC "]);
    verdict("./unruly nibble", "--memory-limit=19").expect(1, &["MLE"]);
    verdict("./unruly nibble", "--memory-limit=26").expect(0, &["AC "]);
}

#[test]
fn children_are_cleaned_up_even_if_they_leave_the_group() {
    let tools = tools();
    let pids = tools.path("pids").display().to_string();
    let line = format!(
        "sleep 600 & echo $! >'{pids}'; setsid sleep 600 & echo $! >>'{pids}'; sleep 0.1; echo 1 3 2"
    );
    judge_command(&tools, &line, &[PATIENT, "--unconfined"]).expect(0, &["AC "]);
    assert_eq!(
        tools.read("pids").unwrap().lines().map(is_alive).collect::<Vec<_>>(),
        [false, false]
    );
}

#[test]
fn a_key_that_ends_or_holds_the_judge_does_the_same_to_the_program() {
    use std::os::unix::process::CommandExt;
    for ending in [Signal::SIGINT, Signal::SIGQUIT] {
        let tools = tools();
        let line =
            format!("sleep 600 & echo \"$! $PWD\" >'{}'; wait", tools.path("started").display());
        let mut command =
            tools.command(&["judge", "sch", "--time-limit=600", "--unconfined", "--cmd", &line]);
        let child = command.process_group(0).spawn().unwrap();
        // A terminal sends the signal to the whole group.
        let press = |signal| killpg(Pid::from_raw(child.id() as i32), signal).unwrap();
        wait_until(|| tools.read("started").is_some_and(|text| text.ends_with('\n')));
        let started = tools.read("started").unwrap();
        let (pid, folder) = started.trim_end().split_once(' ').unwrap();
        let is_held =
            || std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap().contains(") T ");
        press(Signal::SIGTSTP);
        wait_until(is_held);
        press(Signal::SIGCONT);
        wait_until(|| !is_held());
        press(ending);
        assert_eq!(test_support::finish(child).code, Some(130));
        assert!(!is_alive(pid) && !Path::new(folder).exists());
    }
}
