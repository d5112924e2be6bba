//! `scripts/bundle.sh`.

fn main() -> std::process::ExitCode {
    common::exit_code(bundle::run(&bundle::command().get_matches()))
}
