//! C and C++. Of several sources, those whose object file has `main` can start.

use crate::compile::building::{Compiler, Finding, SourceFile, Start, required};
use crate::compile::source::{CannotJudge, distance, is_test};
use crate::compile::table::LanguageId;
use crate::run::{EXECUTABLE, Places};
use anyhow::Result;
use common::{BuildError, Compiled};
use itertools::Itertools;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

/// Returns the option for the newest standard that g++ supports in full. For a standard that is still a
/// draft, g++ sets `__cplusplus` to an earlier date.
fn newest_standard(compiler: &Compiler) -> Option<&'static str> {
    const STANDARDS: [(&str, &str); 2] = [("-std=gnu++23", "202302"), ("-std=gnu++20", "202002")];
    static NEWEST: OnceLock<Option<&str>> = OnceLock::new();
    let is_offered = |(option, date): &(&str, &str)| {
        let macros = compiler.command().args([option, "-dM", "-E", "/dev/null"]).output();
        macros.is_ok_and(|macros| {
            String::from_utf8_lossy(&macros.stdout).contains(&format!("__cplusplus {date}"))
        })
    };
    *NEWEST.get_or_init(|| STANDARDS.into_iter().find(is_offered).map(|(option, _)| option))
}

/// A source that has been compiled by itself.
struct Object<'a> {
    source: &'a SourceFile,
    path: PathBuf,
    has_main: bool,
    warnings: String,
    includes: Vec<PathBuf>,
}

pub fn survey(compiler: &Compiler, sources: &[&SourceFile]) -> Result<Vec<Finding>> {
    if let [source] = sources {
        let inputs = [source.copy.clone().into()];
        return Ok(vec![Finding::new(source, link(compiler, source, &inputs, String::new()))?]);
    }
    let mut findings = Vec::new();
    let mut objects = Vec::new();
    for source in sources {
        match compile_alone(compiler, source) {
            Ok(object) => objects.push(object),
            Err(error) => findings.push(Finding::new(source, Err(error))?),
        }
    }
    let (mains, helpers): (Vec<&Object>, Vec<&Object>) =
        objects.iter().partition(|one| one.has_main);
    let versions = mains.iter().flat_map(|main| version_of(main, &helpers)).collect_vec();
    let is_in_a_version =
        |helper: &&Object| versions.iter().any(|used| used.source.text == helper.source.text);
    let has_spare_helper = !helpers.iter().all(is_in_a_version);
    for main in mains {
        findings.push(link_with_helpers(compiler, main, &helpers, has_spare_helper)?);
    }
    findings.extend(
        helpers.iter().map(|one| Finding::helper(one.source, "error: no source defines main")),
    );
    Ok(findings)
}

fn compile_alone<'a>(compiler: &Compiler, source: &'a SourceFile) -> Compiled<Object<'a>> {
    let places = compiler.places()?;
    let path = places.temporary.join("part.o");
    let arguments = ["-c".as_ref(), "-MD".as_ref(), &*source.copy, "-o".as_ref(), &path];
    let warnings = compile(compiler, source, &arguments.map(OsString::from), &places)?;
    let symbols =
        required("nm", compiler.step(Command::new("nm").args(["-g", "-P"]).arg(&path), &places))?;
    let has_main = symbols.lines().any(|line| line.starts_with("main T"));
    let includes = common::prerequisites(&path.with_extension("d"));
    Ok(Object { source, path, has_main, warnings, includes })
}

/// The helpers, with those nearest to a main source first.
fn nearest_first<'a>(main: &Object, helpers: &[&'a Object<'a>]) -> Vec<&'a Object<'a>> {
    let distance_to = |helper: &&Object| distance(&main.source.name, &helper.source.name);
    helpers.iter().copied().sorted_by_key(distance_to).collect()
}

/// The helpers of a main source's own version of the project: of each file name, the nearest.
fn version_of<'a>(main: &Object, helpers: &[&'a Object<'a>]) -> Vec<&'a Object<'a>> {
    let helpers = nearest_first(main, helpers).into_iter();
    helpers.unique_by(|helper| helper.source.name.file_name()).collect()
}

