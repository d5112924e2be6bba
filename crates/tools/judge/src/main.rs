//! `scripts/judge.sh`, `scripts/stress.sh` and `scripts/validate.sh`.

fn main() -> std::process::ExitCode {
    judge::serve_as_monitor().unwrap_or_else(|| {
        let tool = clap::Command::new("judge").subcommand_required(true);
        let matches = tool.subcommands(judge::commands()).get_matches();
        let (name, matches) = matches.subcommand().expect("one is required");
        judge::run(name, matches)
    })
}
