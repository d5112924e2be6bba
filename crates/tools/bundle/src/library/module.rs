//! The text of the library's module, in each style.

use super::layout::{self, Printed};
use super::level::Level;
use super::pieces;
use super::prune::{self, Caller};
use super::shorten::shorten_names;
use crate::code::comments::without_comments;
use crate::code::minify::{Owner, minify};
use crate::code::tidy::{tidied, with_merged_impls, without_optional_derives};
use crate::code::tree::Tree;
use crate::style::Style;
use anyhow::Result;
use common::editions::ADVICE;
use once_cell::unsync::OnceCell;

/// The library for one program and one level.
pub struct Library<'a> {
    caller: &'a Caller,
    printed: Printed,
    /// Every shorter style starts from this one.
    formatted: OnceCell<String>,
}

impl<'a> Library<'a> {
    /// If it `is_pruned`, it has only what the program names.
    pub fn new(source: &Tree, caller: &'a Caller, level: &Level, is_pruned: bool) -> Result<Self> {
        let mut features = [level.features, &["std"]].concat();
        if caller.names.contains("cli") {
            features.push("cli");
        }
        if !is_pruned {
            features.push(ADVICE);
        }
        let mut library = pieces::of(&source.root, &features);
        if is_pruned {
            prune::keep_what_is_needed(&mut library, caller, level);
        } else {
            prune::keep_all(&mut library);
        }
        let mut printed = layout::print(&library, &caller.macros)?;
        // No name shows that a program prints or clones a value, but our own solvers do neither.
        if is_pruned && caller.is_solver {
            printed.body = without_optional_derives(&printed.body)?;
        }
        Ok(Self { caller, printed, formatted: OnceCell::new() })
    }

    /// The body of its module.
    pub fn text(&self, style: Style) -> Result<String> {
        if style == Style::Commented {
            return Ok(self.fenced(&self.printed.body));
        }
        let formatted = self.formatted.get_or_try_init(|| self.format())?;
        if style == Style::Formatted {
            return Ok(formatted.into());
        }
        // `#[inline]` matters only between crates.
        let mut code = formatted.replace("#[inline]", "");
        if style == Style::ShortNames {
            code = shorten_names(&code, &self.caller.names)?;
        }
        minify(&code, Owner::Library)
    }

    fn format(&self) -> Result<String> {
        let body = tidied(&with_merged_impls(&without_comments(&self.printed.body)?)?);
        Ok(self.fenced(&body))
    }

    /// Wraps the body in a private module that re-exports only the public items. Merging has put
    /// private items beside those, and `use topk_core::*` must not bring them in. Our own solvers have
    /// no such line.
    fn fenced(&self, body: &str) -> String {
        if self.caller.is_solver {
            return body.into();
        }
        let public_names = self.printed.public_names.join(", ");
        format!("pub use self::merged::{{{public_names}}};\nmod merged {{\n{body}}}\n")
    }
}

#[cfg(test)]
mod tests {
    use super::super::LEVELS;
    use super::*;

    /// If this fails, a private name of the library may be one that `std` has too.
    #[test]
    fn the_whole_library_compiles_with_short_names() -> Result<()> {
        let caller = Caller { names: ["cli".into()].into(), macros: [].into(), is_solver: false };
        let file = common::root().join("crates/topk-core/src/lib.rs");
        let library =
            Library::new(&Tree::load(&file, &[], &|_| false)?, &caller, &LEVELS[0], false)?
                .text(Style::ShortNames)?;
        let folder = test_support::TestFolder::new("rustc");
        folder.write("all.rs", format!("fn main() {{}} mod topk_core {{ {library} }}"));
        folder.call(&["--emit=metadata", "--edition=2021", "all.rs"]).expect(0, &[]);
        Ok(())
    }
}
