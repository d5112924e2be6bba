//! Finding the fastest, and then the most readable, file that keeps to a limit.

use crate::inline::inline;
use crate::layout::lay_out;
use crate::program::Program;
use crate::prune::prune;
use anyhow::{Result, bail};

/// The settings that choose the library's kernels, the fastest first, and what each leaves out.
const KERNELS: [(&[&str], &str); 4] = [
    (&["avx2", "short-numbers"], ""),
    (&["avx2"], "the extra path for numbers of up to four digits"),
    (&[], "the vector kernel"),
    (&["tokenizer_only"], "the vector and portable kernels"),
];

/// The file, and lines to say about it.
pub fn fit(program: &Program, limit: usize) -> Result<(String, Vec<String>)> {
    let lib = checkout::root().join("crates/topk-core/src/lib.rs");
    let entry: &[&str] = if program.uses_the_command_line() { &["std", "cli"] } else { &["std"] };
    let mut shortest = 0;
    for (kernels, lost) in KERNELS {
        let library = prune(program, inline(&lib, &[kernels, entry].concat(), &program.module())?)?;
        let (text, mut left_out) = lay_out(program, &library, limit)?;
        if text.len() <= limit {
            left_out.extend([lost].into_iter().filter(|lost| !lost.is_empty()));
            let mut notes = Vec::new();
            notes.extend((!left_out.is_empty()).then(|| {
                format!("left out, to fit: {}; every check is kept", left_out.join(", "))
            }));
            notes.extend(entry.contains(&"cli").then(|| {
                "cli::run needs Rust 1.79; judge::run is shorter and needs only 1.63".into()
            }));
            return Ok((text, notes));
        }
        shortest = text.len();
    }
    bail!("nothing fits in {limit} bytes: the shortest file has {shortest}")
}
