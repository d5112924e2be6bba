//! Finding the fastest, and then the most readable, file that keeps to a limit and compiles.

use crate::conditions::NOT_X86;
use crate::layout::{print, without_comments};
use crate::minify::minify;
use crate::program::Program;
use crate::{check, library, prune};
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use std::path::Path;

/// A kernel's name, its settings, and what those leave out.
type Level = (&'static str, &'static [&'static str], &'static str);

/// The fastest first.
const LEVELS: [Level; 6] = [
    ("avx512", &["kernels", "avx2", "avx512", "short-numbers", "long-numbers"], ""),
    ("avx2", &["kernels", "avx2", "short-numbers", "long-numbers"], ""),
    (
        "avx2",
        &["kernels", "avx2", "short-numbers"],
        "the vector kernel for a u32 past eight digits",
    ),
    (
        "avx2",
        &["kernels", "avx2"],
        "the vector kernels for a u32 of up to four digits, or past eight",
    ),
    ("portable", &["kernels", "short-numbers", NOT_X86], "the vector kernel"),
    ("none", &[], "the vector and portable kernels"),
];

/// What each style leaves out, the most readable first.
const STYLES: [&str; 3] = ["", "the library's comments", "the library's comments and spacing"];
const MINIFIED: usize = 2;

/// The file, and lines to say about it. If there is a folder to `build` in, the file compiles.
pub fn fit(
    program: &Program,
    kernel: Option<&str>,
    limit: usize,
    build: Option<&Path>,
) -> Result<(String, Vec<String>)> {
    // With no limit to meet and no compiler to tell of a mistake, nothing is worth pruning.
    let (text, notes) = choose(program, kernel, limit, build.is_some() || limit < usize::MAX)?;
    let Some(folder) = build else { return Ok((text, notes)) };
    if check::rust(program, &text, folder).is_ok() {
        return Ok((text, notes));
    }
    // The fault is the program's unless pruning took too much, which the whole library will show.
    check::rust(program, &choose(program, kernel, usize::MAX, false)?.0, folder)?;
    let (text, mut notes) = choose(program, kernel, limit, false)?;
    check::rust(program, &text, folder)?;
    notes.push("it keeps unused parts of the library, without which it would not compile".into());
    Ok((text, notes))
}

fn choose(
    program: &Program,
    kernel: Option<&str>,
    limit: usize,
    is_pruned: bool,
) -> Result<(String, Vec<String>)> {
    let is_safe = program.lints("forbid").iter().any(|lint| lint == "unsafe_code");
    let levels = LEVELS.iter().filter(|(name, settings, _)| {
        // No statement of ours has long numbers in a `u32`, and few judges could compile AVX-512.
        let is_usual =
            *name != "avx512" && (program.is_users || !settings.contains(&"long-numbers"));
        kernel.map_or(is_usual, |kernel| kernel == *name)
            && !(is_safe && settings.contains(&"avx2"))
    });
    let mut choices = levels.cartesian_product(0..STYLES.len()).collect_vec();
    ensure!(!choices.is_empty(), "that kernel needs unsafe code, which the program forbids");
    // Our own files are there to be read too.
    choices.sort_by_key(|&(_, style)| style == MINIFIED && !program.is_users);
    let has_cli = program.names.contains("cli");
    let (mut shortest, fastest) = (usize::MAX, choices[0].0);
    for (level, styles) in &choices.into_iter().chunk_by(|&(level, _)| level) {
        let features = [level.1, if has_cli { &["std", "cli"] } else { &["std"] }].concat();
        let commented = library_text(program, &features, is_pruned)?;
        for (_, style) in styles {
            let text = program.joined(&match style {
                0 => commented.clone(),
                MINIFIED => minify(&without_comments(&commented))?,
                _ => without_comments(&commented),
            });
            shortest = shortest.min(text.len());
            if text.len() <= limit {
                let lost = [STYLES[style], if level == fastest { "" } else { level.2 }];
                let lost = lost.iter().filter(|lost| !lost.is_empty()).join("; ");
                let notes = [
                    (!lost.is_empty())
                        .then(|| format!("left out, to fit: {lost}; every check is kept")),
                    is_safe.then(|| "it forbids unsafe code, so it has no vector kernel".into()),
                    has_cli.then(|| {
                        "cli::run needs Rust 1.79; judge::run is shorter and needs only 1.63".into()
                    }),
                ];
                return Ok((text, notes.into_iter().flatten().collect()));
            }
        }
    }
    bail!("nothing fits in {limit} bytes: the shortest file has {shortest}")
}

fn library_text(program: &Program, features: &[&str], is_pruned: bool) -> Result<String> {
    let mut left_out = if is_pruned { prune::unused_layers(&program.names) } else { Vec::new() };
    // No name shows that a program prints a value, but our own solvers print none.
    let prints_none = is_pruned && !program.is_users;
    left_out.extend(prints_none.then_some("error_traits"));
    let mut library = library::read(features, &left_out)?;
    let everything = library.all().iter().map(|piece| piece.name.clone()).collect();
    prune::keep(&mut library, if is_pruned { &program.names } else { &everything });
    let text = print(&library, &program.macros())?;
    let without_debug = || {
        ["#[derive(Debug)]\n", "Debug, ", ", Debug"]
            .iter()
            .fold(text.clone(), |text, part| text.replace(part, ""))
    };
    Ok(if prints_none { without_debug() } else { text })
}
