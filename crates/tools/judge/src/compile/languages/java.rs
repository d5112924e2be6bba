//! Java. Its class files say which sources have `main`, and its files and classes may be called anything.

use crate::compile::building::{Compiler, Finding, SourceFile, Start, required};
use crate::compile::source::{CannotJudge, distance, is_test};
use anyhow::Result;
use common::{BuildError, Compiled};
use itertools::Itertools;
use regex_lite::Regex;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// Makes javac give each error as a code with its arguments, in any locale and any version.
const AS_CODES: &str = "-XDrawDiagnostics";
/// A tool that runs for a second spends a third less with only the JVM's quick compiler.
const QUICK_START: &str = "-J-XX:TieredStopAtLevel=1";
const ERROR: &str = ": compiler.err.";
/// The code for a public class in a file of another name. Its last argument is the class.
const MISNAMED: &str = "class.public.should.be.in.file";

/// The code for a source without a class, in a file whose name could not be a class's.
const BAD_FILE_NAME: &str = "bad.file.name";
const NOT_TOGETHER: &str = "its sources do not all compile together";

/// A compilation unit: a source under the file name that javac requires.
#[derive(Clone)]
struct Unit<'a> {
    source: &'a SourceFile,
    /// The file's name, which must be that of its public class.
    name: String,
    /// The package that it declares. It is empty if there is none.
    package: String,
}

/// A class that has `main`.
struct Entry {
    file: String,
    class: String,
    /// Since Java 25, `main` may also be an instance's, or take no arguments.
    is_classic: bool,
}

/// A hand-in may hold several versions of a project. Each source is compiled with those of its own.
pub fn survey(compiler: &Compiler, sources: &[&SourceFile]) -> Result<Vec<Finding>> {
    let units = sources.iter().map(|source| Unit::of(source)).collect_vec();
    let versions = units.iter().map(|unit| version_of(unit, &units)).collect_vec();
    let mut all = Vec::new();
    let mut texts_of_programs = Vec::new();
    for version in versions.iter().unique() {
        let members = version.iter().map(|&index| units[index].clone()).collect();
        let own = version.iter().filter(|&&index| versions[index] == *version);
        let found = examine(compiler, members, &own.map(|&index| sources[index]).collect_vec())?;
        if found.iter().any(|finding| !finding.is_helper) {
            texts_of_programs.extend(version.iter().map(|&index| &sources[index].text));
        }
        all.extend(found);
    }
    // A helper that is in no program's version may be the one that its author meant.
    let spare = sources.iter().filter(|source| !texts_of_programs.contains(&&source.text));
    for source in spare.filter(|source| !texts_of_programs.is_empty() && !is_test(&source.name)) {
        for finding in all.iter_mut().filter(|finding| finding.name == source.name) {
            finding.doubt = Some(CannotJudge::because(NOT_TOGETHER));
        }
    }
    Ok(all)
}

/// The indexes of the units in a unit's version of the project: of each package and name, the nearest.
fn version_of(unit: &Unit, units: &[Unit]) -> Vec<usize> {
    let distance_to = |&index: &usize| {
        let other = &units[index].source.name;
        (*other != unit.source.name, distance(&unit.source.name, other))
    };
    let nearest_first = (0..units.len()).sorted_by_key(distance_to);
    nearest_first.unique_by(|&index| (&units[index].package, &units[index].name)).sorted().collect()
}

/// Returns a finding for each `wanted` source. The units are compiled together, and each that stands in
/// the way is then compiled by itself.
fn examine(
    compiler: &Compiler,
    mut together: Vec<Unit>,
    wanted: &[&SourceFile],
) -> Result<Vec<Finding>> {
    let mut apart = Vec::new();
    let shared = compile_most(compiler, &mut together, &mut apart)?;
    let is_wanted = |unit: &Unit| wanted.iter().any(|source| source.name == unit.source.name);
    together.retain(is_wanted);
    apart.retain(is_wanted);
    let mut all = findings(compiler, &together, &shared, None)?;
    for unit in &mut apart {
        all.push(examine_alone(compiler, unit, &shared)?);
    }
    Ok(all)
}

