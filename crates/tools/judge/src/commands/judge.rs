//! Judging one solution, case by case.

use super::call::Call;
use crate::build::Solution;
use crate::cases::{Case, Scope, UNDERSTOOD_NAMES, read_answer};
use crate::report;
use crate::show::{self, labelled};
use crate::task::Task;
use crate::trial::{Contestant, Verdict};
use anyhow::{Result, ensure};
use checkout::say;
use console::style;

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
    skipped: usize,
    has_shown_failure: bool,
    notes: Vec<String>,
}

pub fn run(call: &Call) -> Result<bool> {
    let mut tally = Tally::default();
    for task in call.tasks() {
        let suite = call.select(call.suite(&task)?);
        tally.notes.extend(suite.notes);
        if suite.cases.is_empty() {
            if !call.problems.is_empty() && call.case.is_none() {
                return Err(no_cases(call, &task, tally.notes));
            }
            continue;
        }
        match call.solution.build(&task, &call.toolchain)? {
            Ok(program) => {
                let contestant =
                    Contestant { task: &task, program: &program, overrides: call.overrides };
                tally.notes.extend(report::terms(contestant));
                suite
                    .cases
                    .iter()
                    .try_for_each(|case| judge_case(call, contestant, case, &mut tally))?;
            }
            Err(error) => {
                say!("{}", report::compile_error(&task.name, &error));
                tally.failed += suite.cases.len();
            }
        }
    }
    for note in call.closing_notes(tally.notes) {
        say!("{note}");
    }
    let skipped =
        if tally.skipped > 0 { format!(", {} skipped", tally.skipped) } else { String::new() };
    say!("{} passed, {} failed{skipped}", tally.passed, tally.failed);
    let names = format!("; the names understood are {UNDERSTOOD_NAMES}");
    let advice = if call.case.is_none() { &names } else { "" };
    ensure!(tally.passed + tally.failed > 0, "no case ran{advice}");
    Ok(tally.failed == 0)
}

pub fn no_cases(call: &Call, task: &Task, notes: Vec<String>) -> anyhow::Error {
    let notes: String = call.closing_notes(notes).iter().map(|note| format!("\n{note}")).collect();
    anyhow::anyhow!(
        "no cases for {}; the names understood are {UNDERSTOOD_NAMES}{notes}",
        task.name
    )
}

pub fn title(task: &Task, case: &Case) -> String {
    format!("{}/{}", task.name, show::text(case.name.as_bytes()))
}

fn judge_case(call: &Call, contestant: Contestant, case: &Case, tally: &mut Tally) -> Result<()> {
    let title = title(contestant.task, case);
    if case.scope == Scope::Cli && matches!(call.solution, Solution::Submission(_)) {
        tally.skipped += 1;
        say!("{}  {title:<42} skipped: needs the command line", style("--").dim());
        return Ok(());
    }
    let Some(answer) = case.answers.first() else {
        tally.failed += 1;
        say!("{}  {title:<42} has no .out or .ans file", Verdict::NotJudged.coloured());
        return Ok(());
    };
    for io in call.ways(contestant.task) {
        let trial = contestant.try_on(checkout::read(&case.input)?, read_answer(answer)?, io)?;
        let summary = report::summary(&title, &trial);
        if trial.verdict == Verdict::Accepted {
            tally.passed += 1;
            tally.notes.extend(report::cautions(&trial));
            say!("{summary}");
            continue;
        }
        tally.failed += 1;
        if call.verbose || !std::mem::replace(&mut tally.has_shown_failure, true) {
            say!("{summary}\n{}", labelled("file", show::path(&case.input)));
            say!("{}", report::explanation(&trial));
            say!("{}", labelled("repeat", call.repeating(contestant.task, &case.name, io)));
        } else {
            let blame = report::blame_on_input(&trial);
            say!("{summary}  {}{blame}", report::cause(&trial));
        }
    }
    Ok(())
}
