//! Keeping a stress test's failure as a fixture.

use crate::model::show;
use crate::task::{Kind, Task};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

const SAVED_IN: &str = "stress-failures";

pub struct Saved {
    /// What `--case` calls it.
    pub name: String,
    /// What `--fixtures` must name.
    pub fixtures: PathBuf,
    /// The case's paths, in words.
    pub files: String,
}

/// Saves a case under the first free number, so that no earlier one is replaced.
pub fn save(task: &Task, input: &[u8], answer: Option<&[u8]>) -> Result<Saved> {
    let folder = Path::new(SAVED_IN).join(&task.name);
    let failure = || format!("cannot save the case in {}", show::path(&folder));
    // Creating the input file claims the number, so two runs at once cannot both take it.
    let inputs = (1..).map(|number| folder.join(format!("case-{number}.in")));
    let unanswered = inputs.filter(|input| input.with_extension("out").symlink_metadata().is_err());
    let path = common::write_new(unanswered, input, None).with_context(failure)?;
    let mut files = show::path(&path);
    if let Some(answer) = answer {
        common::write_atomically(&path.with_extension("out"), answer).with_context(failure)?;
        files += " and .out";
    }
    let name = path.file_stem().unwrap_or_default().display().to_string();
    let fixtures = if matches!(task.kind, Kind::Ours(_)) { SAVED_IN.into() } else { folder };
    Ok(Saved { name, fixtures, files })
}
