//! Judging many solutions side by side, for one table.

use super::call::Call;
use crate::archive::origin;
use crate::build::{NoProgram, Solution, language_of};
use crate::check::JuryFault;
use crate::grade::{Exam, Failure};
use crate::hand_ins::{Class, HandIn};
use crate::report::table::{self, Row};
use crate::report::{feedback, spreadsheet};
use crate::run::interrupt;
use crate::show::{self, labelled};
use crate::verdict::Verdict;
use anyhow::{Result, bail, ensure};
use checkout::say;
use itertools::Itertools;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

pub fn run(call: &Call) -> Result<bool> {
    let Ok([mut task]) = <[_; 1]>::try_from(call.tasks()?) else {
        bail!("name the one problem that these programs solve")
    };
    let (csv, folder) = (call.option::<PathBuf>("csv"), call.option::<PathBuf>("feedback"));
    let class = find(call, &csv.iter().chain(&folder).chain(&call.fixtures).collect_vec())?;
    let mut suite = call.suite(&mut task)?;
    if suite.cases.is_empty() {
        return Err(call.no_cases(&task, suite.notes));
    }
    for case in &mut suite.cases {
        case.held = case.answer(&task)?;
        let input = show::path(&case.fixture.input);
        ensure!(
            case.held.is_some() || task.has_jury(),
            "{input} has no .out or .ans file, so it would fail every solution"
        );
    }
    // What cannot be written is refused before any time is spent.
    csv.as_deref().map(spreadsheet::check).transpose()?;
    let letters = folder.map(|folder| feedback::paths(&folder, &class.hand_ins)).transpose()?;

    let (ways, has_allowances) = (&call.ways(&task)[..1], task.has_allowances);
    let exam = Exam {
        task: &task,
        cases: &suite.cases,
        ways,
        toolchain: &call.toolchain,
        has_allowances,
        gives_up_on_loops: true,
    };
    let jobs = call
        .option::<u16>("jobs")
        .map_or_else(|| thread::available_parallelism().map_or(1, usize::from), usize::from);
    let (rows, faults): (Vec<Row>, Vec<_>) =
        side_by_side(&class.hand_ins, jobs, |hand_in| mark(exam, hand_in)).into_iter().unzip();
    interrupt::check()?;

    let titles = suite.cases.iter().map(|case| case.title(&task)).collect_vec();
    // A failure to write one of the three loses neither of the others.
    let saved = csv.map_or(Ok(()), |csv| spreadsheet::write(&csv, &rows, &titles));
    let sent = letters.map_or(Ok(()), |paths| feedback::write(&paths, &rows, &titles));
    let terms = rows.iter().flat_map(|row| row.grade.notes.clone());
    let notes =
        call.closing_notes(class.notes.iter().cloned().chain(suite.notes).chain(terms).collect());
    let passed = rows.iter().filter(|row| row.passes()).count();
    say!(
        "{}\n{notes}{passed} passed, {} failed",
        table::for_screen(&rows, titles.len()),
        rows.len() - passed
    );
    saved.and(sent).and(faults.into_iter().flatten().next().map_or(Ok(passed == rows.len()), Err))
}

/// The call's `own` files are no hand-ins, wherever they lie.
fn find(call: &Call, own: &[&PathBuf]) -> Result<Class> {
    let mut class = Class::default();
    for path in &call.subjects.sources {
        if call.flag("students") {
            class.add_students(path, own)?
        } else {
            class.add_files(path)?
        }
    }
    if let Some(package) = call.package.as_ref().filter(|_| call.subjects.sources.is_empty()) {
        class.add_submissions(&package.folder)?;
    }
    class.hand_ins =
        class.hand_ins.into_iter().unique_by(|hand_in| origin(&hand_in.source.path)).collect();
    ensure!(
        !class.hand_ins.is_empty(),
        "{}",
        format!("found no solution\n{}", call.closing_notes(class.notes)).trim_end()
    );
    if call.toolchain.compiler.is_some() {
        let below =
            |path: &PathBuf| checkout::walk(path).map_or(vec![path.clone()], |walk| walk.files);
        let files = class.hand_ins.iter().flat_map(|hand_in| below(&hand_in.source.path));
        let languages =
            files.filter_map(|file| Some(language_of(&file)?.name)).unique().collect_vec();
        ensure!(
            languages.len() < 2,
            "--compiler is for one language, and these are in {}",
            languages.join(", ")
        );
    }
    Ok(class)
}

/// One hand-in's row. Whatever goes wrong stays in the row, and a fault of the jury is also returned.
fn mark<'a>(mut exam: Exam, hand_in: &'a HandIn) -> (Row<'a>, Option<anyhow::Error>) {
    // What is filed as too slow is so by the limit as it is stated.
    exam.has_allowances &= !hand_in.wanted.contains(&Verdict::TimeLimit);
    let error = match exam.grade(&Solution::Source(hand_in.source.clone()), |_, _, _| Ok(())) {
        Ok(grade) => return (Row { hand_in, grade }, None),
        Err(error) => error,
    };
    let why = show::text(format!("{error:#}").lines().next().unwrap_or_default().as_bytes());
    // Any other cause is the teacher's business, and may name the teacher's files.
    let told = if error.is::<NoProgram>() {
        &why
    } else {
        "the judging failed, through no fault of this program"
    };
    let (verdict, title, full) = (Verdict::NotJudged, String::new(), labelled("cause", told));
    let grade =
        exam.failing_all(Failure { verdict, title, brief: format!("not judged: {why}"), full });
    (Row { hand_in, grade }, error.is::<JuryFault>().then_some(error))
}

/// The results in the order of `items`.
fn side_by_side<'a, I: Sync, T: Send>(
    items: &'a [I],
    jobs: usize,
    work: impl Fn(&'a I) -> T + Sync,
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
