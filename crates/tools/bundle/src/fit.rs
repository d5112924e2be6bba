//! Finding the fastest, and then the most readable, file that keeps to a limit.

use crate::code::minify::minify;
use crate::code::tidy::{tidied, with_merged_impls, without_comments, without_optional_derives};
use crate::library::layout::print;
use crate::library::level::{LEVELS, Level, Style};
use crate::library::shorten::shorten_names;
use crate::library::{pieces, prune};
use crate::program::{Author, Program};
use anyhow::{Result, bail, ensure};
use common::size_on_a_judge;
use itertools::Itertools;

/// What is asked of a file.
#[derive(Clone, Copy)]
pub struct Demands<'a> {
    pub kernel: Option<&'a str>,
    pub limit: usize,
    /// Whether the parts of the library that the program does not name are dropped.
    pub is_pruned: bool,
}

/// A file to submit.
pub struct Bundle {
    pub text: String,
    /// The size that it keeps to.
    pub limit: usize,
    /// Lines to say about it.
    pub notes: Vec<String>,
}

pub fn fit(program: &Program, demands: Demands) -> Result<Bundle> {
    let levels = LEVELS.iter().filter(|level| suits(level, program, demands.kernel)).collect_vec();
    ensure!(!levels.is_empty(), "that kernel needs unsafe code, which the program forbids");
    let mut shortest = usize::MAX;
    for &level in &levels {
        let commented = library_text(program, level, demands.is_pruned)?;
        for style in Style::ALL {
            // Our own files are there to be read too, and no statement of ours has long numbers.
            if program.is_solver() && level.has("long-numbers") && style > Style::Formatted {
                continue;
            }
            let text = program.joined(&restyled(&commented, style, program)?);
            let size = size_on_a_judge(&text);
            if size <= demands.limit {
                let lost_speed = if level == levels[0] { "" } else { level.lacks };
                let notes = notes(program, [style.lacks(), lost_speed]);
                return Ok(Bundle { text, limit: demands.limit, notes });
            }
            shortest = shortest.min(size);
        }
    }
    bail!("nothing fits in {} bytes: the shortest file has {shortest}", demands.limit)
}

fn suits(level: &Level, program: &Program, kernel: Option<&str>) -> bool {
    if level.has("avx2") && program.forbids_unsafe() {
        return false;
    }
    if let Some(kernel) = kernel {
        return level.kernel == kernel;
    }
    match program.author {
        // Few judges could compile it.
        _ if level.has("avx512") => false,
        Author::User => true,
        // Our solvers read lists.
        Author::Project { has_long_numbers } => {
            !level.has("read-ahead") && (has_long_numbers || !level.has("long-numbers"))
        }
    }
}

fn library_text(program: &Program, level: &Level, is_pruned: bool) -> Result<String> {
    let mut features = [level.features, &["std"]].concat();
    if program.names.contains("cli") {
        features.push("cli");
    }
    let mut library = pieces::read(&features)?;
    if is_pruned {
        prune::keep_what_is_needed(&mut library, program, level);
    } else {
        prune::keep_all(&mut library);
    }
    let text = print(&library, &program.macros())?;
    // No name shows that a program prints or clones a value, but our own solvers do neither.
    if is_pruned && program.is_solver() {
        return without_optional_derives(&text);
    }
    Ok(text)
}

fn restyled(commented: &str, style: Style, program: &Program) -> Result<String> {
    if style == Style::Commented {
        return Ok(commented.into());
    }
    let formatted = tidied(&with_merged_impls(&without_comments(commented))?);
    if style == Style::Formatted {
        return Ok(formatted);
    }
    // This hint matters only between crates.
    let mut code = formatted.replace("#[inline]", "");
    if style == Style::ShortNames {
        code = shorten_names(&code, &program.names)?;
    }
    minify(&code)
}

fn notes(program: &Program, left_out: [&str; 2]) -> Vec<String> {
    let mut notes = Vec::new();
    let left_out = left_out.iter().filter(|what| !what.is_empty()).join("; ");
    if !left_out.is_empty() {
        notes.push(format!("left out, to fit: {left_out}; every check is kept"));
    }
    if program.forbids_unsafe() {
        notes.push("it forbids unsafe code, so it has no vector kernel".into());
    }
    if program.names.contains("cli") {
        notes.push("cli::run needs Rust 1.79; the other entries are shorter and need 1.63".into());
    }
    notes
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If this fails, a private name of the library may be one that `std` has too.
    #[test]
    fn the_whole_library_compiles_with_short_names() -> Result<()> {
        let folder = test_support::TestFolder::new("rustc");
        folder.write("mine.rs", "use topk_core::cli;\nfn main() {}");
        let program = Program::users(&folder.path("mine.rs"))?;
        let library = library_text(&program, &LEVELS[0], false)?;
        folder.write("all.rs", program.joined(&restyled(&library, Style::ShortNames, &program)?));
        folder.call(&["--emit=metadata", "--edition=2021", "all.rs"]).expect(0, &[]);
        Ok(())
    }
}
