//! What Python needs: a check of its syntax, and an interpreter to start it.

use super::compiler::{Compiler, Start};
use common::Compiled;

/// A lone script runs in its working folder. One of several runs among its modules.
pub fn compile(compiler: &mut Compiler, file_count: usize) -> Compiled<Start> {
    let warnings = compiler.compile(&[])?;
    let main = compiler.sources[0].clone();
    let mut words = compiler.words.clone();
    if file_count > 1 {
        words.push(main.into());
        return Ok(Start { words, executable: None, warnings, main: None });
    }
    words.push("solution.py".into());
    Ok(Start { words, executable: Some(main), warnings, main: None })
}
