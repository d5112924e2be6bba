//! What the judge and the bundler both know of building a submission.

/// What a build gives.
pub type Compiled<T> = Result<T, BuildError>;

/// Why a build gave nothing.
pub enum BuildError {
    /// The source is at fault. These are the compiler's words.
    Rejected(String),
    /// Something else is, such as a full disk.
    Failed(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for BuildError {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

/// The editions of Rust that judges offer, in the order in which they are tried.
pub const EDITIONS: [&str; 2] = ["--edition=2021", "--edition=2024"];

/// Of the errors in each of the [`EDITIONS`], those that the author will recognise.
pub fn likelier_errors(in_2021: String, in_2024: String) -> String {
    // rustc names the edition that a new piece of syntax needs.
    if in_2021.contains("2024") { in_2024 } else { in_2021 }
}

/// The most bytes of source that all the judges which take Rust allow, apart from PTA.
pub const USUAL_SOURCE_LIMIT: usize = 64_000;

/// A file's size on a site that stores each line end as CR LF, as a pasted text often has them.
pub fn size_on_a_judge(text: impl AsRef<[u8]>) -> usize {
    let text = text.as_ref();
    let lines = text.split_inclusive(|&byte| byte == b'\n');
    text.len() + lines.filter(|line| line.ends_with(b"\n") && !line.ends_with(b"\r\n")).count()
}
