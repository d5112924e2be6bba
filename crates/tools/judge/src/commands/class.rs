//! Judging many solutions side by side, for one table.

use super::marking::Marker;
use crate::cases::{Suite, refuse_lost};
use crate::compile::{Owner, language_of};
use crate::grade::Grader;
use crate::hand_ins::{Class, HandIn, Standing, main_value, name_main_files};
use crate::model::{Note, show};
use crate::plan::{ClassOptions, JudgePlan, option_arguments};
use crate::report::{Row, Totals, feedback, split, spreadsheet, table};
use crate::run::UNCONFINED;
use crate::task::Task;
use anyhow::{Result, bail, ensure};
use common::interrupt;
use common::say;
use itertools::Itertools;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

pub fn run(plan: &JudgePlan) -> Result<bool> {
    let Ok(mut task) = plan.tasks()?.into_iter().exactly_one() else {
        bail!("name the one problem that these programs solve")
    };
    let ClassOptions { csv, feedback: feedback_folder, jobs, .. } = &plan.options.class;
    let mut class = find_class(plan)?;
    class.notes.extend(check_confinement(plan, &class)?);
    // What cannot be written is refused before any time is spent.
    let feedback_places =
        feedback_folder.as_ref().map(|folder| feedback::places(folder, &class.hand_ins));
    let feedback_places = feedback_places.transpose()?;
    if let Some(csv) = csv {
        spreadsheet::check(csv)?;
        common::keep_report_apart_from(csv);
    }
    let suite = load_suite(plan, &mut task)?;

    let grader = Grader { cases: &suite.cases, ways: &plan.shared.ways(&task)[..1] };
    let marker = Marker { task: &task, grader, toolchain: &plan.shared.options.toolchain };
    let cpus = thread::available_parallelism().map_or(1, usize::from);
    let jobs = jobs.map_or(cpus, usize::from);
    let marks = in_parallel(&class.hand_ins, jobs, |hand_in| marker.mark(hand_in));
    let (rows, jury_faults): (Vec<Row>, Vec<_>) = marks.into_iter().unzip();
    let titles = suite.cases.iter().map(|case| case.title(&task)).collect_vec();
    if let Err(interruption) = interrupt::check() {
        say!("{}", table::for_screen(&rows, titles.len()));
        say!("stopped after {} of {}; no file was written", rows.len(), class.hand_ins.len());
        return Err(interruption);
    }

    // The table, the feedback and the report are each written even if another fails.
    let saved = csv.as_ref().map(|csv| spreadsheet::write(csv, &rows, &titles)).transpose();
    let sent = feedback_places.map(|places| feedback::write(&places, &rows, &titles)).transpose();
    let mut notes = [class.notes.clone(), suite.notes.clone()].concat();
    notes.extend(rows.iter().flat_map(Row::notes));
    if plan.options.class.by_student {
        notes.extend(rows.iter().filter_map(|row| how_to_settle(row, &class)));
    }
    notes.extend(split::warnings(&rows));
    notes.extend(feedback_folder.as_deref().map(|folder| feedback::secrecy(folder, &suite.cases)));
    let is_denied = |row: &Row| row.assessment.failure.as_ref().is_some_and(|one| one.is_denied);
    notes.extend(rows.iter().any(is_denied).then(|| Note::Remark(UNCONFINED.into())));
    notes.extend(saved.iter().flatten().flatten().cloned());
    let totals = Totals::of(&rows);
    say!("{}", table::for_screen(&rows, titles.len()));
    say!("{}{totals}", plan.closing_notes(notes));
    saved?;
    sent?;
    if let Some(fault) = jury_faults.into_iter().flatten().next() {
        return Err(fault);
    }
    // A package's submission in a language that the judge lacks neither passes nor fails.
    let counted = rows.iter().filter(|row| row.standing != Standing::Unknown).count();
    ensure!(counted > 0, "no submission could be judged");
    Ok(totals.passed == counted)
}

/// For a row with `??`, the option that would give it a verdict.
fn how_to_settle(row: &Row, class: &Class) -> Option<Note> {
    let file = row.assessment.settled_by.as_ref()?;
    let arguments = option_arguments("main", &main_value(row.hand_in, file, &class.hand_ins));
    let option = arguments.iter().map(|word| common::shell_word(word)).join(" ");
    let name = &row.hand_in.source.path;
    Some(Note::Remark(format!("to settle {name}, name its program, as in {option}")))
}

