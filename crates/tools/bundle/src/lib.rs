//! One source file that a judge takes, from a problem's solver or from a user's program.
//!
//! For Rust it reads the library for one set of features (`library`), drops what the program does
//! not name (`prune`), prints the rest as one module (`layout`) within a limit (`fit`), and compiles
//! the finished file (`check`). The library's own text is copied, and nothing is renamed.

mod c;
mod check;
mod conditions;
mod fit;
mod imports;
mod layout;
mod level;
mod library;
mod minify;
mod program;
mod prune;
mod shorten;
mod tokens;

use anyhow::{Context, Result, bail, ensure};
use checkout::say;
use clap::{ArgMatches, Command, arg, value_parser};
use problems::Problem;
use program::Program;
use std::fs;
use std::path::{Path, PathBuf};

/// The least that judges which take Rust allow, PTA apart.
const USUAL_LIMIT: usize = 64_000;

/// The command line.
pub fn command() -> Command {
    let path = || value_parser!(PathBuf);
    let usage = checkout::usage("bundle", "[PROBLEM|FILE.rs]... [OPTIONS]");
    Command::new("bundle").about("Writes single-file submissions").override_usage(usage).args([
        arg!([WHAT]...).value_name("PROBLEM|FILE.rs").value_parser(path()).help(format!(
            "Problems ({}; all if nothing is named), or one-file programs on topk-core",
            problems::names()
        )),
        arg!(--lang <LANGUAGE> "The solver itself, or its port to C")
            .value_parser(["rust", "c"])
            .default_value("rust"),
        arg!(--user <NAME> "Opens a C file with the contest's USER, LANG and TASK comment")
            .value_parser(c::parse_user),
        arg!(--limit <BYTES>).value_parser(value_parser!(usize)).help(format!(
            "Gives the fastest file that fits [default: the problem's own, or {USUAL_LIMIT}]"
        )),
        arg!(--kernel <NAME> "Takes this kernel and no other; avx512 needs Rust 1.89")
            .value_parser(["none", "portable", "avx2", "avx512"]),
        arg!(-o --output <FILE> "Where to write [default: target/submit for the script, else here]")
            .value_parser(path()),
        // For the judge, which compiles the file itself. One that needs no bundling is copied.
        arg!(--unchecked).hide(true),
    ])
}

struct Request<'a> {
    is_c: bool,
    is_checked: bool,
    user: Option<&'a String>,
    kernel: Option<&'a str>,
    limit: Option<usize>,
    output: Option<&'a PathBuf>,
}