/// Moves units `apart` until the rest compile, and returns the folder of their classes.
fn compile_most<'a>(
    compiler: &Compiler,
    units: &mut Vec<Unit<'a>>,
    apart: &mut Vec<Unit<'a>>,
) -> Result<PathBuf> {
    while !units.is_empty() {
        let errors = match compile(compiler, &*units, None, true) {
            Ok(classes) => return Ok(classes),
            Err(BuildError::Rejected(errors)) => errors,
            Err(BuildError::Failed(error)) => return Err(error),
        };
        let mut has_renamed = false;
        for index in 0..units.len() {
            // An error names its file without a folder, so it may be a namesake's.
            let is_only = units.iter().filter(|unit| unit.name == units[index].name).count() == 1;
            let wanted = wanted_name(&errors, &units[index]).filter(|_| is_only);
            if let Some(name) = wanted.filter(|name| units.iter().all(|unit| unit.name != *name)) {
                units[index].name = name;
                has_renamed = true;
            }
        }
        if !has_renamed {
            let is_blamed = |unit: &Unit| errors_of(&errors, unit).next().is_some();
            let is_anyone_blamed = units.iter().any(is_blamed);
            apart.extend(units.extract_if(.., |unit| is_blamed(unit) || !is_anyone_blamed));
        }
    }
    Ok(compiler.places()?.temporary)
}

fn examine_alone(compiler: &Compiler, unit: &mut Unit, shared: &Path) -> Result<Finding> {
    if let Err(BuildError::Rejected(errors)) = compile(compiler, [&*unit], Some(shared), true)
        && let Some(name) = wanted_name(&errors, unit)
    {
        unit.name = name;
    }
    let classes = match compile(compiler, [&*unit], Some(shared), false) {
        Ok(classes) => classes,
        Err(error) => return Finding::new(unit.source, Err(error)),
    };
    let mut finding =
        findings(compiler, std::slice::from_ref(unit), &classes, Some(shared))?.remove(0);
    if finding.is_helper && !is_test(&finding.name) && compiler.site.original.is_none() {
        finding.doubt = Some(CannotJudge::because(NOT_TOGETHER));
    }
    Ok(finding)
}

/// Compiles units, and returns the folder of their classes. If `shared` classes are given, javac may
/// use those and the sources beside the user's own file.
fn compile<'a>(
    compiler: &Compiler,
    units: impl IntoIterator<Item = &'a Unit<'a>>,
    shared: Option<&Path>,
    wants_error_codes: bool,
) -> Compiled<PathBuf> {
    let places = compiler.places()?;
    let classes = places.temporary.join("classes");
    std::fs::create_dir(&classes)?;
    let mut javac = compiler.command();
    javac.args([QUICK_START, "-encoding", "UTF-8", "-proc:none", "-Xmaxerrs", "10000"]);
    javac.args(wants_error_codes.then_some(AS_CODES));
    javac.arg("-d").arg(&classes).arg("-cp").arg(shared.unwrap_or(&classes));
    if let Some(original) = compiler.site.original.as_ref().filter(|_| shared.is_some()) {
        javac.arg("-sourcepath").arg(original.with_file_name(""));
    }
    let mut names = Vec::new();
    for Unit { source, name, .. } in units {
        let copy = places.temporary.join("source").join(source.name.with_file_name(name));
        // javac refuses a byte-order mark or anything but UTF-8, even in a comment.
        common::write_atomically(&copy, encoding_rs::UTF_8.decode(&source.text).0.as_bytes())?;
        names.push((copy.display().to_string(), source.copy.display().to_string()));
        javac.arg(copy);
    }
    match compiler.step(&javac, &places) {
        Err(BuildError::Rejected(errors)) => {
            let restore =
                |errors: String, (ours, theirs): &(String, String)| errors.replace(ours, theirs);
            Err(BuildError::Rejected(names.iter().fold(errors, restore)))
        }
        compiled => compiled.map(|_| classes),
    }
}

/// Returns the errors that javac has reported for a unit, each starting with its code.
fn errors_of<'a>(errors: &'a str, unit: &Unit) -> impl Iterator<Item = &'a str> {
    let opening = format!("{}:", unit.name);
    let own = errors.lines().filter(move |line| line.starts_with(&opening));
    own.filter_map(|line| Some(line.split_once(ERROR)?.1))
}

