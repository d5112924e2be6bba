//! One source file that a judge takes, from a problem's solver or from a user's program.
//!
//! ```text
//! load ─► resolve paths ─► drop what nothing reaches ─► relocate ─► fit ─► check
//! code,   names, macros    reach, unused                crates      fit    check
//! graph
//! ```
//!
//! `topk-core` is loaded as any crate is, and has its own pruning in `library`.

mod assembly;
mod c;
mod check;
mod code;
mod crates;
mod destination;
mod fit;
mod graph;
mod library;
mod lints;
mod macros;
mod names;
mod options;
mod probe;
mod program;
mod reach;
mod sizes;
mod style;
mod unused;

pub use options::command;

use anyhow::{Result, anyhow};
use check::{Stage, samples, trial};
use clap::ArgMatches;
use common::{BuildError, Compiled, USUAL_SOURCE_LIMIT, complain, interrupt, say, size_on_a_judge};
use destination::Destination;
use fit::{Bundle, Request, fit};
use itertools::Itertools;
use options::{Language, Options};
use problems::Problem;
use program::Program;
use std::path::Path;

/// Runs the command. Returns false if a program does not compile, or is refused.
pub fn run(matches: &ArgMatches) -> Result<bool> {
    interrupt::catch()?;
    match write_all(&Options::parse(matches)?) {
        Ok(()) => Ok(true),
        Err(BuildError::Rejected(errors)) => {
            complain!("{}", errors.trim_end());
            Ok(false)
        }
        Err(BuildError::Failed(error)) => Err(error),
    }
}

fn write_all(options: &Options) -> Compiled<()> {
    if options.is_checked && options.is_confined && !confine::is_available() {
        complain!("warning: {}", confine::NO_LANDLOCK);
    }
    for problem in &options.problems {
        write_submission(problem, options)?;
    }
    for main in &options.programs {
        write_program(main, options)?;
    }
    Ok(())
}

fn write_submission(problem: &Problem, options: &Options) -> Compiled<()> {
    let (ending, judge) = match options.language {
        Language::Rust => ("rs", problem.home.rust_goes_to),
        Language::C => ("c", problem.home.c_goes_to),
    };
    let name = format!("{}.{ending}", problem.name);
    let destination = Destination::new(options, name.as_ref(), None)?;
    let folder = tempfile::tempdir()?;
    let mut bundle = match options.language {
        Language::Rust => rust_submission(problem, options, folder.path())?,
        Language::C => c_submission(problem, options, folder.path())?,
    };
    let samples = if options.is_checked {
        samples::check(problem, &name, &Stage::new(folder.path(), options.is_confined)?)?
    } else {
        0
    };
    bundle.notes.extend(judge.map(|judge| format!("submit it to {judge}")));
    deliver(&bundle, &destination, options, &format!(", {samples} of {samples} samples right"))
}

fn rust_submission(problem: &Problem, options: &Options, folder: &Path) -> Compiled<Bundle> {
    let own_limit = problem.home.bundle_limit.filter(|_| options.kernel.is_none());
    let request = Request {
        kernel: options.kernel.as_deref(),
        limit: options.limit.or(own_limit).unwrap_or(USUAL_SOURCE_LIMIT),
        is_pruned: true,
        is_checked: false,
    };
    let program = Program::solver(problem, options)?;
    if !options.is_checked {
        return fit(&program, request);
    }
    Ok(check::fit_and_compile(&program, request, folder)?.bundle)
}

fn c_submission(problem: &Problem, options: &Options, folder: &Path) -> Compiled<Bundle> {
    let header = c::header(problem, options.user.as_ref());
    let limit = options.limit.unwrap_or(c::LIMIT + size_on_a_judge(&header));
    let text = header + &c::port(problem)?;
    let size = size_on_a_judge(&text);
    if size > limit {
        return Err(anyhow!("nothing fits in {limit} bytes: {}.c has {size}", problem.name).into());
    }
    if options.is_checked {
        check::compile_c(&text, folder)?;
    }
    Ok(Bundle::of_text(text, limit))
}

