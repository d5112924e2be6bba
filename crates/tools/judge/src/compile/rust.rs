//! What Rust needs: an edition that fits, and a bundle if the program uses the library.

use super::compiler::Compiler;
use super::main_file::SourceFile;
use super::syntax::Syntax;
use crate::run::Bundle;
use common::{BuildError, Compiled, EDITIONS, LineMap};

const LIBRARY: &str = "topk_core";

/// Returns the compiler's warnings. A program on the library is bundled first, as for a judge.
pub fn compile(compiler: &mut Compiler, files: &[SourceFile]) -> Compiled<String> {
    if !files.iter().any(|file| Syntax::Rust.code(&file.text).contains(LIBRARY)) {
        match compile_in_some_edition(compiler) {
            // A module that only rustc has found may use it.
            Err(BuildError::Rejected(errors)) if errors.contains(LIBRARY) => {}
            compiled => return compiled,
        }
    }
    bundle(compiler)?;
    compile_in_some_edition(compiler)
}

/// Puts a bundle in the place of the main file, unless that is one already.
fn bundle(compiler: &mut Compiler) -> Compiled<()> {
    let main = compiler.sources[0].clone();
    let path = compiler.folder.join(main.file_name().unwrap_or_default());
    let mut words = common::tool("bundle")?;
    words.extend(["--unchecked".into(), main.clone().into()]);
    words.extend(["-o".into(), path.clone().into()]);
    compiler.step(&words)?;
    let text = common::read_text(&path)?;
    // The bundler copies a bundle, but for a byte-order mark.
    if !common::read_text(&main)?.ends_with(&text) {
        compiler.sources[0] = path.clone();
        compiler.bundle = Some(Bundle { path, main, lines: LineMap::of(&text) });
    }
    Ok(())
}

fn compile_in_some_edition(compiler: &mut Compiler) -> Compiled<String> {
    if compiler.toolchain.compiler.is_some() {
        return compiler.compile(&[]);
    }
    let [older, newer] = EDITIONS;
    let first_errors = match compiler.compile(&[older]) {
        Err(BuildError::Rejected(errors)) => errors,
        compiled => return compiled,
    };
    match compiler.compile(&[newer]) {
        Err(BuildError::Rejected(errors)) => {
            Err(BuildError::Rejected(common::likelier_errors(first_errors, errors)))
        }
        compiled => compiled,
    }
}
