//! `scripts/export.sh`.

fn main() -> std::process::ExitCode {
    checkout::exit_code(export::run(&export::command().get_matches()))
}
