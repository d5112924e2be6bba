//! Gathering a crate into one text: each `mod` file takes the place of its declaration.

use super::tokens::{Edits, edited, inside, is, is_block, names_in, tokens_of_program};
use anyhow::{Result, bail, ensure};
use common::LineMap;
use proc_macro2::TokenTree;
use std::path::{Path, PathBuf};

/// The main file's text with those of its modules inside it, and the paths of all the files.
pub fn gather(main: &Path) -> Result<(String, Vec<PathBuf>)> {
    let root = &main.with_file_name("");
    let mut gatherer = Gatherer { root, open: Vec::new(), read: Vec::new() };
    let text = gatherer.text_of(main.strip_prefix(root)?, Path::new(""))?;
    Ok((text, gatherer.read))
}

/// Paths are from the main file's folder, so that a bundle shows none of the user's own.
struct Gatherer<'a> {
    root: &'a Path,
    /// The files that are being read, outermost first.
    open: Vec<PathBuf>,
    read: Vec<PathBuf>,
}

/// Where a declaration stands, which decides where Rust looks for its file.
#[derive(Clone, Copy)]
struct Place<'a> {
    file: &'a Path,
    /// Where a module's file is, by its name.
    folder: &'a Path,
    /// The folder from which a `#[path]` starts.
    path_base: &'a Path,
}

impl Gatherer<'_> {
    /// The text of a file whose own modules are in `folder`.
    fn text_of(&mut self, file: &Path, folder: &Path) -> Result<String> {
        let path = self.root.join(file);
        let is_open = self.open.iter().any(|open| common::is_same_file(open, &path));
        ensure!(!is_open, "{path:?} is a module of itself");
        let text = common::read_text(&path)?.trim_start_matches('\u{FEFF}').to_owned() + "\n";
        let tokens = tokens_of_program(&text);
        let mut edits = Edits::new();
        self.read.push(path.clone());
        self.open.push(path);
        let place = Place { file, folder, path_base: &file.with_file_name("") };
        self.find_modules(&tokens, place, &mut edits)?;
        self.open.pop();
        Ok(edited(&text, edits))
    }

    fn find_modules(
        &mut self,
        tokens: &[TokenTree],
        place: Place,
        edits: &mut Edits,
    ) -> Result<()> {
        for (index, token) in tokens.iter().enumerate() {
            let (before, name) = match &tokens[..index] {
                [before @ .., keyword, name @ TokenTree::Ident(_)] if is(keyword, "mod") => {
                    (before, name.to_string().replace("r#", ""))
                }
                _ => {
                    self.find_modules(&inside(token), place, edits)?;
                    continue;
                }
            };
            let chosen = path_attribute(before)?.map(|path| place.path_base.join(path));
            if is_block(token) {
                let folder = &chosen.unwrap_or(place.folder.join(name));
                self.find_modules(
                    &inside(token),
                    Place { folder, path_base: folder, ..place },
                    edits,
                )?;
            } else if let Some((file, folder)) = self.locate(&name, chosen, place)? {
                let opening = LineMap::mark(&file, 1);
                let closing = LineMap::mark(place.file, token.span().start().line);
                let text = self.text_of(&file, &folder)?;
                edits.push((
                    token.span().byte_range(),
                    format!(" {{ {opening}\n{text}}} {closing}\n"),
                ));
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
        place: Place,
    ) -> Result<Option<(PathBuf, PathBuf)>> {
        let exists = |file: &PathBuf| self.root.join(file).is_file();
        if let Some(file) = chosen {
            let folder = file.with_file_name("");
            return Ok(exists(&file).then_some((file, folder)));
        }
        let folder = place.folder.join(name);
        let candidates = [folder.with_extension("rs"), folder.join("mod.rs")];
        if candidates.iter().all(exists) {
            bail!("the module {name} has two files: {:?} and {:?}", candidates[0], candidates[1]);
        }
        Ok(candidates.into_iter().find(exists).map(|file| (file, folder)))
    }
}

/// The text of a `#[path = "..."]` among the attributes that these tokens end with.
fn path_attribute(mut before: &[TokenTree]) -> Result<Option<String>> {
    before = match before {
        [rest @ .., word] | [rest @ .., word, TokenTree::Group(_)] if is(word, "pub") => rest,
        _ => before,
    };
    while let [rest @ .., hash, attribute] = before
        && is(hash, "#")
    {
        match &inside(attribute)[..] {
            [name, _, path] if is(name, "path") => return Ok(Some(unquoted(&path.to_string()))),
            [name, terms] if is(name, "cfg_attr") && names_in(&inside(terms)).contains("path") => {
                bail!("a module's #[path] may not depend on cfg_attr; use #[cfg] on two modules")
            }
            _ => before = rest,
        }
    }
    Ok(None)
}

fn unquoted(literal: &str) -> String {
    match literal.strip_prefix('r') {
        Some(raw) => raw.trim_matches('#').trim_matches('"').into(),
        None => literal.trim_matches('"').replace(r"\\", r"\"),
    }
}
