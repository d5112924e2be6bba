//! A command as the user typed it.

use crate::compile::building::BuildSettings;
use crate::run::{Contents, Folder, Program, Runtime};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::{env, fs};

const OPERATORS: [char; 8] = ['|', '&', ';', '<', '>', '(', ')', '\n'];
const EXPANSIONS: [char; 7] = ['$', '`', '*', '?', '[', '~', '='];
const BUILTINS: [&str; 3] = ["exec", "command", "."];
const MIRROR: &str = "root";
const LARGEST_SCRIPT: u64 = 1 << 20;

/// Prepares a `--cmd`. It runs in a mirror of the user's folder that lacks the problem's input and
/// output files.
pub fn program(
    line: &str,
    BuildSettings { toolchain, files: own, .. }: BuildSettings,
) -> Result<Program> {
    let arguments = shlex::split(line).context("the command has an unclosed quote")?;
    ensure!(!arguments.is_empty(), "the command is empty");
    let here = env::current_dir()?;

    let pieces = arguments.iter().flat_map(|word| word.split(OPERATORS)).collect_vec();
    let existing = pieces.iter().map(Path::new).filter(|path| path.exists());
    let relative = existing.clone().filter(|path| path.is_relative());
    let named = relative.filter_map(|path| located(&here.join(path))).collect_vec();
    // The program itself may be called `a.out`, and the problem `a`.
    let hidden = [own.input.clone(), own.output.clone()]
        .into_iter()
        .filter(|name| !Path::new(&arguments[0]).ends_with(name))
        .collect_vec();
    let files = existing.filter(|path| path.is_file()).map(PathBuf::from).collect_vec();

    // Without a shell in between, the time and the memory are the program's alone.
    let needs_shell =
        line.contains(OPERATORS) || line.contains(EXPANSIONS) || BUILTINS.contains(&&*arguments[0]);
    let arguments = if needs_shell {
        vec!["sh".into(), "-c".into(), line.into()]
    } else {
        arguments.iter().map_into().collect()
    };
    let runtime = if toolchain.sanitize { Runtime::Sanitized } else { runtime(line, &files) };
    let program =
        Program::new(arguments, runtime, Contents::default(), toolchain.confinement.for_user())?;
    let mirror = program.scratch.path().join(MIRROR);
    let folder = Folder::mirroring(&mirror, &here, &named, &hidden)?;
    Ok(Program { folder, files, writable: vec![mirror], ..program })
}

/// The path with every link but its last part followed.
fn located(path: &Path) -> Option<PathBuf> {
    let Some(name) = path.file_name() else { return path.canonicalize().ok() };
    Some(path.parent()?.canonicalize().ok()?.join(name))
}

/// Looks for Java or Python in the command, and then in the scripts that it names.
fn runtime(line: &str, files: &[PathBuf]) -> Runtime {
    let scripts = files.iter().filter_map(|file| script(file));
    let text = [line.into()].into_iter().chain(scripts).join("\n");
    let is_comment = |line: &&str| line.trim_start().starts_with('#') && !line.starts_with("#!");
    let ends_word = |symbol: char| {
        symbol.is_whitespace() || "\"'".contains(symbol) || OPERATORS.contains(&symbol)
    };
    let mut words =
        text.lines().filter(|line| !is_comment(line)).flat_map(|line| line.split(ends_word));
    words.find_map(interpreter).unwrap_or(Runtime::Native)
}

/// The text of a file, if it is a script.
fn script(file: &Path) -> Option<String> {
    if file.metadata().ok()?.len() > LARGEST_SCRIPT {
        return None;
    }
    let text = fs::read_to_string(file).ok()?;
    (text.starts_with("#!") || file.extension() == Some("sh".as_ref())).then_some(text)
}

/// The runtime that a word such as `/usr/bin/python3.11` starts.
fn interpreter(word: &str) -> Option<Runtime> {
    let name = word.rsplit('/').next()?;
    match name.trim_end_matches(|last: char| last.is_ascii_digit() || last == '.') {
        "java" => Some(Runtime::Java),
        "python" | "pypy" => Some(Runtime::Python),
        _ => None,
    }
}
