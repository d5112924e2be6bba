//! Telling a fault of the machine from a fault of a source, by trying an empty program.
//!
//! If that fails under the rules and passes without them, confinement is the cause, whatever the
//! toolchain has printed. The empty program is the judge's own, so it is safe to try unconfined.

use super::building::{BuildSettings, Compiler, Outcome, Site, Start};
use super::languages::survey_text;
use super::source::{CannotJudge, Owner};
use super::table::{Language, language_of};
use crate::files::scratch;
use crate::model::Limits;
use crate::model::show::{self, WIDE};
use crate::run::{Contents, Io, IoFiles, Program};
use anyhow::{Result, bail, ensure};

/// Fails if the compiler cannot build an empty program.
pub fn check_compiler(
    language: &'static Language,
    settings: BuildSettings,
    owner: Owner,
) -> Result<()> {
    let attempt = |settings: BuildSettings| {
        with_compiler(language, settings, owner, |compiler| build(compiler).map(drop))
    };
    let Err(error) = attempt(settings) else { return Ok(()) };
    if passes_unconfined(settings, attempt) {
        let cause = format!("confinement stops the toolchain for {}", language.name);
        return Err(error.context(CannotJudge::under_confinement(cause)));
    }
    Err(error)
}

/// Fails if confinement keeps `--runner` from starting any program. `failed` is one that it has run.
pub fn check_runner(failed: &Program, settings: BuildSettings, limits: Limits) -> Result<()> {
    let language = failed.files.iter().find_map(|file| language_of(file));
    let Some(language) = language.filter(|_| settings.toolchain.runner.is_some()) else {
        return Ok(());
    };
    let owner = if failed.rights.are_of_hand_in() { Owner::HandIn } else { Owner::User };
    let attempt = |settings: BuildSettings| {
        with_compiler(language, settings, owner, |compiler| run(compiler, limits))
    };
    if attempt(settings).is_err() && passes_unconfined(settings, attempt) {
        bail!(CannotJudge::under_confinement("confinement stops the runner"));
    }
    Ok(())
}

/// Does `work` with a compiler that builds in a new, empty folder.
fn with_compiler(
    language: &'static Language,
    settings: BuildSettings,
    owner: Owner,
    work: impl FnOnce(&Compiler) -> Result<()>,
) -> Result<()> {
    let folder = scratch()?;
    let site = Site::bare(folder.path(), owner);
    work(&Compiler::new(language, settings, &site)?)
}

fn passes_unconfined(
    settings: BuildSettings,
    attempt: impl Fn(BuildSettings) -> Result<()>,
) -> bool {
    let mut toolchain = settings.toolchain.clone();
    toolchain.confinement.is_off = true;
    settings.toolchain.confinement.is_enforced()
        && attempt(BuildSettings { toolchain: &toolchain, ..settings }).is_ok()
}

fn build(compiler: &Compiler) -> Result<(Start, std::path::PathBuf)> {
    let language = compiler.language;
    let finding = survey_text(compiler, "Main".as_ref(), language.empty_program.as_bytes())?;
    match finding.outcome {
        Outcome::Built(start) => Ok((*start, finding.copy)),
        Outcome::NotBuilt(cause) => bail!(cause),
        Outcome::Rejected(errors) => bail!(
            "the compiler for {} fails even on an empty program: {}",
            language.name,
            show::line(errors.trim_end().as_bytes(), WIDE)
        ),
    }
}

fn run(compiler: &Compiler, limits: Limits) -> Result<()> {
    let (start, source) = build(compiler)?;
    let arguments = [compiler.settings.toolchain.runner_arguments()?, start.arguments].concat();
    let files = [(source.file_name().unwrap_or_default().into(), source)].into();
    let contents = Contents { executable: start.executable, files, ..Contents::default() };
    let mut program =
        Program::new(arguments, compiler.runtime(), contents, compiler.rights.clone())?;
    program.writable.push(compiler.site.folder.clone());
    let outcome = program.run(&IoFiles::default(), b"", Io::Stdin, limits)?;
    ensure!(outcome.usage.status.success(), "an empty program fails");
    Ok(())
}
