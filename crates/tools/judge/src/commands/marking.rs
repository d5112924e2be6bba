//! Marking one hand-in. A guess at which file is the program may earn a mark, but it never costs one.

use super::assess::{assess, never_ran};
use crate::compile::{Candidates, CannotJudge, Finding, Launch, Owner, Toolchain};
use crate::diagnose;
use crate::grade::{Grade, Grader, Submission};
use crate::hand_ins::{HandIn, Standing};
use crate::jury::JuryFault;
use crate::model::{Verdict, show};
use crate::report::{Assessment, Failure, Row};
use crate::run::Program;
use crate::task::Task;
use anyhow::Result;
use common::{BuildError, Compiled};
use itertools::Itertools;
use std::cmp::Reverse;
use std::path::PathBuf;

/// The most candidates that are run from each group. The rest are only named.
const MOST_RUN: usize = 8;

/// The problem, the cases and the toolchain, which are the same for every hand-in.
#[derive(Clone, Copy)]
pub struct Marker<'a> {
    pub task: &'a Task,
    pub grader: Grader<'a>,
    pub toolchain: &'a Toolchain,
}

/// A candidate, and what it got.
type Trial<'a> = (&'a Finding, Result<Assessment>);

impl Marker<'_> {
    /// Marks a hand-in. An error becomes the row's `??`. If a checker or an interactor has failed, that
    /// error is returned too.
    pub fn mark(self, hand_in: &HandIn) -> (Row<'_>, Option<anyhow::Error>) {
        if let Some(why) = &hand_in.foreign {
            let assessment =
                never_ran(self.grader, Verdict::NotJudged, Failure::of_judging(why, why));
            return (Row { hand_in, assessment, standing: Standing::Unknown }, None);
        }
        let (mut assessment, jury_fault) = match self.assess(hand_in) {
            Ok(assessment) => (assessment, None),
            Err(error) => (self.not_judged(&error), error.is::<JuryFault>().then_some(error)),
        };
        if let Some(failure) = &mut assessment.failure {
            failure.explain_missing(&hand_in.source);
        }
        let standing = hand_in.expectation.standing(&assessment.grade.verdicts);
        (Row { hand_in, assessment, standing }, jury_fault)
    }

    fn assess(self, hand_in: &HandIn) -> Result<Assessment> {
        let settings = self.task.build_settings(self.toolchain);
        if hand_in.source.owner == Owner::User {
            return self.assess_build(hand_in, hand_in.source.build(settings));
        }
        let candidates = Candidates::of(&hand_in.source, settings)?;
        let try_one = |finding: &Finding| self.try_one(hand_in, &candidates, finding);
        let (first, equals) = candidates.chosen.split_first().expect("one is chosen");
        let mut assessment = try_one(first)?;
        assessment.unjudged_files = candidates.passed_over.clone();
        let mut others = trials(equals, try_one);
        let passes = |one: &Assessment| {
            hand_in.expectation.standing(&one.grade.verdicts) == Standing::Passes
        };
        let do_all_pass = others.iter().all(|(_, other)| other.as_ref().is_ok_and(passes));
        if passes(&assessment) && do_all_pass {
            return Ok(assessment);
        }

        let texts = candidates.saved_as_text();
        others.extend(trials(&candidates.rivals, try_one));
        others.extend(trials(&texts, try_one));
        let does_better = |(_, other): &Trial| {
            other.as_ref().is_ok_and(|other| other.grade.passed() > assessment.grade.passed())
        };
        others.extend(trials(&candidates.fallbacks, try_one).into_iter().filter(does_better));
        let is_rejected = |one: &Assessment| one.grade.verdict() == Verdict::CompileError;
        let does_none_build = is_rejected(&assessment)
            && others.iter().all(|(_, other)| other.as_ref().is_ok_and(is_rejected));
        if candidates.doubts.is_empty() && (others.is_empty() || does_none_build) {
            if does_none_build && !candidates.errors.is_empty() {
                assessment.failure = Some(self.rejection(&candidates.errors));
            }
            return Ok(assessment);
        }
        let all = [(first, Ok(assessment))].into_iter().chain(others).collect_vec();
        let not_run = all.iter().filter_map(|(_, result)| result.as_ref().err()?.downcast_ref());
        let is_due_to_confinement = not_run
            .chain(&candidates.doubts)
            .any(|cause: &CannotJudge| cause.is_due_to_confinement);
        let doubts = candidates.doubts.iter().map(|doubt| doubt.why.clone());
        let results = all.iter().map(in_words).chain(doubts).join("; ");
        let why = format!("it is not certain which program is meant: {results}");
        let settled_by = best_file(&all).filter(|_| !candidates.has_doubtful_helper);
        Err(CannotJudge { why, is_due_to_confinement, settled_by }.into())
    }

    /// Starts a candidate in one way after another, for as long as the way may be why it fails. The best
    /// result counts.
    fn try_one(
        self,
        hand_in: &HandIn,
        candidates: &Candidates,
        finding: &Finding,
    ) -> Result<Assessment> {
        let assess = |launch: &Launch| {
            let assessment = self.assess_build(hand_in, candidates.program(finding, launch))?;
            anyhow::Ok(Assessment { launch: launch.in_words(&finding.name), ..assessment })
        };
        let merit =
            |grade: &Grade| (grade.passed(), !grade.has_ignored_input, !grade.has_crashed());
        let launches = candidates.launches(finding);
        let mut best = assess(&launches[0])?;
        let mut has_ignored_input = best.grade.has_ignored_input;
        for launch in &launches[1..] {
            let grade = &best.grade;
            let may_lack_data = grade.verdict() == Verdict::WrongAnswer && candidates.names_data();
            if !grade.has_crashed() && !grade.has_ignored_input && !may_lack_data {
                break;
            }
            // Leaving the data files out helps only a program that has read one in place of its input.
            if !launch.has_data && !has_ignored_input {
                continue;
            }
            let next = assess(launch)?;
            has_ignored_input = next.grade.has_ignored_input;
            if merit(&next.grade) > merit(&best.grade) {
                best = next;
            }
        }
        Ok(best)
    }

    fn assess_build(self, hand_in: &HandIn, built: Compiled<Program>) -> Result<Assessment> {
        let program = match built {
            Ok(program) => program,
            Err(BuildError::Failed(error)) => return Err(error),
            Err(BuildError::Rejected(errors)) => {
                return Ok(never_ran(self.grader, Verdict::CompileError, self.rejection(&errors)));
            }
        };
        let submission = Submission::new(self.task, &program);
        if !hand_in.expectation.wanted.contains(&Verdict::TimeLimit) {
            return assess(self.grader, submission, self.toolchain, |_, _, _| Ok(()));
        }
        // A submission that should get TLE has no allowance for its language.
        let mut assessment =
            assess(self.grader, submission.without_allowance(), self.toolchain, |_, _, _| Ok(()))?;
        if assessment.grade.verdict() == Verdict::TimeLimit {
            assessment.warnings.extend(diagnose::saved_by_allowance(self.grader, submission)?);
        }
        Ok(assessment)
    }

    fn rejection(self, errors: &str) -> Failure {
        Failure::of_build(errors, self.toolchain.confinement.is_enforced())
    }

    fn not_judged(self, error: &anyhow::Error) -> Assessment {
        let why = show::text(format!("{error:#}").lines().next().unwrap_or_default().as_bytes());
        // Any other cause is the teacher's business, and may name the teacher's files.
        let told = match error.downcast_ref::<CannotJudge>() {
            Some(cause) => show::text(cause.why.as_bytes()),
            None => "the judging failed, through no fault of this program".into(),
        };
        let failure = Failure::of_judging(&why, &told);
        let settled_by =
            error.downcast_ref().and_then(|cause: &CannotJudge| cause.settled_by.clone());
        Assessment { settled_by, ..never_ran(self.grader, Verdict::NotJudged, failure) }
    }
}

