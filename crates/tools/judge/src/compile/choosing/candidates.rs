//! The sources of a hand-in that could be its program, and the likeliest of them.

use super::copies::are_copies;
use super::rank::Rank;
use super::working_copy::WorkingCopy;
use crate::compile::building::{BuildSettings, Finding, Outcome, SourceFile};
use crate::compile::launch::Launch;
use crate::compile::source::{
    CannotJudge, MainFile, Part, Source, is_called, is_plain_text, is_test, may_hide_program,
};
use crate::compile::table::LanguageId;
use crate::files::has_ending;
use crate::model::show;
use crate::run::Program;
use anyhow::{Result, bail};
use common::interrupt;
use common::{BuildError, Compiled};
use itertools::Itertools;
use std::collections::HashSet;
use std::path::PathBuf;

/// A longer file of plain text is data, and no source under the wrong ending.
const LONGEST_SOURCE: usize = 1 << 16;
/// The most files of plain text that are tried as sources, since each costs a build.
const MOST_TEXTS: usize = 8;

pub struct Candidates<'a> {
    /// The likeliest sources. There are several if nothing tells them apart.
    pub chosen: Vec<Finding>,
    /// The others that could be the program. With `--main` there are none.
    pub rivals: Vec<Finding>,
    /// Tests, copies, and modules that the chosen one uses. One counts only if it does better than that.
    pub fallbacks: Vec<Finding>,
    /// The other reasons why a failure may not be the student's fault.
    pub doubts: Vec<CannotJudge>,
    /// Whether a helper is in doubt. Naming the main file does not settle that.
    pub has_doubtful_helper: bool,
    /// The files that could be a program, and are no part of the chosen one.
    pub passed_over: Vec<PathBuf>,
    /// The errors of all the sources that are not tests. One broken source may break another.
    pub errors: String,
    working_copy: WorkingCopy<'a>,
}

impl<'a> Candidates<'a> {
    pub fn of(source: &'a Source, settings: BuildSettings<'a>) -> Result<Self> {
        let working_copy = WorkingCopy::new(source, settings)?;
        let named = source.main.as_ref().map(|main| named(&working_copy, main));
        let is_named = |name: &PathBuf| named.as_ref().is_some_and(|named| named.contains(name));
        let mut findings = survey(&working_copy, is_named)?;
        findings.extend(texts(&working_copy, is_named));
        let errors = errors(&working_copy, findings.iter());
        let has_doubtful_helper = findings.iter().any(|one| one.is_helper && one.doubt.is_some());
        let is_in_question =
            |one: &&Finding| named.is_none() || one.is_helper || is_named(&one.name);
        let mut doubts = doubts(&findings.iter().filter(is_in_question).collect_vec(), source);

        let ranked = ranked(findings);
        // If nothing can start, the likeliest source shows why.
        let has_start = ranked.iter().any(|(one, _)| !one.is_helper);
        let may_be_chosen = |one: &Finding| {
            if named.is_some() { is_named(&one.name) } else { !one.is_helper || !has_start }
        };
        let Some(&(_, best)) = ranked.iter().find(|(one, _)| may_be_chosen(one)) else {
            let name = source.main.iter().map(|main| show::path(&main.name)).join("");
            let likeliest = ranked.into_iter().map(|(one, _)| one).find(|one| !one.is_helper);
            let cause = CannotJudge::because(format!("there is no source file {name}"));
            bail!(CannotJudge { settled_by: likeliest.map(|one| one.name), ..cause });
        };
        let is_likeliest = |(one, rank): &(Finding, Rank)| may_be_chosen(one) && *rank == best;
        let parts = parts_of(ranked.iter().filter(|one| is_likeliest(one)), &ranked);

        let mut candidates = Self {
            chosen: Vec::new(),
            rivals: Vec::new(),
            fallbacks: Vec::new(),
            doubts: Vec::new(),
            has_doubtful_helper,
            passed_over: Vec::new(),
            errors,
            working_copy,
        };
        let (likeliest, others): (Vec<_>, Vec<_>) = ranked.into_iter().partition(is_likeliest);
        for (finding, _) in likeliest {
            let is_copy = candidates.has_copy_of(&finding);
            (if is_copy { &mut candidates.fallbacks } else { &mut candidates.chosen })
                .push(finding);
        }
        for (finding, _) in others.into_iter().filter(|(one, _)| !one.is_helper) {
            let may_run = named.is_none() || is_named(&finding.name);
            let is_part = parts.contains(&finding.name);
            candidates.add_other(finding, is_part, may_run);
        }
        for name in candidates.unrunnable_programs() {
            let doubt = CannotJudge::because(format!("{} cannot be run here", show::path(&name)));
            doubts.extend(named.is_none().then_some(doubt));
            candidates.passed_over.push(name);
        }
        Ok(Self { doubts, ..candidates })
    }

    fn has_copy_of(&self, finding: &Finding) -> bool {
        let mut earlier = self.chosen.iter().chain(&self.rivals);
        earlier.any(|one| are_copies(&self.working_copy, &one.name, &finding.name))
    }

    /// Files a source that can start, and is not among the chosen.
    fn add_other(&mut self, finding: Finding, is_part: bool, may_run: bool) {
        let is_apart = !is_part && !self.has_copy_of(&finding);
        if is_apart {
            self.passed_over.push(finding.name.clone());
        }
        if !may_run {
            return;
        }
        let is_rival = is_apart && !is_test(&finding.name);
        (if is_rival { &mut self.rivals } else { &mut self.fallbacks }).push(finding);
    }

