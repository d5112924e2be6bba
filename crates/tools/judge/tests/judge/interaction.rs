//! Who is blamed when an interaction goes wrong.

use super::*;

/// Judges a command against an interactor whose `main` has this body.
fn play(interactor: &str, solution: &str, options: &[&str]) -> Ended {
    let headers = "#include <stdio.h>\n#include <unistd.h>";
    let source = format!("{headers}\nint main(int count, char **files) {{ int n; {interactor} }}");
    let call = [&["judge", "--interactor=play.c", "--cmd", solution], options].concat();
    adding(&[("play.c", &source)]).call(&call)
}

#[test]
fn the_end_of_either_sides_output_reaches_the_other() {
    let closes = r#"puts("2 3"); fclose(stdout); return scanf("%d", &n) != 1 || n != 5;"#;
    play(closes, "cat >/dev/null; echo 5", &[]).expect(0, &["AC "]);
    let waits = r#"while (getchar() != EOF); puts("bye");"#;
    play(waits, "echo 5; exec >&-; read word", &[]).expect(0, &["AC "]);
    let rejects = "while (getchar() != EOF); return 1;";
    play(rejects, "exec >&-; sleep 600", &[]).expect(1, &["WA "]);
}

#[test]
#[ignore = "waits for the wall clock"]
fn slow_a_question_without_its_line_end_is_shown_and_named() {
    let reads_line = "char line[99]; fgets(line, 99, stdin);";
    play(reads_line, "printf '? 50'; read reply", &["--time-limit=0.2"])
        .expect(1, &["solution    ? 50", "has no line end"]);
}

#[test]
fn what_an_interactor_leaves_to_a_checker_is_not_passed_in_silence() {
    let copies = r#"scanf("%d", &n); fprintf(fopen(files[2], "w"), "%d", n);"#;
    play(copies, "echo 0", &[])
        .expect(0, &["warning: the interactor's file TOUT differs", "--checker"]);
    play(copies, "echo 5", &[]).expect(0, &[]).without(&["warning"]);
}

#[test]
fn a_solutions_flood_crash_or_words_are_not_the_interactors_fault() {
    play("while (getchar() != EOF);", "yes", &[]).expect(1, &["OLE"]);
    play("getchar(); return 1;", "yes", &[]).expect(1, &["WA "]);
    play("while (getchar() != '!');", "false", &[]).expect(1, &["RE "]);
    let quotes = r#"char line[99]; fputs("a log\n", stderr); fputs(fgets(line, 99, stdin), stderr); return 1;"#;
    play(quotes, "echo runtime error: none", &[]).expect(1, &["WA "]);
}

#[test]
#[ignore = "runs for 40 s"]
fn slow_an_interactors_clock_stands_still_while_the_solution_waits_for_a_cpu() {
    let tools = adding(&[("play.c", "int getchar(void); int main() { return getchar() != '5'; }")]);
    // Against a spinner, the nicest process gets about a seventieth of one CPU.
    let solution =
        "taskset -c 0 nice -n 19 sh -c 'while [ ! -e $0 ]; do :; done' \"$STOP\"; echo 5";
    let line = r#"export STOP=$PWD/stop; (timeout 36 taskset -c 0 sh -c 'while :; do :; done'; touch stop) &
        "$0" judge --interactor play.c --time-limit 5 --cmd "$(cat solution)""#;
    tools.write("solution", solution);
    tools.shell(line).expect(0, &["AC "]);
}
