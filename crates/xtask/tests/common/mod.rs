//! Running the tools in a folder of their own.

#![allow(dead_code)]

use testkit::process::{Ended, Sandbox, run};

pub const ORDINARY: &str = env!("CARGO_BIN_EXE_ordinary");
pub const UNRULY: &str = env!("CARGO_BIN_EXE_unruly");
pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
/// For tests of anything but time, however busy the machine is.
pub const PATIENT: &str = "--time-limit=30";

pub fn tools() -> Sandbox {
    Sandbox::new(env!("CARGO_BIN_EXE_xtask"))
}

pub fn call(tools: &Sandbox, arguments: &[&str]) -> Ended {
    run(&mut tools.command(arguments))
}

/// The command for one of the crate's programs.
pub fn command(program: &str, arguments: &str) -> String {
    format!("{} {arguments}", shlex::try_quote(program).unwrap())
}

#[track_caller]
pub fn expect(ended: &Ended, code: i32, pieces: &[&str]) {
    let text = format!("{}{}", ended.stdout, ended.stderr);
    assert_eq!(ended.code, Some(code), "{text}");
    for piece in pieces {
        assert!(text.contains(piece), "no {piece:?} in:\n{text}");
    }
}
