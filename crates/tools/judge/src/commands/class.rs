//! Judging many solutions side by side, for one table.

use super::call::Call;
use super::judge::{no_cases, title};
use crate::build::{CompileError, Solution, known_endings, language_of};
use crate::cases::{Case, Suite, read_answer};
use crate::listing::{Listing, left_out};
use crate::report::{self, table, table::Row};
use crate::run::interrupt;
use crate::show::{self, NARROW};
use crate::task::Task;
use crate::trial::{Contestant, Verdict};
use anyhow::{Context, Result, bail, ensure};
use checkout::{is_same_file, say};
use clap::ArgMatches;
use itertools::Itertools;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

/// After so many in a row, a solution is taken to loop for ever. One might be a single hard case.
const MOST_TIMEOUTS: usize = 2;

pub fn run(call: &Call, matches: &ArgMatches) -> Result<bool> {
    let (task, suite) = only_task(call)?;
    let (solutions, mut notes) = find_solutions(call)?;
    let fixtures = suite.cases.iter().flat_map(Case::files).cloned().collect_vec();
    let suite = call.select(suite);
    if suite.cases.is_empty() {
        return Err(no_cases(call, &task, suite.notes));
    }
    if let Some(case) = suite.cases.iter().find(|case| case.answers.is_empty()) {
        bail!(
            "{} has no .out or .ans file, so it would fail every solution",
            show::path(&case.input)
        );
    }
    if let Some(csv) = &call.csv {
        check_csv(csv, solutions.iter().chain(&fixtures))?;
    }

    let jobs = matches.get_one::<u16>("jobs").map_or_else(
        || thread::available_parallelism().map_or(1, usize::from),
        |&jobs| jobs.into(),
    );
    let marked =
        side_by_side(&solutions, jobs, |solution| mark(call, &task, &suite.cases, solution));
    interrupt::check()?;
    let (rows, terms): (Vec<Row>, Vec<Vec<String>>) = marked.into_iter().unzip();
    if let Some(csv) = &call.csv {
        fs::write(csv, table::as_csv(&rows)?)
            .with_context(|| format!("cannot write {}", show::path(csv)))?;
    }
    say!("{}", table::for_screen(&rows));
    notes.extend(suite.notes.into_iter().chain(terms.concat()));
    for note in call.closing_notes(notes) {
        say!("{note}");
    }
    let passed = rows.iter().filter(|row| row.verdict == Verdict::Accepted).count();
    say!("{passed} passed, {} failed", rows.len() - passed);
    Ok(passed == rows.len())
}

fn only_task(call: &Call) -> Result<(Task, Suite)> {
    ensure!(call.problems.len() == 1, "name the one problem that these programs solve");
    let task = Task::named(&call.problems[0]);
    let suite = call.suite(&task)?;
    Ok((task, suite))
}

/// The source files, and notes on whatever else there is.
fn find_solutions(call: &Call) -> Result<(Vec<PathBuf>, Vec<String>)> {
    let why = format!("it is no solution ({})", known_endings());
    let (mut solutions, mut notes) = (Vec::new(), Vec::new());
    for path in &call.sources {
        if path.is_dir() {
            let listing = Listing::of(path)?;
            let found = listing.files.iter().filter(|file| language_of(file).is_some());
            notes.extend(listing.leftovers(found.clone(), &why));
            solutions.extend(found.cloned());
        } else if path.is_file() && language_of(path).is_some() {
            solutions.push(path.clone());
        } else {
            notes.push(left_out(path, &why));
        }
    }
    ensure!(
        !solutions.is_empty(),
        "{}",
        ["found no solution".into()].into_iter().chain(call.closing_notes(notes)).join("\n")
    );
    let languages =
        solutions.iter().filter_map(|file| Some(language_of(file)?.name)).unique().collect_vec();
    ensure!(
        call.toolchain.compiler.is_none() || languages.len() == 1,
        "--compiler is for one language, and these are in {}",
        languages.join(", ")
    );
    Ok((solutions.into_iter().unique().collect(), notes))
}

