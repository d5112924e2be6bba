//! The command line. Nothing outside this module sees clap.

mod arguments;

pub use arguments::commands;

use crate::commands::{judge, stress, validate};
use crate::compile::Toolchain;
use crate::grade::BundleLanguage;
use crate::plan::{ClassOptions, JudgeOptions, Options, StressOptions, option_arguments};
use crate::run::{Confinement, IoFiles};
use crate::task::Leniency;
use clap::ArgMatches;
use common::cargo::Features;
use itertools::Itertools;
use problems::Problem;
use std::path::PathBuf;
use std::process::ExitCode;

/// The options that bear on a verdict, and so belong in the command that repeats a case.
const REPEATED_FLAGS: [&str; 4] = ["sanitize", "unconfined", "ignore-case", "ignore-spacing"];
const REPEATED_VALUES: [&str; 10] = [
    "zip-encoding",
    "cmd",
    "submission",
    "compiler",
    "runner",
    "time-limit",
    "memory-limit",
    "tolerance",
    "checker",
    "interactor",
];

/// Runs one of the [`commands`](fn@commands).
pub fn run(name: &str, matches: &ArgMatches) -> ExitCode {
    let outcome = match name {
        "validate" => {
            let problem: &&Problem = matches.get_one("PROBLEM").expect("it is required");
            validate(problem, &paths(matches, "FILE"))
        }
        "stress" => stress(shared_options(matches), &stress_options(matches)),
        _ => {
            let mut shared = shared_options(matches);
            shared.toolchain.runner = matches.get_one("runner").cloned();
            judge(shared, judge_options(matches))
        }
    };
    common::exit_code(outcome)
}

fn judge_options(matches: &ArgMatches) -> JudgeOptions {
    let language =
        |name: &String| if name == "c" { BundleLanguage::C } else { BundleLanguage::Rust };
    JudgeOptions {
        bundle: matches.get_one("submission").map(language),
        fixtures: matches.get_one("fixtures").cloned(),
        zip_encoding: matches.get_one("zip-encoding").copied(),
        case: matches.get_one("case").cloned(),
        is_verbose: matches.get_flag("verbose"),
        class: ClassOptions {
            csv: matches.get_one("csv").cloned(),
            feedback: matches.get_one("feedback").cloned(),
            shows_secret: matches.get_flag("show-secret"),
            by_student: matches.get_flag("students"),
            main_files: paths(matches, "main"),
            jobs: matches.get_one("jobs").copied(),
        },
    }
}

fn stress_options(matches: &ArgMatches) -> StressOptions {
    StressOptions {
        generator: matches.get_one("generator").cloned(),
        reference: matches.get_one("reference").cloned(),
        validator: matches.get_one("validator").cloned(),
        runs: *matches.get_one("runs").expect("it has a default"),
        seed: matches.get_one("seed").copied(),
    }
}

fn shared_options(matches: &ArgMatches) -> Options {
    Options {
        arguments: paths(matches, "WHAT"),
        typed_command: matches.get_one("cmd").cloned(),
        toolchain: Toolchain {
            compiler: matches.get_one("compiler").cloned(),
            runner: None,
            features: Features::of(matches),
            sanitize: matches.get_flag("sanitize"),
            confinement: Confinement::new(matches.get_flag("unconfined"), all_paths(matches)),
        },
        io: matches.get_one("io").copied(),
        files: files(matches).map(|[input, output]| IoFiles { input, output }),
        time_limit: matches.get_one("time-limit").copied(),
        memory_limit: matches.get_one("memory-limit").copied(),
        leniency: Leniency {
            tolerance: matches.get_one("tolerance").copied(),
            ignores_case: matches.get_flag("ignore-case"),
            ignores_spacing: matches.get_flag("ignore-spacing"),
        },
        checker: matches.get_one("checker").cloned(),
        interactor: matches.get_one("interactor").cloned(),
        to_repeat: arguments_to_repeat(matches),
    }
}

fn arguments_to_repeat(matches: &ArgMatches) -> Vec<std::ffi::OsString> {
    let flags = REPEATED_FLAGS.iter().filter(|name| matches.get_flag(name));
    let mut arguments: Vec<_> = flags.map(|name| format!("--{name}").into()).collect();
    for name in REPEATED_VALUES.into_iter().filter(|name| matches.ids().any(|given| given == name))
    {
        for value in matches.get_raw(name).into_iter().flatten() {
            arguments.extend(option_arguments(name, value));
        }
    }
    arguments.extend(Features::of(matches).options().into_iter().map_into());
    if let Some(names) = files(matches) {
        arguments.push("--files".into());
        arguments.extend(names.map(Into::into));
    }
    arguments
}

fn files(matches: &ArgMatches) -> Option<[String; 2]> {
    matches.get_many("files")?.cloned().collect_array()
}

/// Every path that the call names.
fn all_paths(matches: &ArgMatches) -> Vec<PathBuf> {
    let values = matches.ids().flat_map(|name| matches.try_get_many(name.as_str()));
    values.flatten().flatten().cloned().collect()
}

fn paths(matches: &ArgMatches, name: &str) -> Vec<PathBuf> {
    matches.get_many(name).into_iter().flatten().cloned().collect()
}
