//! The program that stands first in a bundle, and how the library is joined to it.

use crate::tokens::{Names, is, is_module_body, names_in, names_in_first_item, walk};
use anyhow::{Result, ensure};
use proc_macro2::{TokenStream, TokenTree};
use std::path::{Path, PathBuf};

const LIBRARY: &str = "topk_core";

pub struct Program {
    pub path: PathBuf,
    /// One line of comment for the top of the file. A user's code has none, so that its lines keep
    /// their numbers, and it is never changed.
    pub heading: Option<String>,
    pub text: String,
    /// Empty if the text is not even made of tokens, which the compiler will say better.
    pub tokens: TokenStream,
}

impl Program {
    pub fn users(path: &Path) -> Result<Self> {
        let text = checkout::read_text(path)?;
        ensure!(!text.contains(&format!("mod {LIBRARY}")), "{path:?} is a bundle already");
        Ok(Self::new(path.into(), None, text + "\n"))
    }

    /// A solver crate's rule, with the `main` of a submission.
    pub fn solver(name: &str) -> Result<Self> {
        let path = checkout::root().join("crates").join(name).join("src/lib.rs");
        let rule = checkout::read_text(&path)?.replacen("\n#![no_std]\n", "", 1);
        let main = format!(
            "fn main() -> std::process::ExitCode {{\n    {LIBRARY}::judge::run({name:?}, solve)\n}}\n"
        );
        Ok(Self::new(
            path,
            Some(format!("// {name}, bundled by topk.\n")),
            format!("{rule}\n{main}\n"),
        ))
    }

    fn new(path: PathBuf, heading: Option<String>, text: String) -> Self {
        let code = if text.starts_with("#!/") {
            text.split_once('\n').map_or("", |(_, rest)| rest)
        } else {
            &text
        };
        Self { path, heading, tokens: code.parse().unwrap_or_default(), text }
    }

    /// The text with blanks for each `pub` at its top level, where that changes nothing in a program.
    /// The compiler takes all that a public item mentions for used, and every method of it too.
    pub fn with_nothing_public(&self) -> String {
        let mut text = self.text.clone();
        for pair in Vec::from_iter(self.tokens.clone()).windows(2) {
            let place = pair[0].span().byte_range();
            if is(&pair[0], "pub")
                && matches!(pair[1], TokenTree::Ident(_))
                && text.get(place.clone()) == Some("pub")
            {
                text.replace_range(place, "   ");
            }
        }
        text
    }

    pub fn uses_the_command_line(&self) -> bool {
        self.library_names().contains("cli")
            || self.has_glob_import() && names_in(self.tokens.clone()).contains("cli")
    }

    /// The names in its paths into the library. An import needs its item, even if it is never used.
    pub fn library_names(&self) -> Names {
        let mut names = Names::new();
        walk(self.tokens.clone(), &mut |_, rest| match rest {
            [keyword, ..] if is(keyword, "use") && names_in_first_item(rest).contains(LIBRARY) => {
                names.extend(names_in_first_item(rest))
            }
            [library, _, _, name, ..] if is(library, LIBRARY) => {
                names.extend(names_in([name.clone()]))
            }
            _ => {}
        });
        names
    }

    /// The name of the library's module.
    pub fn module(&self) -> String {
        if self.needs_a_crate() { format!("{LIBRARY}_inlined") } else { LIBRARY.into() }
    }

    /// The items that must stand between the program and a library that mentions these `names`.
    pub fn joint(&self, names: &Names) -> String {
        let own_crates = self.root_names(&["crate"]);
        // Edition 2015 needs even `core` declared.
        let wanted =
            |name: &&str| (names.contains(*name) || *name == "core") && !own_crates.contains(*name);
        let mut joint: String = ["alloc", "core"]
            .into_iter()
            .filter(wanted)
            .map(|name| format!("extern crate {name};\n"))
            .collect();
        if self.needs_a_crate() {
            joint += &format!("extern crate self as {LIBRARY};\nuse self::{}::*;\n", self.module());
        }
        joint
    }

    /// A module called `topk_core` is seen only at the top level. For the program's own modules to
    /// see it, the whole file must go by that name. That is not done if one of the program's own
    /// names would then be taken for the library's: it is better not to compile.
    fn needs_a_crate(&self) -> bool {
        let mut is_wanted = false;
        walk(self.tokens.clone(), &mut |before, rest| {
            if let TokenTree::Group(group) = &rest[0]
                && is_module_body(before, group)
                && !before
                    .iter()
                    .rev()
                    .take(3)
                    .any(|token| token.to_string().replace(' ', "") == "[cfg(test)]")
            {
                is_wanted |= names_in(group.stream()).contains(LIBRARY);
            }
        });
        let own = self.root_names(&["struct", "enum", "type", "trait", "mod", "fn", "use"]);
        let renamed = |name: &String| ["self", "as", "use"].contains(&&**name);
        is_wanted
            && !self.has_glob_import()
            && self.library_names().iter().all(|name| renamed(name) || !own.contains(name))
    }

    fn has_glob_import(&self) -> bool {
        Vec::from_iter(self.tokens.clone())
            .windows(4)
            .any(|four| is(&four[0], LIBRARY) && is(&four[3], "*"))
    }

    /// The names that these keywords bring in at the top level, other than from the library.
    fn root_names(&self, keywords: &[&str]) -> Names {
        let tokens = Vec::from_iter(self.tokens.clone());
        let brought_in = |index: usize| match &tokens[index..] {
            [keyword, ..] if !keywords.iter().any(|wanted| is(keyword, wanted)) => Names::new(),
            rest @ [keyword, ..] if is(keyword, "use") => Some(names_in_first_item(rest))
                .filter(|names| !names.contains(LIBRARY))
                .unwrap_or_default(),
            rest => names_in(rest.get(1).cloned()),
        };
        (0..tokens.len()).flat_map(brought_in).collect()
    }
}
