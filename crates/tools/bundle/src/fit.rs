//! Finding the fastest, and then the most readable, file that keeps to a limit.

use crate::assembly::Assembly;
use crate::crates::Dependency;
use crate::library::{LEVELS, Level};
use crate::program::{Author, Program};
use crate::style::Style;
use anyhow::anyhow;
use common::{Compiled, size_on_a_judge};
use itertools::Itertools;
use std::path::PathBuf;

/// What is asked of a file.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub kernel: Option<&'a str>,
    pub limit: usize,
    /// Whether the parts of the library and of the user's crates that the program does not name are
    /// dropped.
    pub is_pruned: bool,
}

/// A file to submit.
#[derive(Default)]
pub struct Bundle {
    pub text: String,
    /// The size that it keeps to.
    pub limit: usize,
    /// Lines to say about it.
    pub notes: Vec<String>,
    /// The crates that the judge must offer.
    pub outside: Vec<Dependency>,
    /// The files of the user's other crates that went into it.
    pub crate_files: Vec<PathBuf>,
}

pub fn fit(program: &Program, request: Request) -> Compiled<Bundle> {
    // Each assembly comes with what it lacks, for the report.
    let mut assemblies = vec![(Assembly::new(program, &program.text, request.is_pruned)?, "")];
    let untested = program.text_without_tests();
    if untested != program.text {
        assemblies
            .push((Assembly::new(program, &untested, request.is_pruned)?, "the program's tests"));
    }
    let mut levels =
        LEVELS.iter().filter(|level| suits(level, program, request.kernel)).collect_vec();
    if levels.is_empty() {
        return Err(anyhow!("that kernel needs unsafe code, which the program forbids").into());
    }
    if assemblies[0].0.inlined.library().is_none() {
        levels.truncate(1);
    }

    let mut shortest = usize::MAX;
    for &level in &levels {
        let libraries: Vec<_> =
            assemblies.iter().map(|(assembly, _)| assembly.library(level)).try_collect()?;
        for style in Style::ALL {
            // Our own files are there to be read too, and no statement of ours has long numbers.
            if program.is_solver() && level.has("long-numbers") && style > Style::Formatted {
                continue;
            }
            for ((assembly, lost_tests), library) in assemblies.iter().zip(&libraries) {
                let text = assembly.text(library.as_ref(), style)?;
                let size = size_on_a_judge(&text);
                if size <= request.limit {
                    let lost_speed = if level == levels[0] { "" } else { level.lacks };
                    return Ok(Bundle {
                        text,
                        limit: request.limit,
                        notes: notes(program, assembly, [lost_tests, style.lacks(), lost_speed]),
                        outside: assembly.inlined.outside(),
                        crate_files: assembly.inlined.files.clone(),
                    });
                }
                shortest = shortest.min(size);
            }
        }
    }
    Err(anyhow!("nothing fits in {} bytes: the shortest file has {shortest}", request.limit).into())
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