/// Returns false if a program does not compile.
pub fn run(matches: &ArgMatches) -> Result<bool> {
    let request = Request {
        is_c: matches.get_one::<String>("lang").is_some_and(|language| language == "c"),
        is_checked: !matches.get_flag("unchecked"),
        user: matches.get_one("user"),
        kernel: matches.get_one::<String>("kernel").map(String::as_str),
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
    if files.is_empty() && named.is_empty() {
        named.extend(problems::ALL.iter().filter(|problem| !request.is_c || problem.has_port()));
    } else if !named.is_empty() {
        named = problems::chosen(&named);
    }
    ensure!(request.user.is_none() || request.is_c, "--user goes with --lang c");
    ensure!(request.kernel.is_none() || !request.is_c, "--kernel is for Rust");
    ensure!(files.is_empty() || !request.is_c, "only the project's problems have a port to C");
    ensure!(
        request.output.is_none() || named.len() + files.len() == 1,
        "-o takes one problem or one file"
    );
    let outcome = named.into_iter().try_for_each(|problem| request.submit(problem));
    match outcome.and_then(|()| files.into_iter().try_for_each(|file| request.bundle(file))) {
        Err(error) if error.is::<check::Rejected>() => {
            eprint!("{error}");
            Ok(false)
        }
        outcome => outcome.map(|()| true),
    }
}

impl Request<'_> {
    fn submit(&self, problem: &Problem) -> Result<()> {
        let name = format!("{}.{}", problem.name, if self.is_c { "c" } else { "rs" });
        let (path, folder) = (self.path(name.as_ref(), None)?, tempfile::tempdir()?);
        let built = self.is_checked.then(|| folder.path());
        let (text, limit, mut notes) = if self.is_c {
            let header = c::header(problem, self.user);
            let limit = self.limit.unwrap_or(c::LIMIT + level::size_on_a_judge(&header));
            let text = header + &c::port(problem)?;
            let length = level::size_on_a_judge(&text);
            ensure!(length <= limit, "nothing fits in {limit} bytes: {name} has {length}");
            built.map(|folder| check::c(&text, folder)).transpose()?;
            (text, limit, Vec::new())
        } else {
            let own = problem.home.bundle_limit.filter(|_| self.kernel.is_none());
            let limit = self.limit.or(own).unwrap_or(USUAL_LIMIT);
            let (text, notes) = fitted(&Program::solver(problem)?, self.kernel, limit, built)?;
            (text, limit, notes)
        };
        let samples = built.map_or(Ok(0), |folder| check::samples(problem, &name, folder))?;
        let judge = if self.is_c { problem.home.c_goes_to } else { problem.home.rust_goes_to };
        notes.extend(judge.map(|judge| format!("submit it to {judge}")));
        self.write(
            &path,
            &text,
            &format!("{limit} bytes, {samples} of {samples} samples right"),
            &notes,
        )
    }

    fn bundle(&self, file: &Path) -> Result<()> {
        let name = Path::new(file.file_name().context("a file has a name")?);
        let (path, program) = (self.path(name, Some(file))?, Program::users(file)?);
        let limit = self.limit.unwrap_or(if self.is_checked { USUAL_LIMIT } else { usize::MAX });
        let folder = tempfile::tempdir()?;
        let (text, notes) = match program.is_bundle() {
            true if self.is_checked => bail!("{file:?} is a bundle already"),
            true => (program.text, Vec::new()),
            false => fitted(&program, self.kernel, limit, self.is_checked.then(|| folder.path()))?,
        };
        self.write(&path, &text, &format!("{limit} bytes"), &notes)
    }

    /// Where the file of this name goes, if that loses nothing.
    fn path(&self, name: &Path, source: Option<&Path>) -> Result<PathBuf> {
        let path = match self.output {
            Some(output) => output.clone(),
            None if !checkout::is_installed() => checkout::root().join("target/submit").join(name),
            None if source.is_some() => Path::new(".").join(name).with_extension("bundle.rs"),
            None => Path::new(".").join(name),
        };
        // In the user's folder, a file of our name may well be their own attempt.
        let is_foreign = self.output.is_none()
            && checkout::is_installed()
            && path.symlink_metadata().is_ok()
            && !fs::read(&path).is_ok_and(|bytes| receipt(&bytes).exists());
        ensure!(
            !is_foreign && !source.is_some_and(|source| checkout::is_same_file(source, &path)),
            "the bundle would replace {path:?}, which is your own work; choose another path with -o"
        );
        Ok(path)
    }

    fn write(&self, path: &Path, text: &str, limit: &str, notes: &[String]) -> Result<()> {
        if self.output.is_some() && path.exists() {
            // It may be a link or a device, which must not be replaced.
            fs::write(path, text).with_context(|| format!("cannot write {path:?}"))?;
        } else {
            checkout::publish(path, text.as_bytes())?;
        }
        if checkout::is_installed() && self.is_checked {
            checkout::publish(&receipt(text.as_bytes()), b"")?;
        }
        say!("{}: {} of {limit}", checkout::relative(path).display(), level::size_on_a_judge(text));
        for note in notes {
            say!("    {note}");
        }
        Ok(())
    }
}

/// An empty file in the cache, which shows that the installed command wrote just these bytes.
fn receipt(bundle: &[u8]) -> PathBuf {
    let name = format!("{}-{:08x}", bundle.len(), crc32fast::hash(bundle));
    checkout::root().with_file_name("bundles").join(name)
}

fn fitted(
    program: &Program,
    kernel: Option<&str>,
    limit: usize,
    build: Option<&Path>,
) -> Result<(String, Vec<String>)> {
    let demands = fit::Demands { kernel, limit, is_pruned: build.is_some() || limit < usize::MAX };
    let bundle = fit::fit(program, demands)?;
    let Some(folder) = build else { return Ok((bundle.text, bundle.notes)) };
    if check::rust(program, &bundle.text, folder).is_ok() {
        return Ok((bundle.text, bundle.notes));
    }
    // The fault is the program's unless pruning took too much, which the whole library will show.
    let unpruned = fit::Demands { is_pruned: false, ..demands };
    check::rust(
        program,
        &fit::fit(program, fit::Demands { limit: usize::MAX, ..unpruned })?.text,
        folder,
    )?;
    let mut bundle = fit::fit(program, unpruned)?;
    check::rust(program, &bundle.text, folder)?;
    bundle
        .notes
        .push("it keeps unused parts of the library, without which it would not compile".into());
    Ok((bundle.text, bundle.notes))
}
