//! Granting a folder without something in it. Landlock has no rule that denies.

use std::path::{Path, PathBuf};

/// The paths that together cover `path`, but none of the `private` ones, which must be free of links.
/// A folder that lies below a private one is still covered.
pub fn without(path: &Path, private: &[PathBuf]) -> Vec<PathBuf> {
    let Ok(path) = path.canonicalize() else { return Vec::new() };
    if private.contains(&path) {
        return Vec::new();
    }
    if !private.iter().any(|hidden| hidden.starts_with(&path)) {
        return vec![path];
    }
    let entries = path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    // A rule on a link would hold for its target, wherever that is.
    let entries = entries.filter(|entry| !entry.is_symlink());
    entries.flat_map(|entry| without(&entry, private)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn a_private_folder_is_cut_out_of_the_one_above_it() {
        let top = tempfile::tempdir().unwrap();
        let top = top.path().canonicalize().unwrap();
        for folder in ["lib", "src/class/venv", "src/other"] {
            fs::create_dir_all(top.join(folder)).unwrap();
        }
        std::os::unix::fs::symlink("/", top.join("src/link")).unwrap();
        let private = [top.join("src/class")];
        let mut granted = without(&top, &private);
        granted.sort();
        assert_eq!(granted, [top.join("lib"), top.join("src/other")]);
        let toolchain = top.join("src/class/venv");
        assert_eq!(without(&toolchain, &private), [toolchain]);
    }
}
