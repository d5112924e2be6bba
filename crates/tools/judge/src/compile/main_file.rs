//! Choosing which of a hand-in's files the compiler is given.

use super::languages::{Language, language_of};
use super::no_program::NoProgram;
use crate::files::{NamedPath, has_ending};
use crate::model::show;
use crate::run::Runtime;
use itertools::Itertools;
use std::path::{Path, PathBuf};

const HEADERS: [&str; 7] = ["h", "hh", "hpp", "hxx", "inc", "inl", "tpp"];
const TEST_FOLDERS: [&str; 2] = ["test", "tests"];
const TEST_SUFFIXES: [&str; 4] = ["_test", "_tests", "Test", "Tests"];
const BUILD_FILES: [&str; 5] = ["setup.py", "conftest.py", "noxfile.py", "tests.py", "build.rs"];

#[derive(Clone)]
pub struct SourceFile {
    pub path: NamedPath,
    /// The file's path from the program's folder.
    pub name: PathBuf,
    pub text: Vec<u8>,
    /// Whether the compiler is given it. The others are there to be imported.
    pub is_root: bool,
    /// Whether it has been named as the file to run.
    pub is_named: bool,
}

/// The files of one program.
pub struct Files {
    pub language: &'static Language,
    pub all: Vec<SourceFile>,
}

/// Whether tests and build files may be part of the program.
#[derive(Clone, Copy, PartialEq)]
pub enum Tests {
    SetAside,
    Included,
}

pub fn is_header(name: &Path) -> bool {
    has_ending(name, &HEADERS)
}

/// Whether a file could be part of a program.
pub fn is_code(name: &Path) -> bool {
    language_of(name).is_some() || has_ending(name, &HEADERS)
}

/// Whether a file has one of the usual names of tests and build files.
pub fn is_test(name: &Path) -> bool {
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    name.iter().any(|part| TEST_FOLDERS.iter().any(|&folder| part == folder))
        || BUILD_FILES.iter().any(|file| name.ends_with(file))
        || stem.starts_with("test_")
        || TEST_SUFFIXES.iter().any(|suffix| stem.ends_with(suffix) && stem != *suffix)
}

impl Files {
    /// Marks the roots among some files of code, of which at least one is a source.
    pub fn choose(mut all: Vec<SourceFile>, tests: Tests) -> Result<Self, NoProgram> {
        let is_own_source = |name: &Path| language_of(name).is_some() && !is_test(name);
        let has_own = all.iter().any(|file| is_own_source(&file.name));
        let sets_tests_aside = tests == Tests::SetAside && has_own;
        let counts = |file: &&SourceFile| !(sets_tests_aside && is_test(&file.name));
        let language = sole_language(all.iter().filter(counts))?;
        let roots = roots(&all.iter().filter(counts).collect_vec(), language)?;
        for file in &mut all {
            file.is_root = roots.contains(&file.name);
        }
        Ok(Self { language, all })
    }

    /// Marks the roots of the program that starts in the file called `main`.
    pub fn around(main: &Path, mut all: Vec<SourceFile>, tests: Tests) -> Result<Self, NoProgram> {
        let named = all.iter().filter(|file| file.is_called(main)).unique_by(|file| &file.text);
        let names = named.map(|file| file.name.clone()).collect_vec();
        if names.len() > 1 {
            return Err(NoProgram::rivals(names));
        }
        let found = names.first().and_then(|name| Some((name, language_of(name)?)));
        let (name, language) = found
            .ok_or_else(|| NoProgram(format!("there is no source file {}", show::path(main))))?;
        let imported = all.iter().flat_map(|file| file.imports(language)).collect_vec();
        for file in &mut all {
            file.is_named = file.name == *name;
            let is_helper = language.links
                && language_of(&file.name).is_some_and(|own| own.name == language.name)
                && (tests == Tests::Included || !is_test(&file.name))
                && !file.has_main(language)
                && !imported.iter().any(|import| file.answers_to(import));
            file.is_root = file.is_named || is_helper;
        }
        if language.runtime == Runtime::Java {
            add_used_classes(&mut all, language);
        }
        all.sort_by_key(|file| !file.is_named);
        Ok(Self { language, all })
    }

    /// The same files with the named one as the only root, if there are other roots.
    pub fn named_alone(&self) -> Option<Self> {
        let has_others = self.all[0].is_named && self.roots().count() > 1;
        let alone = |file: &SourceFile| SourceFile { is_root: file.is_named, ..file.clone() };
        has_others
            .then(|| Self { language: self.language, all: self.all.iter().map(alone).collect() })
    }

