//! Ranking the sources of a hand-in by how likely each is to be its program.

use crate::compile::source::is_test;
use std::path::Path;

/// Tools keep copies in folders of these names, but a student may use one too.
const SPARE_FOLDERS: [&str; 3] = ["backup", "target", "venv"];
/// The usual names of a main file, the surest first.
const USUAL_STEMS: [&str; 2] = ["__main__", "main"];

/// How likely a source is to be the program. The least is the likeliest, and an earlier field weighs more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    is_test: bool,
    is_spare: bool,
    is_used: bool,
    is_broken: bool,
    unusualness: usize,
}

impl Rank {
    /// Ranks a source. It `is_used` if another source imports it, and `is_broken` if it does not
    /// compile.
    pub fn of(name: &Path, is_used: bool, is_broken: bool) -> Self {
        let stem = name.file_stem().unwrap_or_default();
        let usual = USUAL_STEMS.iter().position(|usual| stem.eq_ignore_ascii_case(usual));
        Self {
            is_test: is_test(name),
            is_spare: name.iter().any(|part| SPARE_FOLDERS.iter().any(|&spare| part == spare)),
            is_used: is_used && usual != Some(0),
            is_broken,
            unusualness: usual.unwrap_or(USUAL_STEMS.len()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use itertools::Itertools;

    /// The likeliest of these names. One that ends in `<` is used by another, and one in `!` is broken.
    fn likeliest(names: &str) -> String {
        let rank = |name: &&str| {
            let path = Path::new(name.trim_end_matches(['<', '!']));
            Rank::of(path, name.ends_with('<'), name.ends_with('!'))
        };
        names.split(' ').min_set_by_key(rank).join(" ")
    }

    #[test]
    fn the_likeliest_program_follows_from_a_few_rules() {
        for (names, chosen) in [
            ("add.py< test_add.py setup.py tests/a.py add_test.c AddTest.java", "add.py<"),
            ("Test.java Contest.java", "Test.java Contest.java"),
            ("prime_test.py", "prime_test.py"),
            ("sum.pas! backup/sum.pas target/sum.py", "sum.pas!"),
            ("run.py main.py<", "run.py"),
            ("sum.c main.c!", "sum.c"),
            ("sum.c src/MAIN.c", "src/MAIN.c"),
            ("main.py __main__.py<", "__main__.py<"),
        ] {
            assert_eq!(likeliest(names), chosen);
        }
    }
}
