//! What Java needs so that its file and its class may be called anything.

use anyhow::Result;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Copies a source into `build` as UTF-8 without a mark. javac refuses anything else, even in a comment.
pub fn copy_as(source: &Path, build: &Path, class: &str) -> Result<PathBuf> {
    let copy = build.join(format!("{class}.java"));
    std::fs::write(&copy, encoding_rs::UTF_8.decode(&checkout::read(source)?).0.as_bytes())?;
    Ok(copy)
}

/// The public class, if javac has asked for a file of that name.
pub fn wanted_name(messages: &str) -> Option<String> {
    let (name, _) =
        messages.split_once("should be declared in a file named ")?.1.split_once(".java")?;
    Some(name.into()).filter(|name: &String| !name.contains('/'))
}

/// The full name of the class that has `main`. Of several, it is the first of `preferred`.
pub fn main_class(build: &Path, preferred: &[&str]) -> Result<Option<String>> {
    let mut candidates = Vec::new();
    for entry in WalkDir::new(build).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|ending| ending == "class") {
            // A class file lists the name and the signature of each method as plain text.
            let text = String::from_utf8_lossy(&checkout::read(&path)?).into_owned();
            if text.contains("\0\x04main") {
                let is_classic = text.contains("([Ljava/lang/String;)V");
                candidates.push((is_classic, path.strip_prefix(build)?.with_extension("")));
            }
        }
    }
    // Since Java 25, `main` may also take no arguments.
    let has_classic = candidates.iter().any(|&(is_classic, _)| is_classic);
    let candidates: Vec<_> = candidates
        .into_iter()
        .filter(|&(is_classic, _)| is_classic == has_classic)
        .map(|(_, class)| class)
        .collect();
    let best =
        preferred.iter().find_map(|name| candidates.iter().find(|class| class.ends_with(name)));
    Ok(best.or(candidates.first()).map(|class| class.to_string_lossy().replace('/', ".")))
}
