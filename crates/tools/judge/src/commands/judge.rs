//! Judging one solution, with a line for each case.

use super::call::Call;
use crate::build::Solution;
use crate::cases::Case;
use crate::grade::{Exam, Failure, Grade};
use crate::note::Note;
use crate::report;
use crate::show::{self, labelled};
use crate::task::Task;
use crate::trial::Trial;
use crate::verdict::Verdict;
use anyhow::{Result, ensure};
use checkout::say;
use console::style;
use problems::fixtures::{Scope, UNDERSTOOD_NAMES};

const MOST_EXCUSES: usize = 10;

pub fn run(call: &Call) -> Result<bool> {
    let (mut passed, mut failed, mut skipped, mut notes) = (0, 0, 0, Vec::new());
    let is_one_case = call.option::<String>("case").is_some();
    let mut tasks = call.tasks()?;
    let is_only_task = tasks.len() == 1;
    let suites = tasks.iter_mut().map(|task| call.suite(task)).collect::<Result<Vec<_>>>()?;
    if matches!(call.solution, Solution::Solver) {
        let with_cases = tasks.iter().zip(&suites).filter(|(_, suite)| !suite.cases.is_empty());
        checkout::build_solvers(&Vec::from_iter(with_cases.map(|(task, _)| task.name.as_str())))?;
    }
    for (task, mut suite) in tasks.into_iter().zip(suites) {
        notes.extend(suite.notes);
        if suite.cases.is_empty()
            && !is_one_case
            && (is_only_task || !call.subjects.names.is_empty())
        {
            return Err(call.no_cases(&task, notes));
        }
        let is_submission = matches!(call.solution, Solution::Submission(_));
        let unfit: Vec<_> = suite
            .cases
            .extract_if(.., |case| is_submission && case.fixture.scope == Scope::Cli)
            .collect();
        if !suite.cases.is_empty() {
            let grade = grade(call, &task, &suite.cases, failed > 0)?;
            (passed, failed) =
                (passed + grade.passed(), failed + grade.verdicts.len() - grade.passed());
            notes.extend(
                grade.excuses.into_iter().take(MOST_EXCUSES).map(Note::Remark).chain(grade.notes),
            );
        }
        for case in &unfit {
            say!(
                "{}  {:<42} skipped: needs the command line",
                style("--").dim(),
                case.title(&task)
            );
        }
        skipped += unfit.len();
    }
    let skipped = if skipped > 0 { format!(", {skipped} skipped") } else { String::new() };
    say!("{}{passed} passed, {failed} failed{skipped}", call.closing_notes(notes));
    let names = format!("; the names understood are {UNDERSTOOD_NAMES}");
    ensure!(passed + failed > 0, "no case ran{}", if is_one_case { "" } else { &names });
    Ok(failed == 0)
}

/// Of all a call's failures, only the first is shown in full.
fn grade(call: &Call, task: &Task, cases: &[Case], has_shown_failure: bool) -> Result<Grade> {
    let print = |case: &Case, trial: &Trial, first: Option<&Failure>| {
        let summary = report::summary(&case.title(task), trial);
        let full = match first {
            Some(failure) if !has_shown_failure => Some(failure.full.clone()),
            _ => call.flag("verbose").then(|| report::failure(String::new(), trial).full),
        };
        match full {
            _ if trial.verdict == Verdict::Accepted => say!("{summary}"),
            Some(full) => {
                let file = labelled("file", show::path(&case.fixture.input));
                let repeat =
                    labelled("repeat", call.repeating(task, None, &case.fixture.name, trial.io));
                say!("{summary}\n{file}\n{full}\n{repeat}")
            }
            None => say!("{summary}  {}", report::cause(trial)),
        }
        Ok(())
    };
    let (ways, toolchain) = (&call.ways(task), &call.toolchain);
    let exam = Exam {
        task,
        cases,
        ways,
        toolchain,
        has_allowances: task.has_allowances,
        gives_up_on_loops: false,
    };
    let grade = exam.grade(&call.solution, print)?;
    if let Some(failure) =
        grade.failure.as_ref().filter(|failure| failure.verdict == Verdict::CompileError)
    {
        say!("{:<3} {}\n{}", failure.verdict.coloured(), task.name, failure.full);
    }
    Ok(grade)
}
