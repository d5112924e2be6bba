//! Loading a crate: each of its files is read and parsed once, into one tree of items.

use super::attribute::Attribute;
use super::cfg::{Condition, evaluate};
use super::conditional;
use super::file::File;
use super::item::{Item, Kind};
use super::place::Place;
use super::tokens::{inside, is, lex, names_in};
use anyhow::{Result, bail, ensure};
use proc_macro2::{TokenStream, TokenTree};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

#[derive(Default)]
pub struct Tree {
    /// The crate as a module.
    pub root: Rc<Item>,
    pub files: Vec<Rc<File>>,
}

impl Tree {
    /// The crate whose root is this file. A module is not read if it `is_skipped`.
    pub fn load(
        path: &Path,
        features: &[String],
        is_skipped: &dyn Fn(&Item) -> bool,
    ) -> Result<Self> {
        Self::of_text(path, read(path)?, features, is_skipped)
    }

    /// The same, with this text for the root file.
    pub fn of_text(
        path: &Path,
        text: String,
        features: &[String],
        is_skipped: &dyn Fn(&Item) -> bool,
    ) -> Result<Self> {
        let folder = &path.with_file_name("");
        let mut loader =
            Loader { folder, features, is_skipped, open: Vec::new(), files: Vec::new() };
        let mut root = Item { kind: Kind::Module, ..Item::default() };
        loader.fill(&mut root, path.strip_prefix(folder)?, text, Path::new(""))?;
        Ok(Self { root: root.into(), files: loader.files })
    }

    pub fn file_of(&self, place: &Place) -> Option<&File> {
        self.files.iter().find(|file| file.whole.file == place.file).map(Rc::as_ref)
    }
}

fn read(path: &Path) -> Result<String> {
    Ok(common::read_text(path)?.trim_start_matches('\u{FEFF}').to_owned() + "\n")
}

struct Loader<'a> {
    folder: &'a Path,
    features: &'a [String],
    is_skipped: &'a dyn Fn(&Item) -> bool,
    /// The files that are being read, outermost first.
    open: Vec<PathBuf>,
    files: Vec<Rc<File>>,
}

/// Where Rust looks for the file of a module that is declared in some place.
#[derive(Clone, Copy)]
struct Folders<'a> {
    by_name: &'a Path,
    /// The folder from which a `#[path]` starts.
    by_path: &'a Path,
}

