//! The compiler and the emulator that the user has chosen.

use crate::run::{Confinement, IoFiles};
use anyhow::{Context, Result};
use common::cargo::Features;
use itertools::Itertools;
use std::ffi::OsString;

/// The options that change how a solution is built and started.
#[derive(Clone, Default)]
pub struct Toolchain {
    pub compiler: Option<String>,
    pub runner: Option<String>,
    pub sanitize: bool,
    pub features: Features,
    pub confinement: Confinement,
}

/// The options and the problem's settings that decide how a program is built.
#[derive(Clone, Copy)]
pub struct BuildSettings<'a> {
    pub toolchain: &'a Toolchain,
    /// The macros that the problem's judge defines.
    pub macros: &'a [&'a str],
    /// The names of the problem's input and output files. A hand-in's files of these names are left
    /// out.
    pub files: &'a IoFiles,
}

impl Toolchain {
    /// The usual compilers and no emulator, for a program that is not the one being judged.
    pub fn usual(&self) -> Self {
        Self { confinement: self.confinement.clone(), ..Self::default() }
    }

    pub fn runner_arguments(&self) -> Result<Vec<OsString>> {
        self.runner.as_deref().map_or(Ok(Vec::new()), arguments_of)
    }
}

/// Splits a command line as a shell would. A relative path to its program is made absolute.
pub fn arguments_of(line: &str) -> Result<Vec<OsString>> {
    let arguments =
        shlex::split(line).with_context(|| format!("{line:?} has an unclosed quote"))?;
    let mut arguments: Vec<OsString> = arguments.into_iter().map_into().collect();
    if let Some(program) =
        arguments.first_mut().filter(|program| program.as_encoded_bytes().contains(&b'/'))
    {
        *program = std::path::absolute(&program)?.into();
    }
    Ok(arguments)
}
