//! The forms that trade a file's readability for its size.

/// How the library and the user's other crates are printed. The program's own text is never touched.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Style {
    Commented,
    Formatted,
    Minified,
    ShortNames,
}

impl Style {
    /// All the styles, the most readable first.
    pub const ALL: [Self; 4] = [Self::Commented, Self::Formatted, Self::Minified, Self::ShortNames];

    /// What it lacks, for the report.
    pub fn lacks(self) -> &'static str {
        match self {
            Self::Commented => "",
            Self::Formatted => "the library's comments",
            Self::Minified => "the library's comments and spacing",
            Self::ShortNames => "the library's comments, spacing and private names",
        }
    }
}
