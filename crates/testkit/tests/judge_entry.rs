//! The judge entry, through a real executable.

#![cfg(target_os = "linux")]

#[test]
fn behaves_as_a_submission_should() {
    testkit::entry::check_submission(env!("CARGO_BIN_EXE_judge-entry").as_ref());
}
