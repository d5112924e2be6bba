//! The library's `use` lines, written anew for the modules of a bundle.

use crate::code::item::Item;
use crate::code::paths;
use itertools::Itertools;
use std::collections::BTreeSet;

/// What `alloc` has that `std`'s prelude has too, so that importing it says nothing.
const IN_PRELUDE: [&str; 6] = ["Box", "String", "ToString", "Vec", "format", "vec"];
/// The most names in one `use`, which keeps its line short.
const NAMES_ON_A_LINE: usize = 6;

/// One imported name.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Import {
    /// The attributes and the visibility.
    pub opening: String,
    /// The path, which starts with `std` or else at the library's root.
    pub path: Vec<String>,
}

/// The `use` lines of the bundle's module `at`.
pub fn print(imports: &BTreeSet<Import>, at: &[String]) -> String {
    let relative = |Import { opening, path }: &Import| {
        let shared = path.iter().zip(at).take_while(|(one, other)| one == other).count();
        let (start, rest) = if path[0] == "std" {
            ("std".into(), &path[1..])
        } else if shared == at.len() {
            ("self".into(), &path[shared..])
        } else {
            (vec!["super"; at.len() - shared].join("::"), &path[shared..])
        };
        let is_here = start == "self" && rest.len() == 1;
        (!is_here).then(|| (format!("{opening}use {start}::"), rest.join("::")))
    };
    let mut lines = String::new();
    for (start, names) in imports.iter().filter_map(relative).into_group_map().iter().sorted() {
        for some in names.chunks(NAMES_ON_A_LINE) {
            lines += &match some {
                [one] => format!("{start}{one};\n"),
                _ => format!("{start}{{{}}};\n", some.join(", ")),
            };
        }
    }
    lines
}

impl Import {
    /// What an item with this text brings into the module `from`.
    pub fn all_of(item: &Item, text: &str, from: &[String]) -> Vec<Self> {
        let (opening, _) = text.rsplit_once("use ").unwrap_or_default();
        let import = |written: &paths::Import| {
            let mut path = from.to_vec();
            for (index, segment) in written.path.names().into_iter().enumerate() {
                match &*segment {
                    "core" | "alloc" | "std" if index == 0 => path = vec!["std".into()],
                    "crate" => path.clear(),
                    "super" => drop(path.pop()),
                    "self" => {}
                    _ => path.push(segment),
                }
            }
            path.extend(written.name.is_none().then(|| "*".into()));
            Self { opening: opening.trim_start().into(), path }
        };
        item.imports.iter().map(import).filter(|one| !IN_PRELUDE.contains(&one.name())).collect()
    }

    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }
}
