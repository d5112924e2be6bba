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
    /// Its paths, in words.
    pub files: String,
}

/// Earlier cases are never replaced.
pub fn save(task: &Task, input: &[u8], answer: Option<&[u8]>) -> Result<Saved> {
    let folder = Path::new(SAVED_IN).join(&task.name);
    let path = |name: &str, ending: &str| folder.join(name).with_extension(ending);
    let is_free = |name: &String| {
        ["in", "out"].iter().all(|ending| path(name, ending).symlink_metadata().is_err())
    };
    let mut names = (1..).map(|number| format!("case-{number}"));
    let name = names.find(is_free).expect("some number is free");

    let failure = || format!("cannot save the case in {}", show::path(&folder));
    common::publish(&path(&name, "in"), input).with_context(failure)?;
    let mut files = show::path(&path(&name, "in"));
    if let Some(answer) = answer {
        common::publish(&path(&name, "out"), answer).with_context(failure)?;
        files += " and .out";
    }
    let fixtures = if matches!(task.kind, Kind::Ours(_)) { SAVED_IN.into() } else { folder };
    Ok(Saved { name, fixtures, files })
}
