//! Making a command that was typed in one folder mean the same in another.

use anyhow::{Context, Result, ensure};
use regex::{Captures, Regex};
use std::path::Path;

/// A shell word, with the blanks and operators before it.
const WORD: &str =
    r#"(?<before>[\s|&;<>()]*)(?<word>(?:\\.|'[^']*'|"(?:\\.|[^"\\])*"|[^\s|&;<>()'"\\])+)"#;
const NEEDS_A_SHELL: &[char] =
    &['|', '&', ';', '<', '>', '(', ')', '$', '`', '*', '?', '~', '=', '\n'];

/// The arguments that run `line`, with each word that names something in `folder` made absolute.
/// `own_files` and the targets of `>` stay relative: the caller's copies must not be written to.
pub fn anchor(line: &str, folder: &Path, own_files: &[String]) -> Result<Vec<String>> {
    let words = shlex::split(line).context("the command has an unclosed quote")?;
    ensure!(!words.is_empty(), "the command is empty");
    let prefix = shlex::try_quote(folder.to_str().context("this folder's path is not UTF-8")?)?;

    let anchored = Regex::new(WORD)?.replace_all(line, |found: &Captures| {
        let (before, word) = (&found["before"], &found["word"]);
        let path = shlex::split(word).unwrap_or_default().concat();
        let is_program =
            found.get_match().start() == 0 || before.contains(['|', '&', ';', '(', '\n']);
        let stays = path.is_empty()
            || path.starts_with('/')
            || before.contains('>')
            || is_program && !path.contains('/')
            || own_files.iter().any(|own| own == path.trim_start_matches("./"))
            || !folder.join(&path).exists();
        if stays { found[0].to_string() } else { format!("{before}{prefix}/{word}") }
    });
    // Without a shell in between, the time and the memory are the program's alone.
    if line.contains(NEEDS_A_SHELL) {
        return Ok(vec!["sh".into(), "-c".into(), anchored.into()]);
    }
    shlex::split(&anchored).context("the command has an unclosed quote")
}

#[cfg(test)]
mod tests {
    use super::anchor;

    #[test]
    fn only_paths_to_the_callers_files_are_anchored() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["sol.py", "my sol.py", "python3", "sch.in", "sch.out", "log"] {
            std::fs::write(folder.path().join(name), "").unwrap();
        }
        for (line, expected) in [
            ("python3 sol.py", "python3|HERE/sol.py"),
            ("./sol.py -O 'my sol.py' missing ''", "HERE/./sol.py|-O|HERE/my sol.py|missing|"),
            ("cat sch.in ./sch.out /dev/null", "cat|sch.in|./sch.out|/dev/null"),
            ("cat sol.py | python3 2> log", "sh|-c|cat HERE/sol.py | python3 2> log"),
        ] {
            let words = anchor(line, folder.path(), &["sch.in".into(), "sch.out".into()]).unwrap();
            assert_eq!(words.join("|").replace(folder.path().to_str().unwrap(), "HERE"), expected);
        }
        assert!(anchor("python3 'sol.py", folder.path(), &[]).is_err());
        assert!(anchor(" ", folder.path(), &[]).is_err());
    }
}
