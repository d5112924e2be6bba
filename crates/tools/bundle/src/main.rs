//! One source file that a judge takes, from a problem's solver or from a user's program.
//!
//! For Rust it inlines the library (`inline`), drops what the compiler says is unused (`prune`), and
//! squeezes the spacing if the file is too long (`layout`). Nothing is renamed, and a user's code is
//! not changed at all.

mod c;
mod conditions;
mod fit;
mod inline;
mod layout;
mod program;
mod prune;
mod rustc;
mod samples;
mod squeeze;
mod tokens;

use anyhow::{Context, Result, bail, ensure};
use checkout::say;
use clap::{ArgMatches, Command, arg, value_parser};
use problems::Problem;
use program::Program;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// The least that judges which take Rust allow, PTA apart.
const USUAL_LIMIT: usize = 64_000;

fn main() -> ExitCode {
    let matches = Command::new("bundle")
        .about("Writes single-file submissions to target/submit")
        .override_usage("scripts/bundle.sh [PROBLEM|FILE.rs]... [OPTIONS]")
        .args([
            arg!([WHAT]...).value_name("PROBLEM|FILE.rs").value_parser(value_parser!(PathBuf)).help(format!(
                "Problems ({}; all if nothing is named), or one-file programs on topk-core",
                problems::names()
            )),
            arg!(--lang <LANGUAGE> "The solver itself, or its port to C").value_parser(["rust", "c"]).default_value("rust"),
            arg!(--user <NAME> "Opens a C file with the contest's USER, LANG and TASK comment").value_parser(c::parse_user),
            arg!(--limit <BYTES>).value_parser(value_parser!(usize)).help(format!(
                "Gives the fastest and most readable file that fits [default: the problem's own, or {USUAL_LIMIT}]"
            )),
            arg!(-o --output <FILE> "Writes the file here instead").value_parser(value_parser!(PathBuf)),
        ])
        .get_matches();
    match run(&matches) {
        Err(error) if error.is::<rustc::Rejected>() => {
            eprint!("{error}");
            ExitCode::FAILURE
        }
        outcome => checkout::exit_code(outcome.map(|()| true)),
    }
}

struct Request<'a> {
    is_c: bool,
    user: Option<&'a String>,
    limit: Option<usize>,
    output: Option<&'a PathBuf>,
}

fn run(matches: &ArgMatches) -> Result<()> {
    let request = Request {
        is_c: matches.get_one::<String>("lang").is_some_and(|language| language == "c"),
        user: matches.get_one("user"),
        limit: matches.get_one("limit").copied(),
        output: matches.get_one("output"),
    };
    let (mut named, mut files) = (Vec::new(), Vec::new());
    for word in matches.get_many::<PathBuf>("WHAT").into_iter().flatten() {
        match word.to_str().and_then(problems::find) {
            Some(problem) => named.push(problem),
            None if word.extension().is_some_and(|ending| ending == "rs") => files.push(word),
            None => bail!(
                "invalid value {word:?}: it is no .rs file, and the problems are {}",
                problems::names()
            ),
        }
    }
    let named =
        if named.is_empty() && !files.is_empty() { named } else { problems::chosen(&named) };
    ensure!(request.user.is_none() || request.is_c, "--user goes with --lang c");
    ensure!(files.is_empty() || !request.is_c, "only the project's problems have a port to C");
    ensure!(
        request.output.is_none() || named.len() + files.len() == 1,
        "-o takes one problem or one file"
    );
    named.into_iter().try_for_each(|problem| request.submit(problem))?;
    files.into_iter().try_for_each(|file| request.bundle(file))
}

impl Request<'_> {
    fn submit(&self, problem: &Problem) -> Result<()> {
        let name = format!("{}.{}", problem.name, if self.is_c { "c" } else { "rs" });
        let (text, limit, mut notes) = if self.is_c {
            let (text, limit) = (
                c::port(problem, self.user)?,
                self.limit.unwrap_or(c::LIMIT + self.user.map_or(0, String::len)),
            );
            ensure!(
                text.len() <= limit,
                "nothing fits in {limit} bytes: {name} has {}",
                text.len()
            );
            (text, limit, Vec::new())
        } else {
            let limit = self.limit.unwrap_or(problem.source_limit);
            let (text, notes) = fit::fit(&Program::solver(problem.name)?, limit)?;
            (text, limit, notes)
        };
        let samples = samples::check(problem, &name, &text)?;
        let path = self.write(name.as_ref(), &text)?;
        say!("{path}: {} of {limit} bytes, {samples} of {samples} samples right", text.len());
        notes.push(format!(
            "submit it to {}",
            if self.is_c { problem.c_goes_to } else { problem.rust_goes_to }
        ));
        say!("    {}", notes.join("\n    "));
        Ok(())
    }

    fn bundle(&self, file: &Path) -> Result<()> {
        let (name, limit) = (
            Path::new(file.file_name().context("a file has a name")?),
            self.limit.unwrap_or(USUAL_LIMIT),
        );
        ensure!(
            !checkout::is_same_file(file, &self.path(name)),
            "the bundle would replace {file:?}; choose another path with -o"
        );
        let (text, notes) = fit::fit(&Program::users(file)?, limit)?;
        say!("{}: {} of {limit} bytes", self.write(name, &text)?, text.len());
        for note in notes {
            say!("    {note}");
        }
        Ok(())
    }

    fn path(&self, name: &Path) -> PathBuf {
        self.output.cloned().unwrap_or_else(|| checkout::root().join("target/submit").join(name))
    }

    /// Returns the path, to be shown.
    fn write(&self, name: &Path, text: &str) -> Result<String> {
        let path = self.path(name);
        if self.output.is_some() && path.exists() {
            // It may be a link or a device, which must not be replaced.
            fs::write(&path, text).with_context(|| format!("cannot write {path:?}"))?;
        } else {
            checkout::publish(&path, text.as_bytes())?;
        }
        Ok(checkout::relative(&path).display().to_string())
    }
}
