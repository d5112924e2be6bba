//! The facts about each language: its endings, its compiler and its runtime.

use crate::run::Runtime;
use common::installation::Inquiry;
use itertools::Itertools;
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum LanguageId {
    C,
    Cpp,
    Java,
    Python,
    Pascal,
    Rust,
}

pub struct Language {
    pub id: LanguageId,
    pub name: &'static str,
    pub endings: &'static [&'static str],
    /// The compiler and its usual options. `--compiler` replaces this whole line.
    pub compiler: &'static str,
    /// The option that defines a macro. The macro's name is appended to it.
    pub define: Option<&'static str>,
    /// The options of `--sanitize`, if it applies.
    pub sanitizing: &'static [&'static str],
    pub has_headers: bool,
    pub runtime: Runtime,
    /// How the toolchain is asked where it is installed.
    pub inquiry: Inquiry,
    /// The package to suggest if the compiler is missing.
    pub to_install: &'static str,
    /// A program that must compile, or else the compiler is at fault.
    pub empty_program: &'static str,
}

pub const C: Language = Language {
    id: LanguageId::C,
    name: "C",
    endings: &["c"],
    compiler: "gcc -O2 -Wall -Wno-unused -x c",
    define: Some("-D"),
    // Without optimisation, the line reported is the line at fault.
    sanitizing: &[
        "-O0",
        "-g",
        "-fsanitize=address,undefined",
        "-fno-sanitize-recover=all",
        "-no-pie",
    ],
    has_headers: true,
    runtime: Runtime::Native,
    inquiry: Inquiry::C,
    to_install: "Debian's gcc",
    empty_program: "int main(void) { return 0; }\n",
};

static LANGUAGES: [Language; 6] = [
    C,
    Language {
        id: LanguageId::Cpp,
        name: "C++",
        endings: &["cpp", "cc", "cxx", "c++", "C"],
        compiler: "g++ -O2 -Wall -Wno-unused -Wno-sign-compare -x c++",
        to_install: "Debian's g++",
        ..C
    },
    Language {
        id: LanguageId::Java,
        name: "Java",
        endings: &["java"],
        compiler: "javac",
        define: None,
        sanitizing: &[],
        has_headers: false,
        runtime: Runtime::Java,
        inquiry: Inquiry::Java,
        to_install: "Debian's default-jdk-headless",
        empty_program: "class Main { public static void main(String[] words) {} }",
    },
    Language {
        id: LanguageId::Python,
        name: "Python",
        endings: &["py", "py3"],
        compiler: "python3",
        define: None,
        sanitizing: &[],
        has_headers: false,
        runtime: Runtime::Python,
        inquiry: Inquiry::Python,
        to_install: "Debian's python3",
        empty_program: "",
    },
    Language {
        id: LanguageId::Pascal,
        name: "Pascal",
        endings: &["pas", "pp", "lpr", "dpr"],
        compiler: "fpc -O2",
        define: Some("-d"),
        sanitizing: &[],
        has_headers: false,
        runtime: Runtime::Native,
        inquiry: Inquiry::Pascal,
        to_install: "Debian's fp-compiler",
        empty_program: "begin end.",
    },
    Language {
        id: LanguageId::Rust,
        name: "Rust",
        endings: &["rs"],
        compiler: "rustc -O",
        define: Some("--cfg="),
        sanitizing: &["-g", "-Coverflow-checks=on", "-Cdebug-assertions=on"],
        has_headers: false,
        runtime: Runtime::Native,
        inquiry: Inquiry::Rust,
        to_install: "Rust, with rustup",
        empty_program: "fn main() {}",
    },
];

impl Language {
    pub fn can_sanitize(&self) -> bool {
        !self.sanitizing.is_empty()
    }
}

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
