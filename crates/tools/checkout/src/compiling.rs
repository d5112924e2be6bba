//! The two ways in which a build can fail.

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
