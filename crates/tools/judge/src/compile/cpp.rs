//! What C++ needs: a standard that fits.

use super::compiler::Compiler;
use common::{BuildError, Compiled};
use std::process::Command;
use std::sync::LazyLock;

/// The option for the newest standard that g++ offers in full. For a draft, it reports an earlier date.
static NEWEST_CPP: LazyLock<Option<&str>> = LazyLock::new(|| {
    let is_offered = |(option, date): &(&str, &str)| {
        let macros = Command::new("g++").args([option, "-dM", "-E", "-xc++", "/dev/null"]).output();
        macros.is_ok_and(|macros| {
            String::from_utf8_lossy(&macros.stdout).contains(&format!("__cplusplus {date}"))
        })
    };
    [("-std=gnu++23", "202302"), ("-std=gnu++20", "202002")]
        .into_iter()
        .find(is_offered)
        .map(|(option, _)| option)
});

/// Returns the compiler's warnings. A newer standard has taken names and dropped parts of the
/// library, so the default one is tried too.
pub fn compile(compiler: &mut Compiler) -> Compiled<String> {
    if compiler.toolchain.compiler.is_some() {
        return compiler.compile(&[]);
    }
    let newest = compiler.compile(NEWEST_CPP.as_slice());
    if !matches!(newest, Err(BuildError::Rejected(_))) || compiler.hit_limit {
        return newest;
    }
    match compiler.compile(&[]) {
        Err(BuildError::Rejected(_)) => newest,
        compiled => compiled,
    }
}
