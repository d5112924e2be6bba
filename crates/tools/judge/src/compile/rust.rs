//! What Rust needs: an edition that fits, and a bundle if the program uses the library.

use super::compiler::Compiler;
use super::main_file::SourceFile;
use super::syntax::Syntax;
use crate::run::Bundle;
use common::{BuildError, Compiled, LineMap, editions};

const LIBRARY: &str = "topk_core";

/// Returns the compiler's warnings. A program on the library is bundled first, as for a judge.
pub fn compile(compiler: &mut Compiler, files: &[SourceFile]) -> Compiled<String> {
    let main = files.iter().find(|file| file.is_root);
    let stated = main
        .and_then(|main| editions::stated(&main.path.real, &String::from_utf8_lossy(&main.text)));
    if !files.iter().any(|file| Syntax::Rust.code(&file.text).contains(LIBRARY)) {
        match compile_in_some_edition(compiler, stated) {
            // A module that only rustc has found may use it.
            Err(BuildError::Rejected(errors)) if errors.contains(LIBRARY) => {}
            compiled => return compiled,
        }
    }
    bundle(compiler)?;
    compile_in_some_edition(compiler, stated)
}

/// Puts a bundle in the place of the main file, unless that is one already.
fn bundle(compiler: &mut Compiler) -> Compiled<()> {
    let main = compiler.sources[0].clone();
    let path = compiler.folder.join(main.file_name().unwrap_or_default());
    let mut words = common::tool("bundle")?;
    let library = common::library_sources();
    compiler.tools.extend([words[0].clone().into(), library.clone()]);
    words.extend(["--unchecked".into(), "--library".into(), library.into(), main.clone().into()]);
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

fn compile_in_some_edition(compiler: &mut Compiler, stated: Option<&str>) -> Compiled<String> {
    if compiler.toolchain.compiler.is_some() {
        return compiler.compile(&[]);
    }
    let mut compile_in = |edition| {
        let options = editions::options(edition);
        compiler.compile(&Vec::from_iter(options.iter().map(String::as_str)))
    };
    let [first, second] = editions::to_try(stated);
    let first_errors = match compile_in(first) {
        Err(BuildError::Rejected(errors)) if first != second => errors,
        compiled => return compiled,
    };
    match compile_in(second) {
        Err(BuildError::Rejected(errors)) => {
            Err(BuildError::Rejected(editions::likelier_errors(first_errors, errors)))
        }
        compiled => compiled,
    }
}
