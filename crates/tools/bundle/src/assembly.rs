//! Joining a program, the library and the user's other crates into one text.

use crate::code::comments::without_comments;
use crate::code::minify::{Owner, minify};
use crate::code::notices::notices;
use crate::code::print::{Changes, Lines, Printed};
use crate::code::tokens::{Names, macros_defined, names_after};
use crate::crates::Inlined;
use crate::graph::LIBRARY;
use crate::library::{Caller, LEVELS, Level, Library};
use crate::lints;
use crate::program::Program;
use crate::style::Style;
use anyhow::Result;
use common::editions;
use itertools::Itertools;
use once_cell::unsync::OnceCell;

/// The lints that are allowed in `topk-core`. Pruning leaves items unused, and short names keep to no
/// style.
const ALLOWED_IN_LIBRARY: &str = "unused, nonstandard_style";
/// The lints that are allowed in the user's crates. Cargo has already shown their warnings.
const ALLOWED_IN_CRATES: &str = "warnings";
/// The same in edition 2024, where a warning of older editions has become an error.
const ALLOWED_IN_CRATES_OF_2024: &str = "warnings, static_mut_refs";

/// The parts of a bundle that are the same at every level and in every style.
pub struct Assembly<'a> {
    pub inlined: &'a Inlined<'a>,
    pub caller: Caller,
    program: &'a Program,
    /// The program's code as it stands in the bundle.
    code: Printed,
    /// The user's crates as modules, with their comments.
    modules: Printed,
    formatted_modules: OnceCell<String>,
    /// The notices of copyright and licence in the user's crates.
    notices: Vec<String>,
    is_pruned: bool,
}

impl<'a> Assembly<'a> {
    /// Prints the program and its crates with these `changes`. If it `is_pruned`, the library has only
    /// what they name.
    pub fn new(
        program: &'a Program,
        inlined: &'a Inlined<'a>,
        mut changes: Changes,
        is_pruned: bool,
    ) -> Self {
        let root = program.root();
        lints::soften(root, inlined.modules().next().is_none(), &mut changes);
        // An attribute of the whole file goes at its top, below any `#!` line.
        if let (Some(limit), Some(file)) = (inlined.recursion_limit(), &root.file) {
            let shebang = file.text.find('\n').filter(|_| file.text.starts_with("#!/"));
            let start = shebang.map_or(0, |end| end + 1);
            changes.replace(&file.whole.at(start..start), limit);
        }
        let mut code = Printed::default();
        code.add_file(root, &changes, Lines::Marked);
        let caller = Caller {
            names: inlined.names_for_library(),
            macros: root.all().iter().flat_map(|item| macros_defined(&item.tokens)).collect(),
            is_solver: program.is_solver(),
        };
        let modules = inlined.holder(&changes);
        Self {
            inlined,
            caller,
            program,
            code,
            modules,
            formatted_modules: OnceCell::new(),
            notices: inlined.notices(),
            is_pruned,
        }
    }

    /// The library at this level, if any code uses it.
    pub fn library(&self, level: &Level) -> Result<Option<Library<'_>>> {
        let Some(index) = self.inlined.library() else { return Ok(None) };
        Library::new(self.program.library(index)?, &self.caller, level, self.is_pruned).map(Some)
    }

    /// Returns the bundle with all its comments and no vector kernel, for rustc's lints to look at.
    pub fn whole(&self) -> Result<Printed> {
        self.text(self.library(&LEVELS[LEVELS.len() - 1])?.as_ref(), Style::Commented)
    }

    /// Prints the whole bundle. Only with `Style::Commented` can its offsets be traced to the user's
    /// crates.
    pub fn text(&self, library: Option<&Library>, style: Style) -> Result<Printed> {
        let allowance =
            |own| lints::allowance(self.program.root(), own, self.modules.text.is_empty());
        let mut file = Printed::default();
        file.append(&self.code);
        if let Some(library) = library {
            file.text += &allowance(ALLOWED_IN_LIBRARY);
            file.text += &format!("mod {LIBRARY} {{\n{}}}\n", library.text(style)?);
        }
        file.text += &self.declarations_for_2015();
        if !self.modules.text.is_empty() {
            file.text += &self.lost_notices(style);
            let is_of_2024 = self.program.edition.as_deref() == Some("2024");
            file.text +=
                &allowance(if is_of_2024 { ALLOWED_IN_CRATES_OF_2024 } else { ALLOWED_IN_CRATES });
            match style {
                Style::Commented => file.append(&self.modules),
                Style::Formatted => file.text += self.formatted_modules()?,
                _ => file.text += &minify(self.formatted_modules()?, Owner::User)?,
            }
        }
        file.text += &self.inlined.at_root();
        if let Some(edition) = &self.program.edition {
            file.text += &editions::mark(edition);
        }
        Ok(file)
    }

    /// The notices of the user's crates that pruning or this style has taken out of their places.
    fn lost_notices(&self, style: Style) -> String {
        let kept = if style == Style::Commented { notices(&self.modules.text) } else { Vec::new() };
        self.notices.iter().filter(|notice| !kept.contains(notice)).join("")
    }

    fn formatted_modules(&self) -> Result<&str> {
        Ok(self.formatted_modules.get_or_try_init(|| without_comments(&self.modules.text))?)
    }

    /// Returns the `extern crate` lines that edition 2015 needs, since a lone file may go to a judge
    /// that has it.
    fn declarations_for_2015(&self) -> String {
        if self.program.package.is_some() {
            return String::new();
        }
        let items = self.program.root().all();
        let after = |word| {
            items.iter().flat_map(|item| names_after(&item.tokens, &[word])).collect::<Names>()
        };
        let own = &after("crate") | &after("mod");
        let is_missing = |name: &&str| after("use").contains(*name) && !own.contains(*name);
        let crates = ["alloc", "core"].into_iter().filter(is_missing);
        crates.map(|name| format!("extern crate {name};\n")).collect()
    }
}
