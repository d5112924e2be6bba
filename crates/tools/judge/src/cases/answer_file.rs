//! Reading an answer file as its author meant it.

use anyhow::Result;
use encoding_rs::Encoding;
use std::path::Path;

const CTRL_Z: u8 = 0x1A;

/// The answer without what editors add: a byte-order mark and its encoding, CRs and blanks at the
/// ends of lines, and blank lines or Ctrl-Z at the end of the file.
pub fn read_answer(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = checkout::read(path)?;
    // Without a mark the bytes stay as they are, since a program's output is not decoded either.
    if let Some((encoding, _)) = Encoding::for_bom(&bytes) {
        bytes = encoding.decode(&bytes).0.into_owned().into_bytes();
    }
    while bytes.pop_if(|last| last.is_ascii_whitespace() || *last == CTRL_Z).is_some() {}
    let line_end = if bytes.contains(&b'\n') { b'\n' } else { b'\r' };
    let mut answer = Vec::with_capacity(bytes.len() + 1);
    for line in bytes.split(|&byte| byte == line_end).filter(|_| !bytes.is_empty()) {
        answer.extend_from_slice(line.trim_ascii_end());
        answer.push(b'\n');
    }
    Ok(answer)
}