fn trials(
    findings: &[Finding],
    try_one: impl Fn(&Finding) -> Result<Assessment>,
) -> Vec<Trial<'_>> {
    let trial = |(index, finding)| {
        let too_many = || Err(CannotJudge::because("there are too many others").into());
        if index < MOST_RUN { try_one(finding) } else { too_many() }
    };
    findings.iter().zip(findings.iter().enumerate().map(trial)).collect()
}

/// The candidate that has passed the most cases, if its verdict would stand once it is named.
fn best_file(trials: &[Trial]) -> Option<PathBuf> {
    let judged =
        trials.iter().filter_map(|(finding, result)| Some((finding, result.as_ref().ok()?)));
    let (finding, assessment) = judged.min_by_key(|(_, one)| Reverse(one.grade.passed()))?;
    let stands = finding.doubt.is_none() || assessment.grade.verdict() == Verdict::Accepted;
    stands.then(|| finding.name.clone())
}

/// Describes a candidate's result. The student reads this, so it reveals nothing of a case.
fn in_words((finding, result): &Trial) -> String {
    let name = show::path(&finding.name);
    let Assessment { grade, failure, .. } = match result {
        Ok(assessment) => assessment,
        Err(error) => {
            return match error.downcast_ref::<CannotJudge>() {
                Some(cause) => format!("{name} was not run, since {}", cause.why),
                None => format!("{name} could not be judged on this machine"),
            };
        }
    };
    match failure.as_ref().filter(|_| grade.verdict() == Verdict::CompileError) {
        Some(failure) => format!("{name} got CE ({})", failure.brief),
        None => format!(
            "{name} got {} ({}/{})",
            grade.verdict().code(),
            grade.passed(),
            grade.verdicts.len()
        ),
    }
}
