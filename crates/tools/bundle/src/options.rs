//! The command line, and what it asks for.

use crate::c;
use anyhow::{Result, bail, ensure};
use clap::{Arg, ArgMatches, Command, arg, value_parser};
use common::USUAL_SOURCE_LIMIT;
use common::cargo::Features;
use problems::Problem;
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    C,
}

pub struct Options {
    pub problems: Vec<&'static Problem>,
    /// The main files of the user's own programs.
    pub programs: Vec<PathBuf>,
    pub language: Language,
    pub user: Option<String>,
    pub kernel: Option<String>,
    pub limit: Option<usize>,
    pub output: Option<PathBuf>,
    /// Whether each file is compiled and tried before it is written.
    pub is_checked: bool,
    pub is_confined: bool,
    pub features: Features,
    /// The folder of the library's source files.
    pub library: PathBuf,
}

/// The command line.
pub fn command() -> Command {
    let usage = common::usage("bundle", "[PROBLEM|FILE.rs]... [OPTIONS]");
    let about = "Writes single files to submit to a judge";
    Command::new("bundle")
        .about(about)
        .override_usage(usage)
        .args(arguments())
        .args(Features::arguments())
}

fn arguments() -> Vec<Arg> {
    let problems = problems::names();
    let what = format!(
        "A problem ({problems}), or the main file of your own program [default: all the problems]"
    );
    let limit = format!(
        "Writes the fastest file that fits; a line end counts as two bytes \
         [default: the problem's own, or {USUAL_SOURCE_LIMIT}]"
    );
    vec![
        arg!([WHAT]...)
            .help(what)
            .value_name("PROBLEM|FILE.rs")
            .value_parser(value_parser!(PathBuf)),
        arg!(--lang <LANGUAGE>)
            .help("Writes the Rust solver, or its port to C")
            .value_parser(["rust", "c"])
            .default_value("rust"),
        arg!(--user <NAME>)
            .help("Opens a C file with the contest's USER, LANG and TASK comment")
            .value_parser(c::parse_user),
        arg!(--limit <BYTES>).help(limit).value_parser(value_parser!(usize)),
        arg!(--kernel <NAME>)
            .help("Uses this kernel and no other; avx512 needs Rust 1.89")
            .value_parser(["none", "portable", "avx2", "avx512"]),
        arg!(-o --output <FILE>)
            .help("Where to write, or - for standard output [default: target/submit for the script, else here]")
            .value_parser(value_parser!(PathBuf)),
        arg!(--unconfined).help("Lets the build and the trial write outside their own folders"),
        // The judge gives this, since it compiles the file itself. A bundle is then just copied.
        arg!(--unchecked).hide(true),
        arg!(--library <DIR>).hide(true).value_parser(value_parser!(PathBuf)),
    ]
}

impl Options {
    pub fn parse(matches: &ArgMatches) -> Result<Self> {
        let is_c = matches.get_one::<String>("lang").is_some_and(|language| language == "c");
        let mut named = Vec::new();
        let mut programs = Vec::new();
        for word in matches.get_many::<PathBuf>("WHAT").into_iter().flatten() {
            match word.to_str().and_then(problems::find) {
                Some(problem) => named.push(problem),
                None if word.extension() == Some("rs".as_ref()) => programs.push(word.clone()),
                None => bail!(
                    "invalid value {word:?}: it is no .rs file, and the problems are {}",
                    problems::names()
                ),
            }
        }
        if !named.is_empty() {
            named = problems::chosen(&named);
        } else if programs.is_empty() {
            named.extend(problems::ALL.iter().filter(|problem| !is_c || problem.has_port()));
        }
        let options = Self {
            problems: named,
            programs,
            language: if is_c { Language::C } else { Language::Rust },
            user: matches.get_one("user").cloned(),
            kernel: matches.get_one("kernel").cloned(),
            limit: matches.get_one("limit").copied(),
            output: matches.get_one("output").cloned(),
            is_checked: !matches.get_flag("unchecked"),
            is_confined: !matches.get_flag("unconfined"),
            features: Features::of(matches),
            library: matches.get_one("library").cloned().unwrap_or_else(common::library_sources),
        };
        ensure!(options.user.is_none() || is_c, "--user goes with --lang c");
        ensure!(options.kernel.is_none() || !is_c, "--kernel is for Rust");
        ensure!(
            options.programs.is_empty() || !is_c,
            "only the project's problems have a port to C"
        );
        if options.programs.is_empty() {
            options.features.refuse_for_lone_file()?;
        }
        let files = options.problems.len() + options.programs.len();
        ensure!(options.output.is_none() || files == 1, "-o takes one problem or one file");
        Ok(options)
    }
}
