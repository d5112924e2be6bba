//! Building a program as a judge would: from a copy, apart from whatever lies beside it.

use super::compiler::{Compiler, Start};
use super::languages::{CPP, Language, RUST};
use super::main_file::{Files, SourceFile};
use super::source::Owner;
use super::toolchain::Toolchain;
use super::{cpp, java, python, rust};
use crate::files::{NamedPath, scratch};
use crate::model::MEGABYTE;
use crate::model::show::{self, WIDE};
use crate::run::{Aliases, Program, Runtime, Upload, machine};
use anyhow::{Result, anyhow};
use common::{BuildError, Compiled, size_on_a_judge};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// A build that fails with less disk than this may have failed for that reason.
const ROOM: u64 = 16 * MEGABYTE;
/// What compilers say when a source wants another file.
const WANTS_FILE: [&str; 5] =
    ["No such file", "file not found", "couldn't read", "Can't find unit", "Cannot open include"];

/// What stays the same from one attempt at a program to the next.
pub struct Build<'a> {
    /// What messages call the program.
    pub shown: &'a Path,
    /// Whether the program is a source file, and not a folder or a zip.
    pub is_one_file: bool,
    pub owner: Owner,
    pub headers: &'a [NamedPath],
    pub macros: &'a [&'a str],
    pub toolchain: &'a Toolchain,
}

/// Where the compiler finds the source.
#[derive(Clone, Copy, PartialEq)]
enum Site {
    Copy,
    /// The source stays among the author's other files.
    InPlace,
}

impl Build<'_> {
    pub fn program(&self, files: &Files) -> Compiled<Program> {
        let mut compiler = self.compiler(files.language)?;
        let mut built = self.attempt(&mut compiler, &files.all, Site::Copy);
        if let Err(BuildError::Rejected(errors)) = &built
            && WANTS_FILE.iter().any(|words| errors.contains(words))
            && self.owner == Owner::User
            && self.is_one_file
        {
            compiler = self.compiler(files.language)?;
            built = self.attempt(&mut compiler, &files.all, Site::InPlace);
        }
        if matches!(built, Err(BuildError::Rejected(_))) && !compiler.hit_limit {
            machine::check_room(ROOM)?;
            self.check_compiler(files)?;
        }
        let mut program = built?;
        let main = program.main_file.take().or(files.mains().first().map(PathBuf::from));
        let main = main.or(files.roots().next().map(|file| file.name.clone()));
        program.main_file = main.filter(|_| files.has_several_sources());
        Ok(program)
    }

    fn compiler<'a>(&'a self, language: &'a Language) -> Result<Compiler<'a>> {
        Compiler::new(language, self.macros, self.toolchain, self.owner)
    }

    /// Fails if even an empty program in the language of these files does not compile.
    fn check_compiler(&self, Files { language, all }: &Files) -> Compiled<()> {
        let text = language.empty_program.into();
        let empty = SourceFile {
            is_root: true,
            ..SourceFile::new(text, all[0].path.clone(), PathBuf::new())
        };
        match self.attempt(&mut self.compiler(language)?, &[empty], Site::Copy) {
            Err(BuildError::Rejected(errors)) => {
                let name = language.name;
                let errors = show::line(errors.as_bytes(), WIDE);
                Err(anyhow!("the compiler for {name} fails even on an empty program: {errors}")
                    .into())
            }
            built => built.map(drop),
        }
    }

    /// One build, in a new folder.
    fn attempt(
        &self,
        compiler: &mut Compiler,
        files: &[SourceFile],
        site: Site,
    ) -> Compiled<Program> {
        let scratch = scratch()?;
        compiler.folder = scratch.path().join("build");
        lay_out(compiler, files, site)?;
        for header in self.headers {
            let folder = compiler.folder.join("headers");
            common::publish(
                &folder.join(header.name.file_name().unwrap_or_default()),
                &header.read()?,
            )?;
            compiler.header_folders.push(folder);
        }
        let calls_tmpfile =
            |file: &SourceFile| String::from_utf8_lossy(&file.text).contains("tmpfile");
        if compiler.language.has_headers && files.iter().any(calls_tmpfile) {
            let own = compiler.folder.join("tmpfile.c");
            common::publish(&own, include_bytes!("tmpfile.c"))?;
            compiler.sources.push(own);
        }
        let built = self.compile(compiler, files);
        let aliases = self.aliases(compiler, files, site);
        let start = match built {
            Err(BuildError::Rejected(errors)) => {
                return Err(BuildError::Rejected(aliases.apply(errors.as_bytes())));
            }
            built => built?,
        };
        let words = [self.toolchain.runner_words()?, start.words].concat();
        let mut roots = files.iter().filter(|file| file.is_root);
        Ok(Program {
            warnings: aliases.apply(start.warnings.as_bytes()),
            aliases,
            files: own_files(compiler, files, site),
            main_file: start.main.and_then(|index| roots.nth(index)).map(|file| file.name.clone()),
            upload: Some(upload(compiler, files)),
            ..Program::new(
                scratch,
                words,
                compiler.runtime(),
                start.executable,
                compiler.rights.clone(),
            )?
        })
    }

    fn compile(&self, compiler: &mut Compiler, files: &[SourceFile]) -> Compiled<Start> {
        let warnings = match (compiler.language.runtime, compiler.language.name) {
            (Runtime::Java, _) => return java::compile(compiler, self.shown, files[0].is_named),
            (Runtime::Python, _) => return python::compile(compiler, files.len()),
            (_, RUST) => rust::compile(compiler, files)?,
            (_, CPP) => cpp::compile(compiler)?,
            _ => compiler.compile(&[])?,
        };
        compiler.start_of_executable(warnings)
    }

    /// What makes the compiler's words, and the program's, name the user's own files.
    fn aliases(&self, compiler: &Compiler, files: &[SourceFile], site: Site) -> Aliases {
        let mut aliases = Aliases::default();
        aliases.bundle = compiler.bundle.clone();
        aliases.hide_folder(&copies(compiler));
        aliases.hide_folder(&compiler.folder);
        let shown = if self.is_one_file { self.shown } else { &files[0].name };
        if site == Site::InPlace {
            aliases.add(&compiler.header_folders[0].join(""), &shown.with_file_name("").join(""));
        } else if files.len() == 1 {
            aliases.add(Path::new(compiler.sources[0].file_name().unwrap_or_default()), shown);
        }
        aliases
    }
}

