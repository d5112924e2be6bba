//! What Java needs so that its files and its classes may be called anything.

use super::compile::{Build, Start};
use super::source::rivals;
use anyhow::anyhow;
use checkout::Compiled;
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

pub fn compile(build: &mut Build, shown: &Path) -> Compiled<Start> {
    let mut compiled = build.compile(Vec::new(), None)?;
    if let Err(errors) = &compiled {
        let before = build.sources.clone();
        for source in &mut build.sources {
            let wanted = wanted_name(errors, source).map(|name| source.with_file_name(name));
            if let Some(wanted) = wanted.filter(|wanted| !wanted.exists()) {
                std::fs::rename(&source, &wanted)?;
                *source = wanted;
            }
        }
        if build.sources != before {
            compiled = build.compile(Vec::new(), None)?;
        }
    }
    let Ok(warnings) = compiled else { return Ok(compiled.map(|_| Start::default())) };

    let classes = checkout::walk(&build.folder)?
        .files
        .into_iter()
        .filter(|file| file.extension() == Some("class".as_ref()));
    let words =
        ["javap".into(), "-p".into()].into_iter().chain(classes.map(OsString::from)).collect_vec();
    let listing = if words.len() > 2 { build.step(&words)? } else { Ok(String::new()) };
    let entries = entries(&listing.map_err(|errors| anyhow!("javap failed: {errors:?}"))?);
    let entries = entries.into_iter().max_set_by_key(|entry| entry.is_classic);
    if !entries.iter().map(|entry| &entry.file).all_equal() {
        return Err(rivals(entries.iter().map(|entry| &entry.file).unique()));
    }
    let is_named = |name: &Path, entry: &Entry| {
        entry.class.rsplit('.').next().map(AsRef::as_ref) == name.file_stem()
    };
    let public = entries.iter().find(|entry| is_named(entry.file.as_ref(), entry));
    let Some(main) =
        public.or(entries.iter().find(|entry| is_named(shown, entry))).or(entries.first())
    else {
        return Ok(Err("no class has a method main(String[])".into()));
    };
    let words = [
        "java".into(),
        "-DONLINE_JUDGE=true".into(),
        "-cp".into(),
        build.folder.clone().into(),
        main.class.clone().into(),
    ];
    Ok(Ok((words.into(), None, warnings)))
}

/// The name that javac asks of a file, for the sake of its public class.
fn wanted_name<'a>(errors: &'a str, source: &Path) -> Option<&'a str> {
    let mut own = errors.lines().filter(|line| line.starts_with(&*source.to_string_lossy()));
    own.find_map(|line| Some(line.split_once("should be declared in a file named ")?.1))
        .filter(|name| !name.contains('/'))
}

/// Reads javap's list of classes and their members.
fn entries(listing: &str) -> Vec<Entry> {
    let entry = |class: &str| {
        let (file, rest) = class.split_once("\"\n")?;
        let mut header =
            rest.split([' ', '<']).skip_while(|word| !["class", "interface"].contains(word));
        let is_main = |line: &&str| {
            let takes = |what: &&str| line.contains(&format!(" void main({what})"));
            !line.contains("private ")
                && ["java.lang.String[]", "java.lang.String...", ""].iter().any(takes)
        };
        let classic = rest
            .lines()
            .filter(is_main)
            .map(|line| line.contains("public static") && !line.contains("()"));
        Some(Entry { file: file.into(), class: header.nth(1)?.into(), is_classic: classic.max()? })
    };
    listing.split("Compiled from \"").filter_map(entry).collect()
}
