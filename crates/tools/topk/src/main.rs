//! The installed command: every tool, with the project's files inside it.

use anyhow::{Context, Result};
use clap::{Command, arg, value_parser};
use clap_complete::Shell;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
/// Two builds of one version may hold different files, so the checksum is part of the name.
const CACHE_NAME: &str = concat!("topk/", env!("CARGO_PKG_VERSION"), "-", env!("FILES_CHECKSUM"));

fn main() -> ExitCode {
    if let Some(code) = judge::serve_as_monitor() {
        return code;
    }
    let root = cache_folder().join(CACHE_NAME);
    common::install(root.clone());

    let matches = command().get_matches();
    let (name, matches) = matches.subcommand().expect("one is required");
    if name == "completions" {
        return common::exit_code(complete(*matches.get_one("SHELL").expect("it is required")));
    }
    // A confined build can see no cache, so the judge names the library that it has unpacked.
    let has_library = name == "bundle" && matches.contains_id("library");
    if !has_library && let Err(error) = unpack(&root) {
        return common::exit_code(Err(error));
    }
    match name {
        "bundle" => common::exit_code(bundle::run(matches)),
        "export" => common::exit_code(export::run(matches)),
        _ => judge::run(name, matches),
    }
}

fn cache_folder() -> PathBuf {
    let chosen = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    chosen.unwrap_or_else(|| env::home_dir().unwrap_or_default().join(".cache"))
}

fn command() -> Command {
    let completions = Command::new("completions")
        .about("Prints a script that lets a shell complete these commands");
    Command::new("topk")
        .about("Judges, stress-tests and bundles solutions of contest problems")
        .version(env!("CARGO_PKG_VERSION"))
        .propagate_version(true)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(judge::commands())
        .subcommands([bundle::command(), export::command()])
        .subcommand(completions.arg(arg!(<SHELL>).value_parser(value_parser!(Shell))))
}

fn complete(shell: Shell) -> Result<bool> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), "topk", &mut script);
    common::say!("{}", String::from_utf8_lossy(&script));
    Ok(true)
}

/// Writes whatever is missing or changed. Each file appears whole, so two runs can do this at once.
fn unpack(root: &Path) -> Result<()> {
    for &(name, bytes) in FILES {
        let path = root.join(name);
        if !fs::read(&path).is_ok_and(|old| old == bytes) {
            common::write_atomically(&path, bytes).context(
                "topk needs a cache folder; set XDG_CACHE_HOME to one that you can write",
            )?;
        }
    }
    Ok(())
}