fn find_class(plan: &JudgePlan) -> Result<Class> {
    let options = &plan.options.class;
    // The teacher's cases, marks and feedback are no hand-ins, wherever they lie.
    let fixtures = plan.fixtures.as_ref().map(|folder| &folder.real);
    let own = options.csv.iter().chain(&options.feedback).chain(fixtures).collect_vec();
    let is_own = |path: &Path| {
        own.iter().any(|own| common::is_same_file(own, path)) || spreadsheet::is_table(path)
    };
    let mut class = Class::default();
    for path in &plan.shared.solutions.sources {
        if options.by_student {
            class.add_students(path, is_own)?;
        } else {
            class.add_files(path)?;
        }
    }
    // One file that is named is the user's own, even if its result goes into a table.
    if let ([named], [hand_in]) = (&plan.shared.solutions.sources[..], &mut class.hand_ins[..])
        && named.real.is_file()
        && !options.by_student
    {
        hand_in.source.owner = Owner::User;
    }
    if let Some(package) = &plan.shared.package
        && plan.shared.solutions.sources.is_empty()
    {
        class.add_submissions(package)?;
        class.notes.extend(package.unchecked_parts());
    }
    let hand_ins = class.hand_ins.into_iter();
    class.hand_ins = hand_ins.unique_by(|hand_in| hand_in.source.path.name.clone()).collect();
    if class.hand_ins.is_empty() {
        let message = format!("found no solution\n{}", plan.closing_notes(class.notes));
        bail!("{}", message.trim_end());
    }
    name_main_files(&mut class.hand_ins, &options.main_files)?;
    if plan.shared.options.toolchain.compiler.is_some() {
        check_one_language(&class.hand_ins)?;
    }
    Ok(class)
}

/// Refuses hand-ins that the kernel cannot confine, and warns of what an old one lets through.
fn check_confinement(plan: &JudgePlan, class: &Class) -> Result<Option<Note>> {
    let is_own = |hand_in: &HandIn| hand_in.source.owner == Owner::User;
    if plan.shared.options.toolchain.confinement.is_off || class.hand_ins.iter().all(is_own) {
        return Ok(None);
    }
    ensure!(
        confine::is_available(),
        "{}; --unconfined marks them all the same",
        confine::NO_LANDLOCK
    );
    let gaps = confine::gaps().join(", ");
    let warning = format!("this kernel's Landlock is old, so a hand-in can still {gaps}");
    Ok((!gaps.is_empty()).then_some(Note::Warning(warning)))
}

fn check_one_language(hand_ins: &[HandIn]) -> Result<()> {
    let sole_language = |hand_in: &HandIn| {
        let files = hand_in.source.files().ok()?;
        let languages = files.iter().filter_map(|file| language_of(&file.name));
        languages.unique_by(|language| language.name).exactly_one().ok()
    };
    let languages = hand_ins.iter().filter_map(sole_language);
    let languages = languages.map(|language| language.name).unique().collect_vec();
    ensure!(
        languages.len() < 2,
        "--compiler is for one language, and these are in {}",
        languages.join(", ")
    );
    Ok(())
}

/// Loads the cases. Each answer is read once, and shared by all the solutions.
fn load_suite(plan: &JudgePlan, task: &mut Task) -> Result<Suite> {
    let mut suite = plan.suite(task)?;
    refuse_lost(&suite.lost)?;
    if suite.cases.is_empty() {
        plan.refuse_unknown_case(std::slice::from_ref(&suite))?;
        return Err(plan.no_cases(task, suite.notes));
    }
    for case in &mut suite.cases {
        case.cached_answer = case.answer(task)?;
        ensure!(
            case.cached_answer.is_some() || task.has_jury(),
            "{} has no .out or .ans file, so it would fail every solution",
            case.input
        );
    }
    Ok(suite)
}

/// Does the `work` on several threads, and returns the results in the order of `items`. After Ctrl-C,
/// it returns only the finished ones.
fn in_parallel<'a, I: Sync, T: Send>(
    items: &'a [I],
    jobs: usize,
    work: impl Fn(&'a I) -> T + Sync,
) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let progress = show::progress(items.len());
    let worker = || {
        let mut results = Vec::new();
        loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(item) = items.get(index) else { break };
            let result = work(item);
            if interrupt::check().is_err() {
                break;
            }
            results.push((index, result));
            progress.inc(1);
        }
        results
    };
    progress.tick();
    let mut results = Vec::new();
    thread::scope(|scope| {
        let workers = (0..jobs.min(items.len())).map(|_| scope.spawn(worker)).collect_vec();
        for worker in workers {
            results.extend(worker.join().expect("no worker panics"));
        }
    });
    progress.finish_and_clear();
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
