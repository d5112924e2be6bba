//! Judging one solution, with a line for each case.

use super::assess::{assess, explain, never_ran};
use crate::cases::{Suite, TestCase, refuse_lost};
use crate::grade::{Grader, Run, Solution, Submission};
use crate::model::show::labelled;
use crate::model::{Note, Verdict};
use crate::plan::JudgePlan;
use crate::report::{self, Assessment, Failure, Totals};
use crate::run::Program;
use crate::task::Task;
use anyhow::{Result, bail};
use common::fixtures::{Scope, UNDERSTOOD_NAMES};
use common::{BuildError, say};

const MOST_INVALID_INPUTS_NAMED: usize = 10;

/// The totals so far.
#[derive(Default)]
struct Tally {
    totals: Totals,
    notes: Vec<Note>,
    lost: Vec<String>,
}

pub fn run(plan: &JudgePlan) -> Result<bool> {
    let mut tasks = plan.tasks()?;
    let suites = tasks.iter_mut().map(|task| plan.suite(task)).collect::<Result<Vec<_>>>()?;
    let with_cases = tasks.iter().zip(&suites).filter(|(_, suite)| !suite.cases.is_empty());
    let mut later_solvers = Vec::from_iter(with_cases.skip(1).map(|(task, _)| task.name.as_str()));
    later_solvers.retain(|_| matches!(plan.shared.solution, Solution::Solver));
    let is_one_case = plan.options.case.is_some();
    let needs_cases = !is_one_case && (tasks.len() == 1 || !plan.shared.solutions.names.is_empty());
    if suites.iter().all(|suite| suite.cases.is_empty()) {
        plan.refuse_unknown_case(&suites)?;
    }
    let mut tally = Tally::default();
    for (task, Suite { cases, notes, lost, .. }) in tasks.iter().zip(suites) {
        tally.notes.extend(notes);
        tally.lost.extend(lost);
        if cases.is_empty() && needs_cases {
            return Err(plan.no_cases(task, tally.notes));
        }
        // The first verdict waits for one solver alone. The others are then built together.
        if later_solvers.contains(&task.name.as_str()) {
            common::build_solvers(&later_solvers)?;
        }
        judge_task(plan, task, cases, &mut tally)?;
    }

    let Tally { totals, notes, lost } = tally;
    say!("{}{totals}", plan.closing_notes(notes));
    refuse_lost(&lost)?;
    match totals.passed + totals.not_passed() {
        0 if is_one_case => bail!("no case ran"),
        0 => bail!("no case ran; the names understood are {UNDERSTOOD_NAMES}"),
        _ => Ok(totals.not_passed() == 0),
    }
}

fn judge_task(
    plan: &JudgePlan,
    task: &Task,
    cases: Vec<TestCase>,
    tally: &mut Tally,
) -> Result<()> {
    let is_bundle = matches!(plan.shared.solution, Solution::Bundle(_));
    let (skipped, cases): (Vec<_>, Vec<_>) =
        cases.into_iter().partition(|case| is_bundle && case.scope == Scope::Cli);
    if !cases.is_empty() {
        let Assessment { grade, invalid_inputs, notes, warnings, .. } =
            judge_cases(plan, task, &cases, tally)?;
        tally.totals.add_cases(&grade);
        tally
            .notes
            .extend(invalid_inputs.into_iter().take(MOST_INVALID_INPUTS_NAMED).map(Note::Remark));
        tally.notes.extend(notes);
        tally.notes.extend(warnings.into_iter().map(Note::Warning));
    }
    for case in &skipped {
        say!("{}", report::skipped(&case.title(task)));
    }
    tally.totals.skipped += skipped.len();
    Ok(())
}

fn judge_cases(
    plan: &JudgePlan,
    task: &Task,
    cases: &[TestCase],
    tally: &Tally,
) -> Result<Assessment> {
    let grader = Grader { cases, ways: &plan.shared.ways(task) };
    let program = match plan.shared.solution.build(task, &plan.shared.options.toolchain) {
        Ok(program) => Program { keeps_stderr: plan.options.is_verbose, ..program },
        Err(BuildError::Failed(error)) => return Err(error),
        Err(BuildError::Rejected(errors)) => {
            let mut failure =
                Failure::of_build(&errors, plan.shared.options.toolchain.confinement.is_enforced());
            explain_missing(plan, &mut failure);
            say!("{:<3} {}\n{}", Verdict::CompileError.coloured(), task.name, failure.for_user());
            return Ok(never_ran(grader, Verdict::CompileError, failure));
        }
    };
    assess(
        grader,
        Submission::new(task, &program),
        &plan.shared.options.toolchain,
        |case, run, first_failure| {
            // Of all a call's failures, only the first is shown in full.
            print_run(plan, case, run, first_failure.filter(|_| tally.totals.not_passed() == 0))
        },
    )
}

fn explain_missing(plan: &JudgePlan, failure: &mut Failure) {
    if let Solution::Source(source) = &plan.shared.solution {
        failure.explain_missing(source);
    }
}

fn print_run(
    plan: &JudgePlan,
    case: &TestCase,
    run: &Run,
    account: Option<&mut Failure>,
) -> Result<()> {
    let summary = report::summary(&case.title(run.task()), run);
    if run.verdict == Verdict::Accepted {
        say!("{summary}");
        if let Some(stderr) = report::standard_error(run).filter(|_| plan.options.is_verbose) {
            say!("{stderr}");
        }
        return Ok(());
    }
    let full = match account {
        Some(failure) => {
            explain_missing(plan, failure);
            failure.for_user()
        }
        None if plan.options.is_verbose => explain(String::new(), run).for_user(),
        None => {
            say!("{summary}  {}", report::cause(run));
            return Ok(());
        }
    };
    let file = labelled("file", &case.input);
    let fixtures = plan.options.fixtures.as_deref();
    let repeat =
        labelled("repeat", plan.shared.repeating(run.task(), fixtures, &case.name, run.io));
    say!("{summary}\n{file}\n{full}\n{repeat}");
    Ok(())
}
