//! What the judge and the bundler both know of building a submission.

use std::path::{Path, PathBuf};

/// The macro that most judges define.
pub const ONLINE_JUDGE: &str = "ONLINE_JUDGE";

/// What a build gives.
pub type Compiled<T> = Result<T, BuildError>;

/// Why a build gave nothing.
pub enum BuildError {
    /// The source is at fault. These are the compiler's words.
    Rejected(String),
    /// Something other than the source is at fault, such as a full disk.
    Failed(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for BuildError {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

/// The most bytes of source that all the judges which take Rust allow, apart from PTA.
pub const USUAL_SOURCE_LIMIT: usize = 64_000;

/// A file's size on a site that stores each line end as CR LF, as a pasted text often has them.
pub fn size_on_a_judge(text: impl AsRef<[u8]>) -> usize {
    let text = text.as_ref();
    let lines = text.split_inclusive(|&byte| byte == b'\n');
    text.len() + lines.filter(|line| line.ends_with(b"\n") && !line.ends_with(b"\r\n")).count()
}

/// The files that went into a build, from the rule for `make` that its compiler has left, if any.
pub fn prerequisites(rule: &Path) -> Vec<PathBuf> {
    let rule = std::fs::read_to_string(rule).unwrap_or_default().replace("\\\n", " ");
    let (_, files) = rule.lines().next().and_then(|line| line.split_once(": ")).unwrap_or_default();
    let files = files.replace("\\ ", "\0");
    files.split_whitespace().map(|file| file.replace('\0', " ").into()).collect()
}