impl Loader<'_> {
    /// Gives a module the items of its file, whose own modules are in `folder`.
    fn fill(&mut self, module: &mut Item, name: &Path, text: String, folder: &Path) -> Result<()> {
        let path = self.folder.join(name);
        let is_open = self.open.iter().any(|open| common::is_same_file(open, &path));
        ensure!(!is_open, "{path:?} is a module of itself");
        // Of a text that is not Rust, the compiler will say more than `syn` could.
        let tokens = lex(&text).unwrap_or_default();
        let whole = Place::over(&tokens).at(0..text.len());
        let stream = TokenStream::from_iter(tokens);
        let mut conditionals = Vec::new();
        match syn::parse2::<syn::File>(stream.clone()) {
            Ok(parsed) => {
                conditionals = conditional::find(&parsed, &text);
                module.attributes.extend(parsed.attrs.iter().filter_map(Attribute::of));
                module.members = parsed.items.into_iter().map(Item::new).map(Rc::new).collect();
            }
            Err(_) => module.members = vec![Item::plain(Kind::Opaque, None, &stream).into()],
        }
        module.body = Some(whole.clone());
        let file =
            Rc::new(File { path: path.clone(), name: name.into(), text, whole, conditionals });
        module.file = Some(file.clone());
        self.files.push(file.clone());
        self.open.push(path);
        self.visit(module, &file, Folders { by_name: folder, by_path: &name.with_file_name("") })?;
        self.open.pop();
        Ok(())
    }

    /// Finds the extents of an item's members, and loads the modules among them.
    fn visit(&mut self, item: &mut Item, file: &File, folders: Folders) -> Result<()> {
        let mut extents = extents(item, &file.text).into_iter();
        for member in item.members.iter_mut().filter_map(Rc::get_mut) {
            if item.kind != Kind::Function {
                member.extent = extents.next().unwrap_or_default();
            }
            if member.kind != Kind::Module {
                self.visit(member, file, folders)?;
                continue;
            }
            if (self.is_skipped)(member) {
                continue;
            }
            let chosen = self.chosen_path(member, file)?.map(|path| folders.by_path.join(path));
            if member.body.is_some() {
                let folder = &chosen.unwrap_or(folders.by_name.join(&member.name));
                self.visit(member, file, Folders { by_name: folder, by_path: folder })?;
            } else if let Some((name, folder)) = self.locate(&member.name, chosen, folders)? {
                self.fill(member, &name, read(&self.folder.join(&name))?, &folder)?;
            }
        }
        Ok(())
    }

    /// A module's file, and the folder of its own modules. One that is missing is left to rustc,
    /// since a `cfg` may switch it off.
    fn locate(
        &self,
        name: &str,
        chosen: Option<PathBuf>,
        folders: Folders,
    ) -> Result<Option<(PathBuf, PathBuf)>> {
        let exists = |file: &PathBuf| self.folder.join(file).is_file();
        if let Some(file) = chosen {
            let folder = file.with_file_name("");
            return Ok(exists(&file).then_some((file, folder)));
        }
        let folder = folders.by_name.join(name);
        let candidates = [folder.with_extension("rs"), folder.join("mod.rs")];
        if candidates.iter().all(exists) {
            bail!("the module {name} has two files: {:?} and {:?}", candidates[0], candidates[1]);
        }
        Ok(candidates.into_iter().find(exists).map(|file| (file, folder)))
    }

    /// The text of a module's `#[path = "…"]`.
    fn chosen_path(&self, module: &Item, file: &File) -> Result<Option<String>> {
        for attribute in &module.attributes {
            let mut parts = attribute.parts.clone();
            if let [name, terms] = &attribute.parts[..]
                && is(name, "cfg_attr")
                && names_in(&inside(terms)).contains("path")
            {
                let terms = inside(terms);
                let mut terms = terms.split(|token| is(token, ","));
                match evaluate(terms.next().unwrap_or_default(), self.features) {
                    Condition::Known(true) => parts = terms.next().unwrap_or_default().into(),
                    Condition::Known(false) => {}
                    Condition::Open(_) => bail!(
                        "{}:{}: a module's #[path] may not depend on the judge; use #[cfg] on two modules",
                        file.path.display(),
                        file.line_at(attribute.place.start)
                    ),
                }
            }
            if let [name, _, TokenTree::Literal(path)] = &parts[..]
                && is(name, "path")
                && let syn::Lit::Str(path) = syn::Lit::new(path.clone())
            {
                return Ok(Some(path.value()));
            }
        }
        Ok(None)
    }
}

/// Divides an item's body among its members, so that each comment goes with what it is about.
fn extents(item: &Item, text: &str) -> Vec<Range<usize>> {
    let Some(body) = &item.body else { return Vec::new() };
    let inner = item.attributes.iter().map(|one| &one.place).filter(|place| body.contains(place));
    let opening = inner.map(|place| place.end).max();
    let boundary = |gap: Range<usize>| match text[gap.clone()].split_once('\n') {
        Some((line, _)) if line.trim().is_empty() || line.trim_start().starts_with("//") => {
            gap.start + line.len() + 1
        }
        _ => gap.start,
    };
    let mut starts = item.members.iter().map(|member| member.place.start).chain([body.end]);
    let first = starts.next().unwrap_or_default();
    let mut start = match opening {
        None if item.file.is_some() => body.start,
        _ => boundary(opening.unwrap_or(body.start).min(first)..first),
    };
    let extent = |(member, next): (&Rc<Item>, usize)| {
        let end = boundary(member.place.end..next);
        std::mem::replace(&mut start, end)..end
    };
    item.members.iter().zip(starts).map(extent).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_item_has_the_comments_that_are_about_it() {
        let items = [
            "// Above.\n#[derive(Debug)] pub(crate) struct A(u8); // Beside.\n",
            "\n/// Docs.\nconst B: A = { A(1) };",
            " /* Two\nlines. */ impl D<{ 1 + 1 }> for A {}\n",
            "h! { i }\n",
        ];
        let text = format!("#![no_std]\n{}", items.concat());
        let tree = Tree::of_text("lib.rs".as_ref(), text.clone(), &[], &|_| false).unwrap();
        assert!(tree.root.members.iter().map(|item| &text[item.extent.clone()]).eq(items));
    }
}
