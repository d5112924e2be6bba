//! What Java needs so that its files and its classes may be called anything.

use super::compiler::{Compiler, Start};
use super::no_program::NoProgram;
use anyhow::anyhow;
use common::{BuildError, Compiled};
use itertools::Itertools;
use std::ffi::OsString;
use std::path::Path;

/// A class that has `main`.
struct Entry {
    file: String,
    class: String,
    /// Since Java 25, `main` may also be an instance's, or take no arguments.
    is_classic: bool,
}

/// `shown` is what the user calls the program. If it `starts_in_first` source, no other `main` counts.
pub fn compile(compiler: &mut Compiler, shown: &Path, starts_in_first: bool) -> Compiled<Start> {
    let warnings = match compiler.compile(&[]) {
        Err(BuildError::Rejected(errors)) if rename_sources(compiler, &errors)? => {
            compiler.compile(&[])?
        }
        compiled => compiled?,
    };
    let mut entries = list_entries(compiler)?;
    entries.retain(|entry| !starts_in_first || compiler.sources[0].ends_with(&entry.file));
    let main = main_class(entries, shown)?;
    let source = compiler.sources.iter().position(|source| source.ends_with(&main.file));
    let classes = compiler.folder.clone().into();
    let words = vec![
        sibling(compiler, "java"),
        "-DONLINE_JUDGE=true".into(),
        "-cp".into(),
        classes,
        main.class.into(),
    ];
    Ok(Start { words, executable: None, warnings, main: source })
}

/// Another program of the compiler's own JDK.
fn sibling(compiler: &Compiler, name: &str) -> OsString {
    let beside = Path::new(&compiler.words[0]).with_file_name(name);
    if beside.is_absolute() && beside.is_file() { beside.into() } else { name.into() }
}

/// Gives each file the name of its public class, and tells whether any needed that.
fn rename_sources(compiler: &mut Compiler, errors: &str) -> std::io::Result<bool> {
    let mut has_renamed = false;
    for source in &mut compiler.sources {
        let wanted = wanted_name(errors, source).map(|name| source.with_file_name(name));
        if let Some(wanted) = wanted.filter(|wanted| !wanted.exists()) {
            std::fs::rename(&source, &wanted)?;
            *source = wanted;
            has_renamed = true;
        }
    }
    Ok(has_renamed)
}

fn list_entries(compiler: &mut Compiler) -> Compiled<Vec<Entry>> {
    let mut classes = common::walk(&compiler.folder)?.files;
    classes.retain(|file| file.extension() == Some("class".as_ref()));
    if classes.is_empty() {
        return Ok(Vec::new());
    }
    let mut words = vec![sibling(compiler, "javap"), "-p".into()];
    words.extend(classes.into_iter().map(OsString::from));
    match compiler.step(&words) {
        Err(BuildError::Rejected(errors)) => Err(anyhow!("javap failed: {errors:?}").into()),
        listing => Ok(entries(&listing?)),
    }
}

/// The public class if it has `main`, or else the one named as the user's file is, or else the first.
fn main_class(entries: Vec<Entry>, shown: &Path) -> Compiled<Entry> {
    let entries = entries.into_iter().max_set_by_key(|entry| entry.is_classic);
    if !entries.iter().map(|entry| &entry.file).all_equal() {
        return Err(NoProgram::rivals(entries.iter().map(|entry| &entry.file).unique()).into());
    }
    let is_named = |file: &Path, entry: &Entry| {
        entry.class.rsplit('.').next().map(AsRef::as_ref) == file.file_stem()
    };
    let rank = |entry: &Entry| (!is_named(entry.file.as_ref(), entry), !is_named(shown, entry));
    let main = entries.into_iter().min_by_key(rank);
    main.ok_or_else(|| BuildError::Rejected("no class has a method main(String[])".into()))
}

/// The name that javac asks of a file, for the sake of its public class.
fn wanted_name<'a>(errors: &'a str, source: &Path) -> Option<&'a str> {
    let mut own = errors.lines().filter(|line| line.starts_with(&*source.to_string_lossy()));
    own.find_map(|line| Some(line.split_once("should be declared in a file named ")?.1))
        .filter(|name| !name.contains('/'))
}

/// Reads javap's list of classes and their members.
fn entries(listing: &str) -> Vec<Entry> {
    listing.split("Compiled from \"").filter_map(entry).collect()
}

fn entry(class: &str) -> Option<Entry> {
    let (file, declaration) = class.split_once("\"\n")?;
    let mut header =
        declaration.split([' ', '<']).skip_while(|word| !["class", "interface"].contains(word));
    let name = header.nth(1)?;
    let mains = declaration.lines().filter(|member| is_main(member));
    let is_classic =
        mains.map(|main| main.contains("public static") && !main.contains("()")).max()?;
    Some(Entry { file: file.into(), class: name.into(), is_classic })
}

fn is_main(member: &str) -> bool {
    let takes = |parameters: &&str| member.contains(&format!(" void main({parameters})"));
    !member.contains("private ")
        && ["java.lang.String[]", "java.lang.String...", ""].iter().any(takes)
}
