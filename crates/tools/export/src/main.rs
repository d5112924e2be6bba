//! `scripts/export.sh`.

fn main() -> std::process::ExitCode {
    common::exit_code(export::run(&export::command().get_matches()))
}
