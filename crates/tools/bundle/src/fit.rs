//! Finding the fastest, and then the most readable, file that keeps to a limit.

use crate::assembly::Assembly;
use crate::code::print::Printed;
use crate::crates::{Inlined, check_editions, check_obstacles};
use crate::graph::{Dependency, PROGRAM};
use crate::library::{LEVELS, Level};
use crate::names::Table;
use crate::probe::Probe;
use crate::program::{Author, Program};
use crate::reach::Reach;
use crate::sizes;
use crate::style::Style;
use crate::unused::without_unused;
use anyhow::anyhow;
use common::{Compiled, size_on_a_judge};
use itertools::Itertools;

/// The requirements on a bundle.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub kernel: Option<&'a str>,
    pub limit: usize,
    /// Whether the parts of the library and of the user's crates that the program does not name are
    /// dropped.
    pub is_pruned: bool,
    /// Whether a program is refused if no single file can do what it does.
    pub is_checked: bool,
}

/// A file to submit.
#[derive(Default)]
pub struct Bundle {
    pub file: Printed,
    /// The size that it keeps to.
    pub limit: usize,
    /// The lines that the report prints about this file.
    pub notes: Vec<String>,
    /// The crates that the judge must offer.
    pub outside: Vec<Dependency>,
    /// Whether any of its code asks if `ONLINE_JUDGE` is set.
    pub tests_online_judge: bool,
    /// Why it is refused, unless a case shows that it does what Cargo's build does.
    pub doubt: Option<String>,
}

impl Bundle {
    /// For a file that is not made from a Rust program.
    pub fn of_text(text: String, limit: usize) -> Self {
        let mut bundle = Self { limit, ..Self::default() };
        bundle.file.text = text;
        bundle
    }
}

pub fn fit(program: &Program, request: Request) -> Compiled<Bundle> {
    let table = Table::new(&program.graph);
    let probe = Probe { program };
    let mut reach = Reach::new(&table, request.is_pruned);
    if request.is_pruned && is_worth_asking_rustc(program, &reach, request)? {
        reach = without_unused(reach, &probe)?;
    }
    if request.is_checked {
        check_obstacles(&reach)?;
    }
    let inlined = Inlined::new(&reach)?;
    let mut bundle = shortest_needed(program, &inlined, request)?;
    if inlined
        .modules()
        .any(|index| table.graph.crates[index].edition != table.graph.crates[PROGRAM].edition)
    {
        let whole =
            Assembly::new(program, &inlined, inlined.changes(), request.is_pruned).whole()?;
        let open = check_editions(&inlined, &whole, &probe)?;
        bundle.notes.extend(open.notes);
        bundle.doubt = open.doubt;
    }
    Ok(bundle)
}

/// Whether to ask rustc for the unused code of the user's crates. That costs time, so it is done only
/// if the bundle is too large, or if such code may be all that needs an outside crate or causes a
/// refusal.
fn is_worth_asking_rustc(program: &Program, reach: &Reach, request: Request) -> Compiled<bool> {
    let Ok(inlined) = Inlined::new(reach) else { return Ok(false) };
    if inlined.modules().next().is_none() {
        return Ok(false);
    }
    if !inlined.outside().is_empty()
        || inlined.library().is_some()
        || check_obstacles(reach).is_err()
    {
        return Ok(true);
    }
    let whole = Assembly::new(program, &inlined, inlined.changes(), true).whole()?;
    Ok(size_on_a_judge(&whole.text) > request.limit)
}

/// Returns the first bundle that fits the limit. It gives up tests, comments and spacing first, and
/// speed last.
fn shortest_needed(program: &Program, inlined: &Inlined, request: Request) -> Compiled<Bundle> {
    // Each assembly comes with what it lacks, for the report.
    let assembly = |changes| Assembly::new(program, inlined, changes, request.is_pruned);
    let mut assemblies = vec![(assembly(inlined.changes()), "")];
    let mut untested = inlined.changes();
    if program.remove_tests(&mut untested) {
        assemblies.push((assembly(untested), "the program's tests"));
    }
    let mut levels =
        LEVELS.iter().filter(|level| suits(level, program, request.kernel)).collect_vec();
    if levels.is_empty() {
        return Err(anyhow!("that kernel needs unsafe code, which the program forbids").into());
    }
    if inlined.library().is_none() {
        levels.truncate(1);
    }

    let mut shortest = usize::MAX;
    for &level in &levels {
        let library = assemblies[0].0.library(level)?;
        for style in Style::ALL {
            // Our own files are there to be read too, and no statement of ours has long numbers.
            if program.is_solver() && level.has("long-numbers") && style > Style::Formatted {
                continue;
            }
            for (assembly, lost_tests) in &assemblies {
                let file = assembly.text(library.as_ref(), style)?;
                let size = size_on_a_judge(&file.text);
                if size <= request.limit {
                    let lost_speed = if level == levels[0] { "" } else { level.lacks };
                    return Ok(Bundle {
                        file,
                        limit: request.limit,
                        notes: notes(program, assembly, [lost_tests, style.lacks(), lost_speed]),
                        outside: inlined.outside(),
                        doubt: None,
                        tests_online_judge: inlined
                            .reach
                            .names
                            .iter()
                            .any(|names| names.contains(common::ONLINE_JUDGE)),
                    });
                }
                shortest = shortest.min(size);
            }
        }
    }
    let limit = request.limit;
    let largest = sizes::largest_modules(inlined.reach);
    Err(anyhow!("nothing fits in {limit} bytes: the shortest file has {shortest}; --limit allows more{largest}").into())
}

fn suits(level: &Level, program: &Program, kernel: Option<&str>) -> bool {
    if level.has("avx2") && program.forbids_unsafe() {
        return false;
    }
    if let Some(kernel) = kernel {
        return level.kernel == kernel;
    }
    match program.author {
        // Few judges could compile the AVX-512 kernel.
        _ if level.has("avx512") => false,
        Author::User => true,
        // Our solvers read lists.
        Author::Project { has_long_numbers } => {
            !level.has("read-ahead") && (has_long_numbers || !level.has("long-numbers"))
        }
    }
}

fn notes(program: &Program, assembly: &Assembly, left_out: [&str; 3]) -> Vec<String> {
    let mut notes = Vec::new();
    let left_out = left_out.iter().filter(|what| !what.is_empty()).join("; ");
    if !left_out.is_empty() {
        notes.push(format!("left out, to fit: {left_out}; every check is kept"));
    }
    let has_library = assembly.inlined.library().is_some();
    if has_library && program.forbids_unsafe() {
        notes.push("it forbids unsafe code, so it has no vector kernel".into());
    }
    if has_library && assembly.caller.names.contains("cli") {
        notes.push("cli::run needs Rust 1.79; the other entries are shorter and need 1.63".into());
    }
    notes
}
