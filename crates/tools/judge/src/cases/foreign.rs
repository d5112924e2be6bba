//! Problems in the formats of other judges, of which only the cases can be used.

use crate::files::NamedPath;
use crate::model::Note;

const OPTIONS: &str =
    "give its limits and its checker with --time-limit, --memory-limit and --checker";

struct Format {
    judge: &'static str,
    /// The file with the limits.
    settings: &'static str,
    /// The folder with the cases.
    cases: &'static str,
}

static FORMATS: [Format; 2] = [
    Format { judge: "Polygon", settings: "problem.xml", cases: "tests" },
    Format { judge: "DMOJ", settings: "init.yml", cases: "" },
];

/// How to judge on the problem in this folder, if it holds one.
pub fn advice(folder: &NamedPath) -> Option<String> {
    let format = format_of(&folder.sole_folder().unwrap_or(folder.clone()))?;
    // `--fixtures` cannot name a folder inside a zip, so for a zip the advice names the whole of it.
    let has_own_folder = folder.name.join(format.cases).is_dir() && !format.cases.is_empty();
    let cases = if has_own_folder { folder.join(format.cases) } else { folder.clone() };
    Some(format!(
        "{folder} is a {} problem, and only ICPC packages are read whole; name its cases with --fixtures {cases}, and {OPTIONS}",
        format.judge
    ))
}

/// A warning for a folder of cases that belongs to a problem in another judge's format.
pub fn warning(cases: &NamedPath) -> Option<Note> {
    let above = format_of(&cases.join(".."))
        .filter(|format| cases.name.ends_with(format.cases) && !format.cases.is_empty());
    let Format { judge, settings, .. } = format_of(cases).or(above)?;
    Some(Note::Warning(format!("{settings} of this {judge} problem is not read; {OPTIONS}")))
}

fn format_of(folder: &NamedPath) -> Option<&'static Format> {
    FORMATS.iter().find(|format| folder.real.join(format.settings).is_file())
}
