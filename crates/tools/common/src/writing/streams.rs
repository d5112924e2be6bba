//! Writing to standard output, a pipe or a device, where no file can take the place of another.

use nix::sys::stat::{fstat, stat};
use std::fs::File;
use std::io::{self, Write};
use std::os::fd::AsFd;
use std::path::Path;

/// How the names of a process's open streams start. They may lead to a file that is in use.
const STREAMS: [&str; 3] = ["/dev/std", "/dev/fd/", "/proc/"];

/// Whether a path is `-`, or any other name of whatever standard output goes to.
pub fn is_standard_output(path: &Path) -> bool {
    path == Path::new("-") || is_name_of(io::stdout(), path)
}

/// Whether a path leads to a stream's file. Two outputs may well both be thrown away.
fn is_name_of(stream: impl AsFd, path: &Path) -> bool {
    let (Ok(open), Ok(named)) = (fstat(stream), stat(path)) else { return false };
    (open.st_dev, open.st_ino) == (named.st_dev, named.st_ino) && path != Path::new("/dev/null")
}

/// Whether a path names something that is written as it stands, and never replaced.
pub fn is_stream(path: &Path) -> bool {
    let is_device = path.exists() && !path.is_file() && !path.is_dir();
    let is_open = STREAMS.iter().any(|start| path.to_string_lossy().starts_with(start));
    is_standard_output(path) || is_device || is_open && !path.is_dir()
}

/// Writes after what the stream has, since the shell may have opened it with `>>`.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut stream: Box<dyn Write> = if is_standard_output(path) {
        Box::new(io::stdout())
    } else if is_name_of(io::stderr(), path) {
        Box::new(io::stderr())
    } else {
        Box::new(File::options().append(true).open(path)?)
    };
    stream.write_all(bytes)?;
    stream.flush()
}
