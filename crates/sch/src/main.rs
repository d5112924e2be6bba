//! The `sch` command.

fn main() -> std::process::ExitCode {
    topk_core::cli::run("sch", env!("CARGO_PKG_DESCRIPTION"), sch::solve)
}