fn write_program(main: &Path, options: &Options) -> Compiled<()> {
    let name = Path::new(main.file_name().unwrap_or_default());
    let destination = Destination::new(options, name, Some(main))?;
    let program = if options.is_checked {
        Program::users(main, options)?
    } else {
        Program::lone(main, options)?
    };
    destination.check_apart_from(&program.files())?;
    let bundle = if options.is_checked {
        checked_bundle(&program, options, &destination.path)?
    } else {
        unchecked_bundle(program, options)?
    };
    deliver(&bundle, &destination, options, "")
}

/// Bundles a lone file for the judge, which compiles the result itself.
fn unchecked_bundle(program: Program, options: &Options) -> Compiled<Bundle> {
    let limit = options.limit.unwrap_or(usize::MAX);
    if program.is_bundle() {
        return Ok(Bundle::of_text(
            common::read_text(&program.path)?.trim_start_matches('\u{FEFF}').into(),
            limit,
        ));
    }
    // With no limit to meet and no compiler to tell of a mistake, nothing is worth pruning.
    let is_pruned = options.limit.is_some();
    fit(
        &program,
        Request { kernel: options.kernel.as_deref(), limit, is_pruned, is_checked: false },
    )
}

/// A bundle that compiles, with notes for its user, who will find it at `path`.
fn checked_bundle(program: &Program, options: &Options, path: &Path) -> Compiled<Bundle> {
    if program.is_bundle() {
        return Err(anyhow!("{:?} is a bundle already", program.path).into());
    }
    let limit = options.limit.unwrap_or(USUAL_SOURCE_LIMIT);
    let request =
        Request { kernel: options.kernel.as_deref(), limit, is_pruned: true, is_checked: true };
    let folder = tempfile::tempdir()?;
    let check::Checked { mut bundle, edition } =
        check::fit_and_compile(program, request, folder.path())?;
    if let Some(package) = &program.package {
        let stage = Stage::new(folder.path(), options.is_confined)?;
        bundle.notes.extend(trial::compare_with_cargo(package, &stage, bundle.doubt.as_deref())?);
        bundle.notes.push(format!(
            "it is in edition {edition}, as the manifest says; the judge must use that"
        ));
    } else if bundle.tests_online_judge {
        bundle.notes.push(trial::untried_without_online_judge());
    }
    if check::needs_nightly(program, &bundle, edition)? {
        bundle.notes.push("warning: it needs nightly Rust, which few judges have".into());
    }
    let outside = bundle.outside.iter().map(|used| &program.graph.crates[used.index]);
    let outside =
        outside.map(|used| format!("{} {}", used.package, used.version)).sorted().join(", ");
    bundle.notes.push(match &*outside {
        "" if common::is_stream(path) => "it needs no crate but std".into(),
        "" => format!("to build it: {}", build_command(path, edition)),
        _ => format!("the judge must offer these crates: {outside}"),
    });
    Ok(bundle)
}

/// rustc takes a crate's name from its file, and refuses a dot or a space in it.
fn build_command(bundle: &Path, edition: &str) -> String {
    let stem = bundle.file_stem().unwrap_or_default().to_string_lossy();
    let name = stem.replace(|symbol: char| !symbol.is_ascii_alphanumeric(), "_");
    let path = common::shell_word(common::relative(bundle).as_os_str());
    format!("rustc --edition={edition} -O --crate-name={name} {path}")
}

/// Writes the file, and reports its size and the `checks` that it passed.
fn deliver(
    bundle: &Bundle,
    destination: &Destination,
    options: &Options,
    checks: &str,
) -> Compiled<()> {
    let text = &bundle.file.text;
    interrupt::check()?;
    common::write_atomically(&destination.path, text.as_bytes())?;
    let path = common::relative(&destination.path).display();
    let size = format!("{path}: {} of {} bytes{checks}", size_on_a_judge(text), bundle.limit);
    let report = [size].iter().chain(&bundle.notes).join("\n    ");
    if options.is_checked && common::is_installed() && !common::is_stream(&destination.path) {
        destination::remember(text)?;
    }
    say!("{report}");
    Ok(())
}
