//! Building a source that must be exactly one program, such as the user's own solution or a checker.

use super::building::BuildSettings;
use super::choosing::Candidates;
use super::languages::cargo;
use super::launch::Launch;
use super::source::{CannotJudge, Owner, Source};
use crate::files::{NamedPath, scratch};
use crate::run::Program;
use common::Compiled;
use common::cargo::CargoProgram;

impl Source {
    /// Builds this source's program. A folder with several equally likely programs is an error.
    pub fn build(&self, settings: BuildSettings) -> Compiled<Program> {
        let may_use_cargo = self.owner == Owner::User && self.is_one_file();
        let in_package = if may_use_cargo { CargoProgram::of(&self.path.real)? } else { None };
        let Some(program) = in_package else {
            settings.toolchain.features.refuse_for_lone_file()?;
            return self.build_chosen(settings);
        };
        if settings.toolchain.compiler.is_none() {
            return cargo::program(&program, settings);
        }
        let folder = scratch()?;
        let bundle = folder.path().join("bundle.rs");
        cargo::bundle(&self.path.real, &bundle, settings.toolchain)?;
        Self { shown: self.shown.clone(), ..Self::named(NamedPath::new(bundle)) }
            .build_chosen(settings)
    }

    fn build_chosen(&self, settings: BuildSettings) -> Compiled<Program> {
        let candidates = Candidates::of(self, settings)?;
        match &candidates.chosen[..] {
            [only] => candidates.program(only, &Launch::beside(&only.name)),
            several => Err(CannotJudge::rivals(several.iter().map(|one| &one.name)).into()),
        }
    }
}
