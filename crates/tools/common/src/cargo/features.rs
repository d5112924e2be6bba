//! The options that choose a package's features, which every command takes as Cargo does.

use anyhow::{Result, ensure};
use clap::{Arg, ArgAction, ArgMatches, arg};

/// The features that the user has asked for.
#[derive(Clone, Default)]
pub struct Features {
    lists: Vec<String>,
    lacks_defaults: bool,
}

impl Features {
    /// The options, for a command line.
    pub fn arguments() -> [Arg; 2] {
        [
            arg!(-F --features <NAMES>)
                .help("Turns on these features of a Cargo package, with commas or spaces between them")
                .action(ArgAction::Append),
            arg!(--"no-default-features").help("Turns off a Cargo package's default features"),
        ]
    }

    /// What a command line says.
    pub fn of(matches: &ArgMatches) -> Self {
        let lists = matches.get_many("features").into_iter().flatten().cloned().collect();
        Self { lists, lacks_defaults: matches.get_flag("no-default-features") }
    }

    /// The same options, for Cargo or for another command.
    pub fn options(&self) -> Vec<String> {
        let lists = self.lists.iter().map(|list| format!("--features={list}"));
        lists.chain(self.lacks_defaults.then(|| "--no-default-features".into())).collect()
    }

    /// Fails if any feature was chosen. A lone file has none, and the option must not be ignored in
    /// silence.
    pub fn refuse_for_lone_file(&self) -> Result<()> {
        ensure!(self.lists.is_empty(), "--features is for a program that Cargo builds");
        Ok(())
    }
}
