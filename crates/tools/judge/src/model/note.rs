//! The notes that a report prints after the verdicts.

use std::fmt::Display;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Note {
    /// A file or a folder that is not used.
    LeftOut {
        name: String,
        why: String,
    },
    Remark(String),
    /// A verdict may not mean what it seems to.
    Warning(String),
}

impl Note {
    pub fn left_out(name: impl Display, why: &str) -> Self {
        Self::LeftOut { name: name.to_string(), why: why.into() }
    }
}
