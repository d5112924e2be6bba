//! `scripts/bundle.sh`.

fn main() -> std::process::ExitCode {
    checkout::exit_code(bundle::run(&bundle::command().get_matches()))
}
