//! The hints for a program on the library that has lost a part of its answer.

use super::*;

/// Judges a solver with this body, on a case whose answer is `1 2`.
fn judge(body: &str) -> Ended {
    let program = format!(
        "use topk_core::*;\nfn main() -> std::process::ExitCode {{
            stdio::run(|_| {{ let mut answer = Answer::new(); {body}; Ok(answer) }}) }}"
    );
    with_files(&[("a.rs", &program), ("tests/1.in", ""), ("tests/1.out", "1 2\n")])
        .call(&["judge", "a.rs"])
}

#[test]
#[ignore = "builds the library"]
fn slow_exit_is_said_to_drop_the_answer() {
    judge("answer.push_line((1, 2)); std::process::exit(0)")
        .expect(1, &["WA ", "`process::exit` drops"]);
}

#[test]
#[ignore = "builds the library"]
fn slow_println_is_said_to_come_first() {
    judge("answer.push(1); println!(\"2\")").expect(1, &["WA ", "come out before the answer"]);
}

#[test]
#[ignore = "builds the library"]
fn slow_eprintln_is_not_blamed_for_a_wrong_order() {
    judge("answer.push_line((2, 1)); eprintln!(\"2\")")
        .expect(1, &["WA "])
        .without(&["come out before"]);
}
