//! `scripts/bundle.sh`.

fn main() -> std::process::ExitCode {
    let usage = "scripts/bundle.sh [PROBLEM|FILE.rs]... [OPTIONS]";
    checkout::exit_code(bundle::run(&bundle::command().override_usage(usage).get_matches()))
}
