//! Java. Its class files say which sources have `main`, and its files and classes may be called anything.

use crate::compile::building::{Compiler, Finding, SourceFile, Start, required};
use crate::compile::source::{CannotJudge, is_test};
use anyhow::Result;
use common::{BuildError, Compiled};
use itertools::Itertools;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Makes javac give each error as a code with its arguments, in any locale and any version.
const AS_CODES: &str = "-XDrawDiagnostics";
/// A tool that runs for a second spends a third less with only the JVM's quick compiler.
const QUICK_START: &str = "-J-XX:TieredStopAtLevel=1";
const ERROR: &str = ": compiler.err.";
/// The code for a public class in a file of another name. Its last argument is the class.
const MISNAMED: &str = "class.public.should.be.in.file";

/// A source as javac is given it.
struct Unit<'a> {
    source: &'a SourceFile,
    /// The file's name, which must be that of its public class.
    name: String,
}

/// A class that has `main`.
struct Entry {
    file: String,
    class: String,
    /// Since Java 25, `main` may also be an instance's, or take no arguments.
    is_classic: bool,
}

/// The sources are compiled together. Each that stands in the way is then compiled by itself.
pub fn survey(compiler: &Compiler, sources: &[&SourceFile]) -> Result<Vec<Finding>> {
    let mut together = Vec::new();
    let mut apart = Vec::new();
    for &source in sources {
        let stem = source.name.file_stem().unwrap_or_default();
        let unit = Unit { source, name: format!("{}.java", stem.display()) };
        // An error names its file without a folder, so two of one name cannot go together.
        let is_taken = together.iter().any(|other: &Unit| other.name == unit.name);
        if is_taken { apart.push(unit) } else { together.push(unit) }
    }
    // They may be classes of two packages.
    if !apart.is_empty()
        && let Ok(classes) = compile(compiler, together.iter().chain(&apart), None, true)
    {
        together.append(&mut apart);
        return findings(compiler, &together, &classes, None);
    }
    let shared = compile_most(compiler, &mut together, &mut apart)?;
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
            let wanted = wanted_name(&errors, &units[index]);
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
        finding.doubt = Some(CannotJudge::because("its sources do not all compile together"));
    }
    Ok(finding)
}

/// Returns the folder of the classes. Given the `shared` classes, it also looks among the user's files.
fn compile<'a>(
    compiler: &Compiler,
    units: impl IntoIterator<Item = &'a Unit<'a>>,
    shared: Option<&Path>,
    speaks_in_codes: bool,
) -> Compiled<PathBuf> {
    let places = compiler.places()?;
    let classes = places.temporary.join("classes");
    std::fs::create_dir(&classes)?;
    let mut javac = compiler.command();
    javac.args([QUICK_START, "-encoding", "UTF-8", "-proc:none", "-Xmaxerrs", "10000"]);
    javac.args(speaks_in_codes.then_some(AS_CODES));
    javac.arg("-d").arg(&classes).arg("-cp").arg(shared.unwrap_or(&classes));
    if let Some(original) = compiler.site.original.as_ref().filter(|_| shared.is_some()) {
        javac.arg("-sourcepath").arg(original.with_file_name(""));
    }
    let mut names = Vec::new();
    for Unit { source, name } in units {
        let copy = places.temporary.join("source").join(source.name.with_file_name(name));
        // javac refuses a byte-order mark or anything but UTF-8, even in a comment.
        common::publish(&copy, encoding_rs::UTF_8.decode(&source.text).0.as_bytes())?;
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

/// Each of a unit's errors, from its code on.
fn errors_of<'a>(errors: &'a str, unit: &Unit) -> impl Iterator<Item = &'a str> {
    let opening = format!("{}:", unit.name);
    let own = errors.lines().filter(move |line| line.starts_with(&opening));
    own.filter_map(|line| Some(line.split_once(ERROR)?.1))
}

fn wanted_name(errors: &str, unit: &Unit) -> Option<String> {
    let misnamed = errors_of(errors, unit).filter(|error| error.starts_with(MISNAMED));
    // With two public classes, no name would do.
    let class = misnamed.exactly_one().ok()?.rsplit(' ').next()?;
    (!unit.is_renamed() && !class.contains('/')).then(|| format!("{class}.java"))
}

impl Unit<'_> {
    fn is_renamed(&self) -> bool {
        Path::new(&self.name).file_stem() != self.source.name.file_stem()
    }
}

/// What each of these units is, by the `classes` that were made of them.
fn findings(
    compiler: &Compiler,
    units: &[Unit],
    classes: &Path,
    shared: Option<&Path>,
) -> Result<Vec<Finding>> {
    let entries = list_entries(compiler, classes)?;
    let class_path = [classes].into_iter().chain(shared).map(Path::as_os_str).collect_vec();
    let finding = |unit: &Unit| {
        let Some(main) = main_class(&entries, unit) else {
            return Ok(Finding::helper(unit.source, "no class has a method main(String[])"));
        };
        let mut arguments = vec![compiler.installation.sibling("java")];
        arguments.extend(compiler.terms.macros.iter().map(|name| format!("-D{name}=true").into()));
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
    let own = entries.iter().filter(|entry| entry.file == unit.name);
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
