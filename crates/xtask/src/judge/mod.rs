//! The local judge.

mod options;

pub use options::Options;

use crate::bundle;
use crate::cases::{self, Case, Scope, fixtures};
use crate::compare::{Verdict, megabytes};
use crate::problem::Problem;
use crate::run::{Program, interrupt};
use crate::show::{self, labelled, say};
use crate::workspace::{self, read};
use anyhow::{Context, Result, ensure};
use console::style;
use std::collections::BTreeSet;
use std::path::Path;

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
    skipped: usize,
    notes: BTreeSet<String>,
}

pub fn run(options: Options) -> Result<bool> {
    interrupt::catch()?;
    ensure!(
        options.cmd.is_none() || !options.problems.is_empty() || options.fixtures.is_some(),
        "name the problem that --cmd solves"
    );
    let builds = tempfile::tempdir()?;
    let mut tally = Tally::default();
    for problem in Problem::chosen(&options.problems) {
        let cases = select_cases(problem, &options)?;
        if cases.is_empty() {
            ensure!(
                options.problems.is_empty() || options.case.is_some(),
                "no cases for {problem}"
            );
            continue;
        }
        let program = program(problem, &options, builds.path())?;
        for case in &cases {
            judge_case(problem, &program, case, &options, &mut tally)?;
        }
    }
    for note in &tally.notes {
        say!("note: {note}");
    }
    let skipped =
        if tally.skipped > 0 { format!(", {} skipped", tally.skipped) } else { String::new() };
    say!("{} passed, {} failed{skipped}", tally.passed, tally.failed);
    ensure!(tally.passed + tally.failed > 0, "no case ran");
    Ok(tally.failed == 0)
}

fn select_cases(problem: Problem, options: &Options) -> Result<Vec<Case>> {
    let mut cases = match &options.fixtures {
        None => cases::standard(problem)?,
        Some(folder) => {
            match fixtures::locate(folder, problem, Problem::chosen(&options.problems).len() == 1)?
            {
                Some(folder) => fixtures::find(&folder)?,
                None => Vec::new(),
            }
        }
    };
    cases.retain(|case| options.cmd.is_none() || case.scope == Scope::Statement);
    cases.retain(|case| options.case.as_ref().is_none_or(|name| *name == case.name));
    Ok(cases)
}

fn program(problem: Problem, options: &Options, builds: &Path) -> Result<Program> {
    if let Some(line) = &options.cmd {
        return Program::typed(problem, line);
    }
    let executable = match options.submission {
        Some(language) => {
            let source = bundle::source(problem, language)?;
            bundle::compile(problem, language, &source, options.compiler.as_deref(), builds)?
        }
        None => workspace::build_release()?.join(problem.rules().name),
    };
    let runner = shlex::split(options.runner.as_deref().unwrap_or(""))
        .context("--runner has an unclosed quote")?;
    Program::executable(problem, &runner, &executable)
}

fn judge_case(
    problem: Problem,
    program: &Program,
    case: &Case,
    options: &Options,
    tally: &mut Tally,
) -> Result<()> {
    let title = format!("{problem}/{}", show::line(case.name.as_bytes()));
    if case.scope == Scope::Cli && options.submission.is_some() {
        tally.skipped += 1;
        say!("{}  {title:<42} skipped: needs the command line", style("--").dim());
        return Ok(());
    }
    let Some(answer) = &case.answer else {
        tally.failed += 1;
        say!("{}  {title:<42} has no .out or .ans file", style("??").red());
        return Ok(());
    };
    for io in options.modes() {
        let trial = program.try_on(read(&case.input)?, read(answer)?, io, options.limits)?;
        let (verdict, usage) = (trial.verdict(), &trial.outcome.usage);
        let milliseconds = usage.time.as_secs_f64() * 1000.0;
        say!(
            "{verdict:<3} {title:<42} {:<5} {milliseconds:>7.1} ms {:>9}",
            io.name(),
            megabytes(usage.memory)
        );
        if verdict == Verdict::Accepted {
            tally.passed += 1;
            if let Some(note) =
                problem.rules().final_newline_note.filter(|_| trial.actual().ends_with(b"\n"))
            {
                tally.notes.insert(note.into());
            }
        } else {
            tally.failed += 1;
            say!(
                "{}",
                labelled(
                    "file",
                    show::line(workspace::relative(&case.input).as_os_str().as_encoded_bytes())
                )
            );
            say!("{}", trial.explanation());
            say!("{}", labelled("repeat", options.repeating(problem, &case.name, io)?));
        }
    }
    Ok(())
}