fn wanted_name(errors: &str, unit: &Unit) -> Option<String> {
    if unit.is_renamed() {
        return None;
    }
    if errors_of(errors, unit).any(|error| error.starts_with(BAD_FILE_NAME)) {
        let stem = unit.name.trim_end_matches(".java");
        let stem = stem.replace(|symbol: char| !symbol.is_ascii_alphanumeric(), "_");
        return Some(format!("Main_{stem}.java"));
    }
    let misnamed = errors_of(errors, unit).filter(|error| error.starts_with(MISNAMED));
    // With two public classes, no name would do.
    let class = misnamed.exactly_one().ok()?.rsplit(' ').next()?;
    (!class.contains('/')).then(|| format!("{class}.java"))
}

impl<'a> Unit<'a> {
    fn of(source: &'a SourceFile) -> Self {
        let stem = source.name.file_stem().unwrap_or_default();
        Self { source, name: format!("{}.java", stem.display()), package: package_of(&source.text) }
    }

    fn is_renamed(&self) -> bool {
        Path::new(&self.name).file_stem() != self.source.name.file_stem()
    }
}

/// The package that a source declares. Only white space and comments may come before that.
fn package_of(text: &[u8]) -> String {
    static DECLARATION: LazyLock<Regex> = LazyLock::new(|| {
        let comment = r"//[^\r\n]*[\r\n]|/\*(?:[^*]|\*+[^*/])*\*+/";
        Regex::new(&format!(r"^(?:\s|{comment})*package\s+([^;/]+)")).expect("it is a pattern")
    });
    let text = String::from_utf8_lossy(text);
    DECLARATION
        .captures(&text)
        .map_or_else(String::new, |parts| parts[1].split_whitespace().collect())
}

/// Returns a finding for each unit, from the class files that javac has made.
fn findings(
    compiler: &Compiler,
    units: &[Unit],
    classes: &Path,
    shared: Option<&Path>,
) -> Result<Vec<Finding>> {
    let entries = list_entries(compiler, classes)?;
    let finding = |unit: &Unit| {
        let Some(main) = main_class(&entries, unit) else {
            return Ok(Finding::helper(unit.source, "no class has a method main(String[])"));
        };
        let mut class_path = [classes].into_iter().chain(shared).map(PathBuf::from).collect_vec();
        // Editors put a project's data files on the class path, where `getResource` finds them.
        for folder in compiler.site.folders_around(unit.source) {
            class_path.extend([folder.into(), folder.join("resources")]);
        }
        let class_path = class_path.iter().map(|folder| folder.as_os_str()).collect_vec();
        let mut arguments = vec![compiler.installation.sibling("java")];
        arguments
            .extend(compiler.settings.macros.iter().map(|name| format!("-D{name}=true").into()));
        arguments.extend([
            "-cp".into(),
            class_path.join(OsStr::new(":")),
            main.class.clone().into(),
        ]);
        Finding::new(unit.source, Ok(Start { arguments, ..Start::default() }))
    };
    units.iter().map(finding).collect()
}

fn list_entries(compiler: &Compiler, folder: &Path) -> Result<Vec<Entry>> {
    let classes = common::walk(folder)?.files;
    if classes.is_empty() {
        return Ok(Vec::new());
    }
    let mut javap = Command::new(compiler.installation.sibling("javap"));
    javap.args([QUICK_START, "-p"]).args(classes);
    let listing = required("javap", compiler.step(&javap, &compiler.places()?))?;
    Ok(listing.split("Compiled from \"").filter_map(entry).collect())
}

/// The unit's class that is named as its file is, or else its first that has `main`.
fn main_class<'a>(entries: &'a [Entry], unit: &Unit) -> Option<&'a Entry> {
    let is_named = |entry: &Entry| {
        entry.class.rsplit('.').next().map(AsRef::as_ref) == Path::new(&unit.name).file_stem()
    };
    let is_own = |entry: &&Entry| {
        let (package, _) = entry.class.rsplit_once('.').unwrap_or_default();
        entry.file == unit.name && package == unit.package
    };
    let own = entries.iter().filter(is_own);
    own.min_by_key(|entry| (!entry.is_classic, !is_named(entry)))
}

/// Reads one class of javap's list.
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_package_in_a_comment_does_not_count() {
        for (text, package) in [
            ("/** Sums. **/\r\n// By Ann\npackage a . b;", "a.b"),
            ("// package a;\nclass A {}", ""),
            ("/*\npackage a;\n*/ class A { String text = \"*/ package b;\"; }", ""),
        ] {
            assert_eq!(package_of(text.as_bytes()), package);
        }
    }
}
