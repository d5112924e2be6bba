//! A private copy of a hand-in. Its sources are built there, where they cannot see a classmate's.

use super::rank::Rank;
use crate::compile::building::{BuildSettings, Compiler, Finding, Outcome, Site, SourceFile};
use crate::compile::empty_program::check_compiler;
use crate::compile::languages::{self, python};
use crate::compile::launch::Launch;
use crate::compile::source::{CannotJudge, Owner, Part, Source, is_code, is_header};
use crate::compile::table::{self, Language, LanguageId, language_of};
use crate::files::scratch;
use crate::model::MEGABYTE;
use crate::model::show;
use crate::run::{Aliases, Contents, Program, Upload, machine};
use anyhow::{Context, Result, bail};
use common::{BuildError, Compiled, interrupt, size_on_a_judge};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tempfile::TempDir;

/// A build that fails with less disk than this may have failed for that reason.
const ROOM: u64 = 16 * MEGABYTE;
const COPIES: &str = "source";

pub struct WorkingCopy<'a> {
    pub source: &'a Source,
    pub files: Vec<Part>,
    /// The sources among the files, the likeliest program first.
    pub sources: Vec<SourceFile>,
    settings: BuildSettings<'a>,
    site: Site,
    /// The names of all the copies.
    copied: Vec<PathBuf>,
    scratch: Arc<TempDir>,
}

impl<'a> WorkingCopy<'a> {
    pub fn new(source: &'a Source, settings: BuildSettings<'a>) -> Result<Self> {
        let files = source.files()?;
        let names = files.iter().map(|file| file.name.as_path()).collect_vec();
        let source_count = names.iter().filter(|name| language_of(name).is_some()).count();
        if source_count == 0 {
            bail!(CannotJudge::no_source(&names));
        }
        if let Some(twice) = names.iter().duplicates().find(|name| is_code(name)) {
            bail!(CannotJudge::because(format!("there is more than one {}", show::path(twice))));
        }
        let scratch = Arc::new(scratch()?);
        let is_among_own = source.owner == Owner::User && source.is_one_file();
        let original = is_among_own.then(|| std::path::absolute(&source.path.real)).transpose()?;
        let folder = scratch.path().into();
        let site = Site { folder, owner: source.owner, original, header_folders: Vec::new() };
        let mut working_copy = Self {
            source,
            files: Vec::new(),
            sources: Vec::new(),
            settings,
            site,
            copied: Vec::new(),
            scratch,
        };
        // Cargo knows a file by its name.
        let is_renamed =
            source_count == 1 && !names.iter().any(|name| name.ends_with(common::cargo::MANIFEST));
        for file in &files {
            working_copy.add(file, is_renamed)?;
        }
        working_copy
            .sources
            .sort_by_key(|file| (Rank::of(&file.name, false, false), file.name.iter().count()));
        working_copy.files = files;
        working_copy.find_headers()?;
        Ok(working_copy)
    }

    fn add(&mut self, file: &Part, is_renamed: bool) -> Result<()> {
        let language = language_of(&file.name);
        let mut name = file.name.clone();
        if let Some(language) = language.filter(|_| is_renamed) {
            // Under its own name, a file called `heapq.py` or `math.pas` would import itself.
            name.set_file_name(format!("solution.{}", language.endings[0]));
        }
        let copy = self.copies().join(&name);
        fs::create_dir_all(copy.with_file_name(""))?;
        let bytes = if is_code(&name) { file.path.read_decoded()? } else { file.path.read()? };
        for name in [&name].into_iter().chain(&file.delivered_as) {
            let path = self.copies().join(name);
            if !path.exists() {
                fs::write(&path, &bytes).context("cannot write to the disk of TMPDIR")?;
                self.copied.push(name.clone());
            }
        }
        if let Some(language) = language {
            let text = fs::read(&copy)?;
            self.sources.push(SourceFile { name: file.name.clone(), language, copy, text });
        }
        Ok(())
    }

    fn find_headers(&mut self) -> Result<()> {
        let code =
            self.copied.iter().filter(|name| is_code(name)).map(|name| self.copies().join(name));
        let mut files = code.chain(self.site.original.clone()).collect_vec();
        for header in &self.source.headers {
            let copy =
                self.site.folder.join("headers").join(header.name.file_name().unwrap_or_default());
            common::write_atomically(&copy, &header.read_decoded()?)?;
            files.push(copy);
        }
        self.site.header_folders =
            files.iter().map(|file| file.with_file_name("")).unique().collect();
        Ok(())
    }

    fn copies(&self) -> PathBuf {
        self.site.folder.join(COPIES)
    }

    /// Builds sources of one language. If none builds because of a fault of the machine, that is an
    /// error.
    pub fn survey(
        &self,
        language: &'static Language,
        sources: &[&SourceFile],
    ) -> Result<Vec<Finding>> {
        let compiler = Compiler::new(language, self.settings, &self.site)?;
        let findings = languages::survey(&compiler, sources);
        let findings = findings.and_then(|findings| self.retry_as_c(sources, findings));
        let has_built = findings.iter().flatten().any(Finding::is_built);
        if !has_built && !compiler.hit_limit.get() {
            interrupt::check()?;
            machine::check_room(ROOM)?;
            check_compiler(language, self.settings, self.site.owner)?;
        }
        findings
    }

