//! What a hint consists of.

/// A likely reason for a failure, and what to do about it.
pub struct Hint {
    /// The program's author may read this.
    pub reason: Option<String>,
    /// This is for whoever has called the judge, and never goes into feedback.
    pub advice: Option<String>,
}

impl Hint {
    pub fn with_advice(reason: impl Into<String>, advice: impl Into<String>) -> Self {
        Self { reason: Some(reason.into()), advice: Some(advice.into()) }
    }
}

impl From<String> for Hint {
    fn from(reason: String) -> Self {
        Self { reason: Some(reason), advice: None }
    }
}
