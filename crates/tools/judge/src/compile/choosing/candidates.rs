//! The sources of a hand-in that could be its program, and the likeliest of them.

use super::rank::Rank;
use super::workshop::{Data, Workshop};
use crate::compile::building::{Finding, Outcome, SourceFile, Terms};
use crate::compile::source::{
    CannotJudge, Source, is_called, is_plain_text, is_test, may_hide_program,
};
use crate::model::show;
use crate::run::Program;
use anyhow::{Result, bail};
use common::interrupt;
use common::{BuildError, Compiled};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// A longer file of plain text is data, and no source under the wrong ending.
const LONGEST_SOURCE: usize = 1 << 16;
/// So many such files are tried, since each costs a build.
const MOST_TEXTS: usize = 8;

pub struct Candidates<'a> {
    /// The likeliest. There are several if nothing tells them apart.
    pub chosen: Vec<Finding>,
    /// The others that could be the program. With `--main` there are none.
    pub rivals: Vec<Finding>,
    /// Tests, and modules that the chosen one uses. One counts only if it does better than that.
    pub long_shots: Vec<Finding>,
    /// What else may make a failure none of the student's, each in words.
    pub doubts: Vec<CannotJudge>,
    /// The files that could be a program, and are no part of the chosen one.
    pub passed_over: Vec<PathBuf>,
    /// The errors of all the sources that are not tests. One broken source may break another.
    pub errors: String,
    workshop: Workshop<'a>,
}

impl<'a> Candidates<'a> {
    pub fn of(source: &'a Source, terms: Terms<'a>) -> Result<Self> {
        let workshop = Workshop::new(source, terms)?;
        let named = source.main.as_deref().map(|main| named(&workshop, main)).transpose()?;
        let is_named = |name: &PathBuf| named.as_ref().is_some_and(|named| named.contains(name));
        let findings = survey(&workshop, is_named)?;
        let mut doubts = doubts(&findings, source);

        let is_used =
            |one: &Finding| findings.iter().any(|user| !is_test(&user.name) && user.includes(one));
        let ranks = findings
            .iter()
            .map(|one| Rank::of(&one.name, is_used(one), !one.is_built()))
            .collect_vec();
        // If nothing can start, the likeliest source shows why.
        let has_start = findings.iter().any(|one| !one.is_helper);
        let may_be_chosen = |one: &Finding| {
            if named.is_some() { is_named(&one.name) } else { !one.is_helper || !has_start }
        };
        let ranked = findings.into_iter().zip(ranks).collect_vec();
        let best = ranked.iter().filter(|(one, _)| may_be_chosen(one)).map(|&(_, rank)| rank).min();
        let errors = errors(&workshop, ranked.iter().map(|(one, _)| one));
        let (chosen, others): (Vec<_>, Vec<_>) =
            ranked.into_iter().partition(|(one, rank)| may_be_chosen(one) && Some(*rank) == best);
        let chosen = chosen.into_iter().map(|(one, _)| one).collect_vec();
        let mut others =
            others.into_iter().map(|(one, _)| one).filter(|one| !one.is_helper).collect_vec();

        let is_part = |one: &Finding| chosen.iter().any(|main| main.includes(one));
        let hiding =
            workshop.files.iter().map(|file| &file.name).filter(|name| may_hide_program(name));
        let apart = others.iter().filter(|one| !is_part(one)).map(|one| &one.name);
        let passed_over = apart.chain(hiding.clone()).cloned().collect();
        if named.is_some() {
            others.retain(|one| is_named(&one.name));
        } else {
            doubts.extend(hiding.map(|name| {
                CannotJudge::because(format!("{} cannot be run here", show::path(name)))
            }));
        }
        let (long_shots, rivals) =
            others.into_iter().partition(|one| is_part(one) || is_test(&one.name));
        Ok(Self { chosen, rivals, long_shots, doubts, passed_over, errors, workshop })
    }

    pub fn program(&self, finding: &Finding, data: Data) -> Compiled<Program> {
        self.workshop.program(finding, data)
    }

    pub fn has_data(&self) -> bool {
        self.workshop.has_data()
    }

