//! Recognising the files that an editor or a build tool has added to a project.
//!
//! Such a file may look like a program: Lazarus keeps old sources in `backup`, and a javadoc has scripts.
//! If it counted as one, a wrong project would get `??` in place of its verdict.

use super::names::{is_code, may_hide_program};
use crate::compile::table::language_of;
use crate::files::has_ending;
use std::path::Path;

/// A tool, as its files show it.
struct Tool {
    /// The name of a file in the project's folder ends in one of these.
    project_files: &'static [&'static str],
    /// The folders below the project's that the tool fills.
    folders: &'static [&'static str],
}

const MAVEN: Tool = Tool { project_files: &["pom.xml"], folders: &["target"] };
const GRADLE: Tool = Tool { project_files: &[".gradle", ".gradle.kts"], folders: &["build"] };
const ANT: Tool = Tool { project_files: &["build.xml"], folders: &["build", "dist"] };
const INTELLIJ: Tool = Tool { project_files: &[".iml"], folders: &["out"] };
const LAZARUS: Tool = Tool { project_files: &[".lpi", ".lpr"], folders: &["backup"] };
const TOOLS: [Tool; 5] = [MAVEN, GRADLE, ANT, INTELLIJ, LAZARUS];

/// javadoc writes one of these files at the top of its pages.
const JAVADOC_LISTS: [&str; 2] = ["element-list", "package-list"];
/// VS Code's Code Runner saves the selected lines under the first of these stems.
const STEMS_OF_TOOLS: [&str; 3] = ["tempCodeRunnerFile", "gradle-wrapper", "maven-wrapper"];

/// Whether a file looks like a program, but was made by a tool. `all` names every file of the hand-in.
pub fn is_product(name: &Path, all: &[&Path]) -> bool {
    if !is_code(name) && !may_hide_program(name) {
        return false;
    }
    if STEMS_OF_TOOLS.iter().any(|&stem| name.file_stem() == Some(stem.as_ref())) {
        return true;
    }
    // If the sources do not build, a jar may be the only working program.
    if has_ending(name, &["jar"]) {
        return false;
    }
    all.iter().any(|other| is_made_from(name, other))
}

/// Whether the file `other` shows that a tool has made the file `name`.
fn is_made_from(name: &Path, other: &Path) -> bool {
    // A C compiler lists a source's headers in a file with the ending of the language D.
    if has_ending(name, &["d"]) && language_of(other).is_some_and(|language| language.has_headers) {
        return true;
    }
    let Ok(inner) = name.strip_prefix(other.with_file_name("")) else { return false };
    if JAVADOC_LISTS.iter().any(|list| other.ends_with(list)) {
        return has_ending(name, &["js", "zip"]);
    }
    let other = other.to_string_lossy();
    let mut tools =
        TOOLS.iter().filter(|tool| tool.project_files.iter().any(|end| other.ends_with(end)));
    tools.any(|tool| tool.folders.iter().any(|folder| inner.starts_with(folder)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_a_tools_only_beside_its_project_file() {
        for (name, other, expected) in [
            ("a/backup/sum.lpr", "a/sum.lpi", true),
            ("backup/sum.pas", "a/sum.lpi", false),
            ("backup/sum.pas", "sum.pas", false),
            ("build/classes/Main.rs", "build.xml", true),
            ("src/build/Main.java", "build.gradle", false),
            ("target/sum.jar", "pom.xml", false),
            ("target/numbers.txt", "pom.xml", false),
            ("doc/script.js", "doc/element-list", true),
            ("Debug/sum.d", "sum.cpp", true),
            ("sum.d", "sum.py", false),
        ] {
            assert_eq!(is_product(name.as_ref(), &[other.as_ref()]), expected, "{name}");
        }
    }
}
