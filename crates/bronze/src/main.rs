//! The `bronze` command.

fn main() -> std::process::ExitCode {
    topk_core::cli::run("bronze", env!("CARGO_PKG_DESCRIPTION"), bronze::solve)
}