    /// The sources that could be a program by themselves, and are no part of this one.
    pub fn passed_over(&self) -> Vec<PathBuf> {
        let imported = self.all.iter().flat_map(|file| file.imports(self.language)).collect_vec();
        let is_part = |file: &SourceFile| {
            self.roots().any(|root| root.text == file.text)
                || imported.iter().any(|import| file.answers_to(import))
        };
        let is_program = |file: &SourceFile| {
            let is_plumbing =
                BUILD_FILES.iter().chain(&["__init__.py"]).any(|name| file.name.ends_with(name));
            let has_start = |own: &Language| own.runtime == Runtime::Python || file.has_main(own);
            !is_plumbing && language_of(&file.name).is_some_and(has_start)
        };
        let others = self.all.iter().filter(|file| is_program(file) && !is_part(file));
        others.map(|file| file.name.clone()).collect()
    }

    pub fn roots(&self) -> impl Iterator<Item = &SourceFile> {
        self.all.iter().filter(|file| file.is_root)
    }

    /// The named file, or else the roots that seem to define `main`.
    pub fn mains(&self) -> Vec<&Path> {
        if self.all[0].is_named {
            return vec![&self.all[0].name];
        }
        let mains = self.roots().filter(|file| file.has_main(self.language));
        mains.map(|file| file.name.as_path()).collect()
    }

    pub fn check_rivals(&self) -> Result<(), NoProgram> {
        let mains = self.mains();
        if mains.len() > 1 { Err(NoProgram::rivals(mains)) } else { Ok(()) }
    }

    pub fn has_several_sources(&self) -> bool {
        self.all.iter().filter(|file| language_of(&file.name).is_some()).count() > 1
    }
}

fn sole_language<'a>(
    files: impl Iterator<Item = &'a SourceFile>,
) -> Result<&'static Language, NoProgram> {
    let sources = files.filter_map(|file| Some((&file.name, language_of(&file.name)?)));
    let firsts = sources.unique_by(|(_, language)| language.name).collect_vec();
    match firsts[..] {
        [(_, language)] => Ok(language),
        _ => Err(NoProgram::rivals(firsts.iter().map(|(name, _)| name))),
    }
}

/// The names of the sources that no other file brings in.
fn roots(files: &[&SourceFile], language: &Language) -> Result<Vec<PathBuf>, NoProgram> {
    let mut roots = files.iter().filter(|file| language_of(&file.name).is_some()).collect_vec();
    if roots.iter().any(|file| file.name.ends_with("__main__.py")) {
        roots.retain(|file| file.name.ends_with("__main__.py"));
    } else if roots.len() > 1 {
        let imports = files.iter().map(|file| (&file.name, file.imports(language))).collect_vec();
        roots.retain(|file| {
            let by_others = imports.iter().filter(|(importer, _)| **importer != file.name);
            let mut imported = by_others.flat_map(|(_, imported)| imported);
            !file.name.ends_with("__init__.py") && !imported.any(|import| file.answers_to(import))
        });
    }
    // A zip and its unpacked copy are one program.
    let mut roots = roots.into_iter().unique_by(|file| &file.text).collect_vec();
    if !language.links && roots.iter().any(|file| file.has_main(language)) {
        roots.retain(|file| file.has_main(language));
    }
    let names = roots.iter().map(|file| file.name.clone()).collect_vec();
    match names.len() {
        0 => Err(NoProgram("its files all import each other, so none is the main one".into())),
        2.. if !language.links => Err(NoProgram::rivals(names)),
        _ => Ok(names),
    }
}

/// A class that a root mentions is part of the program, even if it has a `main` of its own.
fn add_used_classes(all: &mut [SourceFile], java: &Language) {
    loop {
        let code = all
            .iter()
            .filter(|file| file.is_root)
            .map(|file| java.syntax.code(&file.text))
            .join(" ");
        let is_used = |file: &&mut SourceFile| {
            let mut words = code.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_');
            !file.is_root && words.any(|word| file.name.ends_with(format!("{word}.java")))
        };
        let Some(used) = all.iter_mut().find(is_used) else { return };
        used.is_root = true;
    }
}

impl SourceFile {
    pub fn new(text: Vec<u8>, path: NamedPath, name: PathBuf) -> Self {
        Self { path, name, text, is_root: false, is_named: false }
    }

