//! The table of languages.

use crate::run::Runtime;
use itertools::Itertools;
use std::path::Path;

pub struct Language {
    pub name: &'static str,
    endings: &'static [&'static str],
    /// The part that `--compiler` replaces.
    pub compiler: &'static str,
    /// Goes before the name of each macro to define.
    pub define: Option<&'static str>,
    /// The rest of the command. `{build}` is the folder to build in.
    pub arguments: &'static str,
    pub can_sanitize: bool,
    pub runtime: Runtime,
    pub to_install: &'static str,
}

const C: Language = Language {
    name: "C",
    endings: &["c"],
    compiler: "gcc -O2 -x c",
    define: Some("-D"),
    // Linkers for Windows add this ending anyway, and elsewhere it does no harm.
    arguments: "{source} -o {build}/solution.exe -lm",
    can_sanitize: true,
    runtime: Runtime::Native,
    to_install: "Debian's gcc",
};

pub const RUST: &str = "Rust";

static LANGUAGES: [Language; 6] = [
    C,
    Language {
        name: "C++",
        endings: &["cpp", "cc", "cxx", "c++", "C"],
        compiler: "g++ -O2 -x c++",
        to_install: "Debian's g++",
        ..C
    },
    Language {
        name: "Java",
        endings: &["java"],
        compiler: "javac",
        define: None,
        arguments: "-J-Duser.language=en -encoding UTF-8 -cp {build} -d {build} {source}",
        can_sanitize: false,
        runtime: Runtime::Java,
        to_install: "Debian's default-jdk-headless",
    },
    Language {
        name: "Python",
        endings: &["py"],
        compiler: "python3",
        define: None,
        arguments: "-I -m py_compile {source}",
        can_sanitize: false,
        runtime: Runtime::Python,
        to_install: "Debian's python3",
    },
    Language {
        name: "Pascal",
        endings: &["pas", "pp"],
        compiler: "fpc -O2",
        define: Some("-d"),
        arguments: "-l- -v0 -ve -FE{build} -FU{build} -o{build}/solution.exe {source}",
        can_sanitize: false,
        runtime: Runtime::Native,
        to_install: "Debian's fp-compiler",
    },
    Language {
        name: RUST,
        endings: &["rs"],
        compiler: "rustc --edition=2021 -O",
        define: Some("--cfg="),
        arguments: "--crate-name=solution {source} -o {build}/solution.exe",
        can_sanitize: false,
        runtime: Runtime::Native,
        to_install: "Rust, with rustup",
    },
];

/// The language of a source file, by its ending. Letter case matters only to tell `.C` from `.c`.
pub fn language_of(file: &Path) -> Option<&'static Language> {
    let ending = file.extension()?.to_str()?;
    let find = |ending: &str| LANGUAGES.iter().find(|language| language.endings.contains(&ending));
    find(ending).or_else(|| find(&ending.to_lowercase()))
}

/// The usual endings, for a message.
pub fn known_endings() -> String {
    LANGUAGES.iter().map(|language| format!(".{}", language.endings[0])).join(", ")
}