    /// The ending `.C` means C++ to gcc, but DOS and its editors give it to C. So such a source that
    /// fails as C++ is built as C too.
    fn retry_as_c(
        &self,
        sources: &[&SourceFile],
        mut findings: Vec<Finding>,
    ) -> Result<Vec<Finding>> {
        let is_ambiguous = |name: &Path| name.extension() == Some("C".as_ref());
        let is_broken = |finding: &Finding| !finding.is_built() && !finding.is_helper;
        let has_failed = findings.iter().any(|one| is_ambiguous(&one.name) && is_broken(one));
        if !has_failed || self.settings.toolchain.compiler.is_some() {
            return Ok(findings);
        }
        let ambiguous = sources.iter().filter(|source| is_ambiguous(&source.name));
        let as_c = ambiguous.map(|&source| SourceFile { language: &table::C, ..source.clone() });
        let as_c = as_c.collect_vec();
        let compiler = Compiler::new(&table::C, self.settings, &self.site)?;
        for found in languages::survey(&compiler, &as_c.iter().collect_vec())? {
            let failed = findings.iter_mut().find(|one| one.name == found.name && is_broken(one));
            if let Some(failed) = failed.filter(|_| !is_broken(&found)) {
                *failed = found;
            }
        }
        Ok(findings)
    }

    /// Builds a text by itself, as a source of this name and language.
    pub fn survey_text(
        &self,
        name: &Path,
        language: &'static Language,
        text: &[u8],
    ) -> Result<Finding> {
        let site = Site::bare(&self.site.folder, self.site.owner);
        languages::survey_text(&Compiler::new(language, self.settings, &site)?, name, text)
    }

    /// Prepares the program of one source to be launched in this way, in a fresh folder.
    pub fn program(&self, finding: &Finding, launch: &Launch) -> Compiled<Program> {
        let mut aliases = self.aliases();
        let start = match &finding.outcome {
            Outcome::Built(start) => start,
            Outcome::Rejected(errors) => {
                return Err(BuildError::Rejected(aliases.apply(errors.as_bytes())));
            }
            Outcome::NotBuilt(cause) => {
                let why = aliases.apply(cause.why.as_bytes());
                return Err(CannotJudge { why, ..cause.clone() }.into());
            }
        };
        let warnings = aliases.apply(start.warnings.as_bytes());
        aliases.bundle = start.bundle.clone();
        let compiler = Compiler::new(finding.language, self.settings, &self.site)?;
        let script = python::script_of(&finding.name, &finding.copy);
        let start = match finding.language.id {
            LanguageId::Python => &python::start(&compiler, &script, launch),
            _ => start,
        };
        let arguments =
            [self.settings.toolchain.runner_arguments()?, start.arguments.clone()].concat();
        let contents =
            Contents { executable: start.executable.clone(), ..self.contents(finding, launch) };
        let code = self.files.iter().filter(|file| is_code(&file.name));
        let mut files = code.map(|file| file.path.real.clone()).collect_vec();
        if self.site.original.is_some() {
            files.extend(finding.uses.iter().cloned());
        }
        Ok(Program {
            variables: start.variables.clone(),
            warnings,
            aliases,
            files,
            main_file: (self.sources.len() > 1).then(|| finding.name.clone()),
            upload: Some(if start.bundle.is_some() { Upload::Bundle } else { self.upload() }),
            build: Some(self.scratch.clone()),
            ..Program::new(arguments, compiler.runtime(), contents, compiler.rights.clone())?
        })
    }

    pub fn has_data(&self) -> bool {
        self.copied.iter().any(|name| !is_code(name))
    }

    /// Whether any source has the name of one of the hand-in's data files in its text.
    pub fn names_data(&self) -> bool {
        let data = self.copied.iter().filter(|name| !is_code(name));
        data.filter_map(|name| name.file_name()).any(|name| {
            let finder = memchr::memmem::Finder::new(name.as_encoded_bytes());
            self.sources.iter().any(|source| finder.find(&source.text).is_some())
        })
    }

    /// The files that a program finds. The data files of the folders above its working folder are
    /// copied into that too, which spares most projects a second launch.
    fn contents(&self, finding: &Finding, launch: &Launch) -> Contents {
        let start = launch.folder.clone();
        let mut files = BTreeMap::new();
        let is_wanted = |name: &&PathBuf| {
            (launch.has_data || is_code(name)) && !self.settings.files.include(name)
        };
        let wanted = self.copied.iter().filter(is_wanted).collect_vec();
        files.extend(wanted.iter().map(|&name| (name.clone(), self.copies().join(name))));
        let main = finding.name.with_file_name(finding.copy.file_name().unwrap_or_default());
        files.insert(main, finding.copy.clone());
        for above in start.ancestors().skip(1) {
            for name in wanted.iter().filter(|name| !is_code(name) && !name.starts_with(&start)) {
                if let Ok(inner) = name.strip_prefix(above) {
                    files.entry(start.join(inner)).or_insert_with(|| self.copies().join(name));
                }
            }
        }
        Contents { start, executable: None, files }
    }

    fn upload(&self) -> Upload {
        let headers = self
            .files
            .iter()
            .filter(|file| is_header(&file.name))
            .flat_map(|file| file.path.read_decoded());
        let of_sources: usize = self.sources.iter().map(|file| size_on_a_judge(&file.text)).sum();
        Upload::Source(of_sources + headers.map(size_on_a_judge).sum::<usize>())
    }

    /// The replacements that make messages name the user's files in place of the judge's copies.
    fn aliases(&self) -> Aliases {
        let mut aliases = Aliases::default();
        aliases.hide_folder(&self.copies());
        aliases.hide_folder(&self.site.folder);
        let shown = &self.source.shown;
        if let [only] = &self.sources[..] {
            let own_name = Path::new(only.name.file_name().unwrap_or_default());
            let name = if self.source.is_one_file() { shown } else { own_name };
            aliases.add(Path::new(only.copy.file_name().unwrap_or_default()), name);
        }
        if let Some(original) = &self.site.original {
            aliases.add(original, shown);
            aliases.add(&original.with_file_name("").join(""), &shown.with_file_name("").join(""));
        }
        aliases
    }
}
