//! Joining a program, the library and the user's other crates into one text.

use crate::code::cfg::with_features_on;
use crate::code::comments::without_comments;
use crate::code::minify::{Owner, minify};
use crate::code::tokens::{lex, macros_defined, names_after, tokens_of_program};
use crate::code::tree::Tree;
use crate::crates::{Inlined, LIBRARY};
use crate::library::{Caller, Level, Library};
use crate::lints;
use crate::program::Program;
use crate::style::Style;
use anyhow::Result;
use common::{Compiled, editions};

/// Pruning leaves things unused, and shortened names keep to no style.
const ALLOWED_IN_LIBRARY: &str = "unused, nonstandard_style";
/// Cargo has shown the warnings on the user's crates, in their own files.
const ALLOWED_IN_CRATES: &str = "warnings";

/// The parts of a bundle that are the same at every level and in every style.
pub struct Assembly<'a> {
    pub inlined: Inlined<'a>,
    pub caller: Caller,
    program: &'a Program,
    /// The program's code as it stands in the bundle.
    code: String,
    /// The user's crates as modules, with their comments.
    modules: String,
    is_pruned: bool,
}

impl<'a> Assembly<'a> {
    /// Assembles a program whose code is this `text`. If it `is_pruned`, it has only what that leads to.
    pub fn new(program: &'a Program, text: &str, is_pruned: bool) -> Compiled<Self> {
        let tokens = tokens_of_program(text);
        let inlined = Inlined::new(&program.graph, &tokens, is_pruned)?;
        let caller = Caller {
            names: inlined.names_for_library.clone(),
            macros: macros_defined(&tokens),
            is_solver: program.is_solver(),
        };
        let mut code = text.to_owned();
        let mut modules = String::new();
        // The compiler has better words for a text that is not even made of tokens.
        if lex(text).is_ok() {
            let text = lints::with_forbid_softened(text, !inlined.has_modules());
            let text = with_features_on(&text, program.features())?;
            code = inlined.program_code(&text)?;
            modules = inlined.text(&text)?;
        }
        Ok(Self { inlined, caller, program, code, modules, is_pruned })
    }

    /// The library at this level, if any code uses it.
    pub fn library(&self, level: &Level) -> Result<Option<Library<'_>>> {
        let read = |file| {
            Library::new(&Tree::load(file, &[], &|_| false)?, &self.caller, level, self.is_pruned)
        };
        self.inlined.library().map(read).transpose()
    }

    /// The whole file.
    pub fn text(&self, library: Option<&Library>, style: Style) -> Result<String> {
        let mut text = self.code.clone();
        if let Some(library) = library {
            text += &lints::allowance(&self.code, ALLOWED_IN_LIBRARY);
            text += &format!("mod {LIBRARY} {{\n{}}}\n", library.text(style)?);
        }
        text += &self.declarations_for_2015();
        if !self.modules.is_empty() {
            text += &lints::allowance(&self.code, ALLOWED_IN_CRATES);
            text += &match style {
                Style::Commented => self.modules.clone(),
                Style::Formatted => without_comments(&self.modules)?,
                _ => minify(&without_comments(&self.modules)?, Owner::User)?,
            };
        }
        if let Some(edition) = &self.program.edition {
            text += &editions::mark(edition);
        }
        Ok(text)
    }

    /// Edition 2015 needs even `core` declared, and a lone file may go to a judge that has it.
    fn declarations_for_2015(&self) -> String {
        if self.program.package.is_some() {
            return String::new();
        }
        let tokens = tokens_of_program(&self.code);
        let used = names_after(&tokens, &["use"]);
        let own = &names_after(&tokens, &["crate"]) | &names_after(&tokens, &["mod"]);
        let is_missing = |name: &&str| used.contains(*name) && !own.contains(*name);
        let crates = ["alloc", "core"].into_iter().filter(is_missing);
        crates.map(|name| format!("extern crate {name};\n")).collect()
    }
}
