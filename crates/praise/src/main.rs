//! The `praise` command.

fn main() -> std::process::ExitCode {
    topk_core::cli::run("praise", env!("CARGO_PKG_DESCRIPTION"), praise::solve)
}
