//! The six languages. Each module builds sources with its language's own tools, and finds out from
//! those tools which sources can start a program.

mod c;
pub mod cargo;
mod cargo_home;
mod java;
mod pascal;
pub mod python;
mod rust;

use crate::compile::building::{Compiler, Finding, SourceFile};
use crate::compile::table::LanguageId;
use anyhow::Result;
use std::path::Path;

/// Builds these sources of the compiler's language, and returns a finding for each.
pub fn survey(compiler: &Compiler, sources: &[&SourceFile]) -> Result<Vec<Finding>> {
    match compiler.language.id {
        LanguageId::C | LanguageId::Cpp => c::survey(compiler, sources),
        LanguageId::Java => java::survey(compiler, sources),
        LanguageId::Python => python::survey(compiler, sources),
        LanguageId::Pascal => pascal::survey(compiler, sources),
        LanguageId::Rust => rust::survey(compiler, sources),
    }
}

/// Builds a text by itself, as a source of this name.
pub fn survey_text(compiler: &Compiler, name: &Path, text: &[u8]) -> Result<Finding> {
    let language = compiler.language;
    let copy = compiler.places()?.temporary.join("solution").with_extension(language.endings[0]);
    std::fs::write(&copy, text)?;
    let source = SourceFile { name: name.into(), language, copy, text: text.into() };
    Ok(survey(compiler, &[&source])?.remove(0))
}