/// Refuses, before any time is spent, a file that must not or cannot be written.
fn check_csv<'a>(csv: &Path, mut precious: impl Iterator<Item = &'a PathBuf>) -> Result<()> {
    let real = csv.canonicalize().unwrap_or(csv.into());
    let is_ours = checkout::root()
        .join("fixtures")
        .canonicalize()
        .is_ok_and(|fixtures| real.starts_with(fixtures));
    let is_case = real.exists()
        && real.extension().is_some_and(|ending| {
            ["in", "out", "ans"].iter().any(|known| ending.eq_ignore_ascii_case(known))
        });
    let is_precious = is_ours
        || is_case
        || language_of(&real).is_some()
        || precious.any(|file| is_same_file(file, csv));
    ensure!(
        !is_precious,
        "--csv will not write over {}, which is a solution or a fixture",
        show::path(csv)
    );
    File::options()
        .create(true)
        .append(true)
        .open(csv)
        .with_context(|| format!("cannot write {}", show::path(csv)))?;
    Ok(())
}

/// The results in the order of `items`.
fn side_by_side<T: Send>(
    items: &[PathBuf],
    jobs: usize,
    work: impl Fn(&Path) -> T + Sync,
) -> Vec<T> {
    let (next, progress) = (AtomicUsize::new(0), show::progress(items.len()));
    let worker = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        let mine = indices.take_while(|&index| index < items.len() && interrupt::check().is_ok());
        mine.map(|index| (index, work(&items[index]))).inspect(|_| progress.inc(1)).collect_vec()
    };
    progress.tick();
    let results = thread::scope(|scope| {
        let workers = (0..jobs.min(items.len())).map(|_| scope.spawn(worker)).collect_vec();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("no worker panics"))
            .collect_vec()
    });
    progress.finish_and_clear();
    results.into_iter().sorted_by_key(|&(index, _)| index).map(|(_, result)| result).collect()
}

/// One solution's row, and notes on its terms. Whatever goes wrong stays in the row.
fn mark(call: &Call, task: &Task, cases: &[Case], solution: &Path) -> (Row, Vec<String>) {
    let mut row = Row {
        solution: solution.into(),
        verdict: Verdict::Accepted,
        passed: 0,
        cases: cases.len(),
        first_failure: String::new(),
        peak: None,
        note: String::new(),
    };
    let mut notes = Vec::new();
    let mut fill = || {
        match Solution::Source(solution.into()).build(task, &call.toolchain)? {
            Ok(program) => {
                let contestant = Contestant { task, program: &program, overrides: call.overrides };
                notes = report::terms(contestant);
                run_cases(call, contestant, cases, &mut row)?;
            }
            Err(error) => (row.verdict, row.note) = (Verdict::CompileError, first_error(&error)),
        }
        anyhow::Ok(())
    };
    if let Err(error) = fill() {
        (row.verdict, row.note) =
            (Verdict::NotJudged, show::text(format!("not judged: {error:#}").as_bytes()));
    }
    (row, notes)
}

fn run_cases(call: &Call, contestant: Contestant, cases: &[Case], row: &mut Row) -> Result<()> {
    let mut timeouts = 0;
    for (index, case) in cases.iter().enumerate() {
        if timeouts == MOST_TIMEOUTS {
            row.note += &format!("; {} cases not run", cases.len() - index);
            break;
        }
        let trial = contestant.try_on(
            checkout::read(&case.input)?,
            read_answer(&case.answers[0])?,
            call.ways(contestant.task)[0],
        )?;
        let (usage, (time, memory)) = (&trial.outcome.usage, row.peak.unwrap_or_default());
        row.peak = Some((time.max(usage.cpu), memory.max(usage.memory)));
        timeouts = if trial.verdict == Verdict::TimeLimit { timeouts + 1 } else { 0 };
        if trial.verdict == Verdict::Accepted {
            row.passed += 1;
        } else if row.verdict == Verdict::Accepted {
            (row.verdict, row.first_failure) = (trial.verdict, title(contestant.task, case));
            let blame = report::blame_on_input(&trial);
            row.note =
                report::likely_reason(&trial).unwrap_or_else(|| report::cause(&trial)) + blame;
        }
    }
    Ok(())
}

fn first_error(CompileError(words): &CompileError) -> String {
    let from_error =
        |line: &str| Some(line[line.to_ascii_lowercase().find("error")?..].to_string());
    let line =
        words.lines().find_map(from_error).or_else(|| words.lines().next().map(String::from));
    show::line(line.unwrap_or_default().as_bytes(), NARROW)
}