    /// The files that may be or hold a program, and that the judge cannot run. A jar beside Java sources
    /// that build is only their product.
    fn unrunnable_programs(&self) -> Vec<PathBuf> {
        let has_built_java =
            self.chosen.iter().any(|one| one.language.id == LanguageId::Java && one.is_built());
        let names = self.working_copy.files.iter().map(|file| &file.name);
        let names = names.filter(|name| may_hide_program(name));
        names.filter(|name| !(has_built_java && has_ending(name, &["jar"]))).cloned().collect()
    }

    pub fn program(&self, finding: &Finding, launch: &Launch) -> Compiled<Program> {
        self.working_copy.program(finding, launch)
    }

    /// The ways to start a source, with the usual one first.
    pub fn launches(&self, finding: &Finding) -> Vec<Launch> {
        let mut launches = Launch::all(&finding.name, finding.language.id);
        launches.retain(|launch| launch.has_data || self.working_copy.has_data());
        launches
    }

    /// Whether a source names a data file, which it may fail to find without crashing.
    pub fn names_data(&self) -> bool {
        self.working_copy.names_data()
    }

    /// The files of plain text that could be the program, unless the main file is named.
    pub fn saved_as_text(&self) -> Vec<Finding> {
        texts(&self.working_copy, |_| self.working_copy.source.main.is_none())
    }
}

/// The findings with their ranks, the likeliest first.
fn ranked(findings: Vec<Finding>) -> Vec<(Finding, Rank)> {
    let is_used =
        |one: &Finding| findings.iter().any(|user| !is_test(&user.name) && user.includes(one));
    let rank = |one: &Finding| Rank::of(&one.name, is_used(one), !one.is_built());
    let ranks = findings.iter().map(rank).collect_vec();
    findings.into_iter().zip(ranks).sorted_by_key(|&(_, rank)| rank).collect()
}

/// The names of the sources that the `mains` use, directly or through others.
fn parts_of<'a>(
    mains: impl Iterator<Item = &'a (Finding, Rank)>,
    all: &'a [(Finding, Rank)],
) -> HashSet<PathBuf> {
    let mut parts = HashSet::new();
    let mut unread = mains.map(|(main, _)| main).collect_vec();
    while let Some(user) = unread.pop() {
        let used = all.iter().map(|(one, _)| one).filter(|one| user.includes(one));
        unread.extend(used.filter(|one| parts.insert(one.name.clone())));
    }
    parts
}

/// The `wanted` files of plain text that are programs in one of the hand-in's languages.
fn texts(working_copy: &WorkingCopy, is_wanted: impl Fn(&PathBuf) -> bool) -> Vec<Finding> {
    let texts =
        working_copy.files.iter().filter(|file| is_wanted(&file.name) && is_plain_text(&file.name));
    let texts = texts.filter_map(|file| Some((&file.name, file.path.read_decoded().ok()?)));
    // No program in any of the languages does without parentheses.
    let may_be_code =
        |text: &[u8]| text.len() <= LONGEST_SOURCE && text.contains(&b'(') && !text.contains(&0);
    let texts = texts.filter(|(_, text)| may_be_code(text)).take(MOST_TEXTS);
    let languages = working_copy.sources.iter().map(|file| file.language).unique_by(|one| one.id);
    let tries = texts.cartesian_product(languages.collect_vec());
    let findings =
        tries.flat_map(|((name, text), language)| working_copy.survey_text(name, language, &text));
    findings.filter(|one| one.is_built() && !one.is_helper).collect()
}

/// The files that have the name which the teacher has given.
fn named(working_copy: &WorkingCopy, main: &MainFile) -> Vec<PathBuf> {
    if main.is_individual && working_copy.files.iter().any(|file| file.name == main.name) {
        return vec![main.name.clone()];
    }
    let is_named = |file: &&Part| {
        [&file.name].into_iter().chain(&file.delivered_as).any(|name| is_called(name, &main.name))
    };
    working_copy.files.iter().filter(is_named).map(|file| file.name.clone()).collect()
}

/// Builds the sources, and returns a finding for each. Of two with the same text in one folder, one is built.
fn survey(working_copy: &WorkingCopy, is_named: impl Fn(&PathBuf) -> bool) -> Result<Vec<Finding>> {
    let sources = working_copy.sources.iter().sorted_by_key(|file| !is_named(&file.name));
    let sources =
        sources.unique_by(|file| (file.name.parent(), &file.text, file.language.id)).collect_vec();
    let mut findings = Vec::new();
    let languages =
        sources.iter().map(|file| file.language).unique_by(|one| one.name).collect_vec();
    for &language in &languages {
        let own: Vec<&SourceFile> =
            sources.iter().filter(|file| file.language.name == language.name).copied().collect();
        match working_copy.survey(language, &own) {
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

fn doubts(findings: &[&Finding], source: &Source) -> Vec<CannotJudge> {
    let of_builds = findings.iter().filter_map(|one| one.doubt.clone());
    let is_settled = source.main.as_ref().is_some_and(|main| main.is_individual);
    let of_names = source.doubt.iter().filter(|_| !is_settled).map(CannotJudge::because);
    let mut doubts = of_builds.chain(of_names).unique().collect_vec();
    let compiled = findings.iter().filter(|one| one.language.has_headers);
    if !findings.iter().any(|one| one.is_built())
        && !compiled.map(|one| one.language.name).all_equal()
    {
        doubts.push(CannotJudge::because("its sources in C and in C++ are not linked together"));
    }
    doubts
}

fn errors<'a>(working_copy: &WorkingCopy, findings: impl Iterator<Item = &'a Finding>) -> String {
    let broken = findings.filter(|one| !one.is_built() && !one.is_helper && !is_test(&one.name));
    let errors =
        broken.filter_map(|one| match working_copy.program(one, &Launch::beside(&one.name)) {
            Err(BuildError::Rejected(errors)) => Some(errors),
            _ => None,
        });
    errors.unique().collect()
}