/// The folder that holds the copies of the user's files.
fn copies(compiler: &Compiler) -> PathBuf {
    compiler.folder.join("source")
}

/// Copies the files, and notes what the compiler will be given.
fn lay_out(compiler: &mut Compiler, files: &[SourceFile], site: Site) -> Result<()> {
    let is_java = compiler.language.runtime == Runtime::Java;
    // Under its own name, a file called `heapq.py` or `math.pas` would import itself.
    let lone_name = Path::new(if is_java { "Main" } else { "solution" });
    let lone_name = lone_name.with_extension(compiler.language.endings[0]);
    for file in files {
        let copy = copies(compiler).join(if files.len() == 1 { &lone_name } else { &file.name });
        if is_java {
            // javac refuses a byte-order mark or anything but UTF-8, even in a comment.
            let (text, ..) = encoding_rs::UTF_8.decode(&file.text);
            common::publish(&copy, text.as_bytes())?;
        } else {
            common::publish(&copy, &file.text)?;
        }
        let given = match site {
            Site::Copy => copy,
            Site::InPlace => std::path::absolute(&file.path.real)?,
        };
        compiler.header_folders.push(given.with_file_name(""));
        if file.is_root {
            compiler.sources.push(given);
        }
    }
    Ok(())
}

/// The user's files that were built. In place, the bundler may have found more of them.
fn own_files(compiler: &Compiler, files: &[SourceFile], site: Site) -> Vec<PathBuf> {
    let mut own = files.iter().map(|file| file.path.real.clone()).collect_vec();
    if let Some(bundle) = compiler.bundle.as_ref().filter(|_| site == Site::InPlace) {
        own.extend(bundle.lines.files().map(|file| bundle.main.with_file_name(file)));
    }
    own
}

fn upload(compiler: &Compiler, files: &[SourceFile]) -> Upload {
    if compiler.bundle.is_some() {
        return Upload::Bundle;
    }
    Upload::Source(files.iter().map(|file| size_on_a_judge(&file.text)).sum())
}
