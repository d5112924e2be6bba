//! The streams that proconio is fastest with.

use proconio::source::once::OnceSource;
use std::io::{self, BufReader, BufWriter, StdinLock, StdoutLock};

pub fn source() -> OnceSource<BufReader<StdinLock<'static>>> {
    OnceSource::new(BufReader::new(io::stdin().lock()))
}

pub fn output() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}