    /// Whether its path ends in this name, in any letter case. The number in `task-1.py` may be the
    /// teacher's, although it has been taken for Canvas's.
    fn is_called(&self, wanted: &Path) -> bool {
        let lower = |path: &Path| path.to_string_lossy().to_lowercase();
        let name = lower(&self.name);
        let entry = lower(&self.path.name);
        let wanted = lower(wanted.strip_prefix(".").unwrap_or(wanted));
        let has_lost_number =
            self.name.file_name() != self.path.name.file_name() && !entry.ends_with(&name);
        Path::new(&name).ends_with(&wanted)
            || has_lost_number && entry.ends_with(&format!("_{wanted}"))
    }

    fn imports(&self, language: &Language) -> Vec<PathBuf> {
        language.syntax.imports(&language.syntax.code(&self.text))
    }

    fn has_main(&self, language: &Language) -> bool {
        language.syntax.has_main(&language.syntax.code(&self.text))
    }

    /// Letter case is ignored, as it is on most students' computers.
    fn answers_to(&self, import: &Path) -> bool {
        let lower = |path: &Path| PathBuf::from(path.as_os_str().to_ascii_lowercase());
        let name = lower(&self.name);
        let import = lower(import);
        let is_named = name.ends_with(&import) || name.with_extension("").ends_with(&import);
        is_named && import.file_name().is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The roots, or why there are none, for files written as `name: text | name: text`.
    fn chosen(hand_in: &str) -> String {
        let file = |written: &str| {
            let (name, text) = written.split_once(':').unwrap();
            SourceFile::new(text.into(), NamedPath::new(name), name.into())
        };
        match Files::choose(hand_in.split(" | ").map(file).collect(), Tests::SetAside) {
            Ok(files) => files.roots().map(|file| file.name.display()).join(" "),
            Err(why) => why.to_string(),
        }
    }

    #[test]
    fn tests_and_build_files_are_chosen_only_if_there_is_nothing_else() {
        for (hand_in, roots) in [
            ("add.py: 1 | test_add.py: import add | setup.py: 2 | tests/a.py: 3", "add.py"),
            ("add.c: 1 | add_test.c: 2 | test_add.py: 3", "add.c"),
            ("src/main/A.java: 1 | src/test/B.java: 2 | ATest.java: 3", "src/main/A.java"),
            ("Test.java: 1 | Contest.java: 2", "Test.java Contest.java"),
            ("prime_test.py: 1", "prime_test.py"),
            ("tests/a.py: import b | tests/b.py: 1", "tests/a.py"),
        ] {
            assert_eq!(chosen(hand_in), roots);
        }
    }

    #[test]
    fn only_a_real_import_counts() {
        for (hand_in, roots) in [
            ("main.py: import os, b as c | b.py: import sys  # for main", "main.py"),
            ("main.py: from b import f | b.py: '''\nimport main\n'''", "main.py"),
            ("main.py: from b import main | b.py: from c import main | c.py: 1", "main.py"),
            ("run.py: from . import (b,\n c) | b.py: 1 | c.py: 2 | __init__.py: 3", "run.py"),
            ("a.py: print('#'); from lib import b | lib/b.py: import os as a", "a.py"),
            ("main.py: # old line ends\rimport b\r | b.py: 1", "main.py"),
            ("__main__.py: 1 | old.py: 2", "__main__.py"),
            (
                "main.c: 1 | b.c: #include \"b.h\" // for main.c\n/*\n#include \"main.c\"\n*/",
                "main.c b.c",
            ),
            ("main.c: # include \"lib/b.c\" | lib/b.c: 1", "main.c"),
            ("main.rs: pub(crate) mod b; fn main() {} | b/mod.rs: // mod main;", "main.rs"),
            (
                "a.rs: #[path = \"c.rs\"] mod b; fn main() {} | c.rs: fn main() {} | lib.rs: 1",
                "a.rs",
            ),
            ("a.pas: uses math,\n B; begin end. | b.pas: { uses a; } unit b;", "a.pas"),
        ] {
            assert_eq!(chosen(hand_in), roots, "{hand_in}");
        }
    }

    #[test]
    fn true_rivals_are_named() {
        for hand_in in ["a.py: 1 | b.py: # import a", "a.py: 1 | b.c: 2"] {
            assert!(chosen(hand_in).starts_with("there is more than one program: a.py, b."));
        }
        assert!(chosen("a.py: import b | b.py: import a").contains("import each other"));
    }
}