/// Links a main source with all the helpers, or else with those of its own version. If that fails too,
/// the linker takes those that it needs from an archive. A spare helper is one in no program's version.
fn link_with_helpers(
    compiler: &Compiler,
    main: &Object,
    helpers: &[&Object],
    has_spare_helper: bool,
) -> Result<Finding> {
    let is_included = |helper: &Object| {
        let others = helpers.iter().chain([&main]).filter(|other| other.path != helper.path);
        others
            .flat_map(|other| &other.includes)
            .any(|file| common::is_same_file(file, &helper.source.copy))
    };
    let helpers = nearest_first(main, helpers).into_iter().unique_by(|helper| &helper.source.text);
    let helpers = helpers.filter(|helper| !is_included(helper)).collect_vec();
    let ordinary = helpers.iter().copied().filter(|one| !is_test(&one.source.name)).collect_vec();
    let link_with = |objects: &[&Object], archive: Option<PathBuf>| {
        let objects = [&[main], objects].concat();
        let mut inputs = vec!["-x".into(), "none".into()];
        inputs.extend(objects.iter().map(|object| object.path.clone()).chain(archive).map_into());
        let warnings = objects.iter().map(|object| &*object.warnings).collect();
        link(compiler, main.source, &inputs, warnings)
    };
    let is_rejected = |built: &Compiled<Start>| matches!(built, Err(BuildError::Rejected(_)));

    let mut built = link_with(&ordinary, None);
    let mut is_guess = false;
    let own = version_of(main, &ordinary);
    if is_rejected(&built) && own.len() < ordinary.len() {
        built = link_with(&own, None);
        is_guess = has_spare_helper;
    }
    if is_rejected(&built) && !helpers.is_empty() {
        let archive = archive(compiler, helpers.iter().map(|helper| &*helper.path))?;
        if let Ok(start) = link_with(&[], Some(archive)) {
            built = Ok(start);
            is_guess = ordinary.len() > 1;
        }
    }
    let doubt = is_guess.then(|| CannotJudge::because("its sources do not all link together"));
    Ok(Finding { uses: main.includes.clone(), doubt, ..Finding::new(main.source, built)? })
}

fn archive<'a>(compiler: &Compiler, objects: impl Iterator<Item = &'a Path>) -> Result<PathBuf> {
    let places = compiler.places()?;
    let path = places.temporary.join("helpers.a");
    required("ar", compiler.step(Command::new("ar").arg("qcs").arg(&path).args(objects), &places))?;
    Ok(path)
}

/// A program that calls `tmpfile` is linked again, with the judge's own version of that.
fn link(
    compiler: &Compiler,
    main: &SourceFile,
    inputs: &[OsString],
    warnings: String,
) -> Compiled<Start> {
    let (mut executable, said) = link_once(compiler, main, inputs)?;
    if may_call_tmpfile(&executable) {
        let own = executable.with_file_name("tmpfile").with_extension(compiler.language.endings[0]);
        fs::write(&own, include_bytes!("tmpfile.c"))?;
        match link_once(compiler, main, &[&[own.into()], inputs].concat()) {
            Ok((with_own, _)) => executable = with_own,
            Err(BuildError::Rejected(_)) => {}
            Err(failure) => return Err(failure),
        }
    }
    Start::of_executable(executable, warnings + &said)
}

/// Returns the executable and the compiler's warnings.
fn link_once(
    compiler: &Compiler,
    main: &SourceFile,
    inputs: &[OsString],
) -> Compiled<(PathBuf, String)> {
    let places = compiler.places()?;
    let executable = places.temporary.join(EXECUTABLE);
    let output = ["-o".into(), executable.clone().into(), "-lm".into()];
    let warnings = compile(compiler, main, &[inputs, &output].concat(), &places)?;
    Ok((executable, warnings))
}

/// The executable shows a call from any header or macro. If it is linked dynamically, it names `tmpfile`.
/// If it is linked statically, it holds the prefix that the C library gives to such a file.
fn may_call_tmpfile(executable: &Path) -> bool {
    fs::read(executable).is_ok_and(|bytes| memchr::memmem::find(&bytes, b"tmpf").is_some())
}

/// Returns the compiler's warnings. A newer standard of C++ has taken names and dropped parts of the
/// library, so the default one is tried too.
fn compile(
    compiler: &Compiler,
    source: &SourceFile,
    arguments: &[OsString],
    places: &Places,
) -> Compiled<String> {
    let compile_in = |standard: Option<&str>| {
        let mut command = compiler.command();
        for folder in compiler.site.header_folders_for(source) {
            command.arg("-idirafter").arg(folder);
        }
        compiler.step(command.args(standard).args(arguments), places)
    };
    if compiler.language.id != LanguageId::Cpp || compiler.settings.toolchain.compiler.is_some() {
        return compile_in(None);
    }
    let newest = compile_in(newest_standard(compiler));
    if !matches!(newest, Err(BuildError::Rejected(_))) || compiler.hit_limit.get() {
        return newest;
    }
    match compile_in(None) {
        Err(BuildError::Rejected(_)) => newest,
        compiled => compiled,
    }
}
