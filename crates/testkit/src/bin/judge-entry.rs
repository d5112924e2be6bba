//! `sch` behind the judge entry, as in its Rust submission, for the tests of that entry.

fn main() -> std::process::ExitCode {
    topk_core::judge::run("sch", sch::solve)
}
