//! The sets of the library's features, which trade a file's speed for its size.

use crate::code::cfg::NOT_X86;

/// A set of the library's features.
#[derive(PartialEq)]
pub struct Level {
    /// The name that `--kernel` has for this level.
    pub kernel: &'static str,
    pub features: &'static [&'static str],
    /// What it lacks, for the report.
    pub lacks: &'static str,
}

/// All the levels, the fastest first.
pub const LEVELS: [Level; 6] = [
    Level {
        kernel: "avx512",
        features: &["kernels", "avx2", "avx512", "short-numbers", "long-numbers", "read-ahead"],
        lacks: "",
    },
    Level {
        kernel: "avx2",
        features: &["kernels", "avx2", "short-numbers", "long-numbers", "read-ahead"],
        lacks: "",
    },
    Level {
        kernel: "avx2",
        features: &["kernels", "avx2", "short-numbers", "long-numbers"],
        lacks: "reading single numbers ahead",
    },
    Level {
        kernel: "avx2",
        features: &["kernels", "avx2", "short-numbers"],
        lacks: "the vector kernel for a u32 past eight digits",
    },
    Level {
        kernel: "portable",
        features: &["kernels", "short-numbers", NOT_X86],
        lacks: "the vector kernel",
    },
    Level { kernel: "none", features: &[], lacks: "the vector and portable kernels" },
];

impl Level {
    pub fn has(&self, feature: &str) -> bool {
        self.features.contains(&feature)
    }
}