    /// The files of plain text that are programs in one of the hand-in's languages.
    pub fn saved_as_text(&self) -> Vec<Finding> {
        let Workshop { source, files, sources, .. } = &self.workshop;
        let texts = files.iter().filter(|file| source.main.is_none() && is_plain_text(&file.name));
        let texts = texts.filter_map(|file| Some((&file.name, file.path.read().ok()?)));
        // No program in any of the languages does without parentheses.
        let may_be_code = |text: &[u8]| {
            text.len() <= LONGEST_SOURCE && text.contains(&b'(') && !text.contains(&0)
        };
        let texts = texts.filter(|(_, text)| may_be_code(text)).take(MOST_TEXTS);
        let languages =
            sources.iter().map(|file| file.language).unique_by(|language| language.name);
        let tries = texts.cartesian_product(languages.collect_vec());
        let findings = tries
            .flat_map(|((name, text), language)| self.workshop.survey_text(name, language, &text));
        findings.filter(|one| one.is_built() && !one.is_helper).collect()
    }
}

/// The sources that have the name which the teacher has given.
fn named(workshop: &Workshop, main: &Path) -> Result<Vec<PathBuf>> {
    let is_source = |name: &PathBuf| workshop.sources.iter().any(|source| source.name == *name);
    let files = workshop.files.iter().filter(|file| is_source(&file.name));
    let mut names = Vec::new();
    for file in files {
        if [&file.name].into_iter().chain(&file.delivered_as).any(|name| is_called(name, main)) {
            names.push(file.name.clone());
        }
    }
    if names.is_empty() {
        bail!(CannotJudge::because(format!("there is no source file {}", show::path(main))));
    }
    Ok(names)
}

/// What each source is. A zip and its unpacked copy are one program, so a text counts once.
fn survey(workshop: &Workshop, is_named: impl Fn(&PathBuf) -> bool) -> Result<Vec<Finding>> {
    let sources = workshop.sources.iter().sorted_by_key(|file| !is_named(&file.name));
    let sources = sources.unique_by(|file| (&file.text, file.language.name)).collect_vec();
    let mut findings = Vec::new();
    let languages =
        sources.iter().map(|file| file.language).unique_by(|one| one.name).collect_vec();
    for &language in &languages {
        let own: Vec<&SourceFile> =
            sources.iter().filter(|file| file.language.name == language.name).copied().collect();
        match workshop.survey(language, &own) {
            Ok(found) => findings.extend(found),
            Err(error) if languages.len() == 1 || interrupt::check().is_err() => return Err(error),
            Err(error) => {
                let why = format!("{} cannot be built on this machine", language.name);
                let cause = error.downcast().unwrap_or(CannotJudge::because(why));
                let not_built = |file| Finding::with(file, Outcome::NotBuilt(cause.clone()));
                findings.extend(own.into_iter().map(not_built));
            }
        }
    }
    for finding in &mut findings {
        let is_blank =
            |file: &&SourceFile| file.name == finding.name && file.text.trim_ascii().is_empty();
        finding.is_helper |= sources.iter().any(is_blank);
    }
    Ok(findings)
}

fn doubts(findings: &[Finding], source: &Source) -> Vec<CannotJudge> {
    let of_builds = findings.iter().filter_map(|one| one.doubt.clone());
    let mut doubts =
        of_builds.chain(source.doubt.clone().map(CannotJudge::because)).unique().collect_vec();
    let compiled = findings.iter().filter(|one| one.language.has_headers);
    if !findings.iter().any(Finding::is_built) && !compiled.map(|one| one.language.name).all_equal()
    {
        doubts.push(CannotJudge::because("its sources in C and in C++ are not linked together"));
    }
    doubts
}

fn errors<'a>(workshop: &Workshop, findings: impl Iterator<Item = &'a Finding>) -> String {
    let broken = findings.filter(|one| !one.is_built() && !one.is_helper && !is_test(&one.name));
    let errors = broken.filter_map(|one| match workshop.program(one, Data::LeftOut) {
        Err(BuildError::Rejected(errors)) => Some(errors),
        _ => None,
    });
    errors.unique().collect()
}
