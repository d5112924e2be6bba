//! What this kernel can hold, and how a denial shows.

use landlock::{AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr, Scope};

/// The warning for a kernel on which nothing can be confined.
pub const NO_LANDLOCK: &str =
    "this kernel has no Landlock, so nothing keeps a program from changing your files";

/// What C's `strerror` and Java say when Landlock refuses a call.
const DENIALS: [&str; 4] = [
    "Permission denied",
    "Operation not permitted",
    "Invalid cross-device link",
    "AccessDeniedException",
];

/// Whether the kernel has Landlock, and has it switched on.
pub fn is_available() -> bool {
    strict().handle_access(AccessFs::WriteFile).is_ok()
}

/// Whether the kernel has only version 1 of Landlock, as before Linux 5.19. That version refuses every
/// rename between two folders, and rustc needs one for each library.
pub fn is_too_old_for_cargo() -> bool {
    is_available() && strict().handle_access(AccessFs::Refer).is_err()
}

/// What a sealed program can still do, because this kernel's Landlock is old.
pub fn gaps() -> Vec<&'static str> {
    let rights = [
        (strict().handle_access(AccessFs::Truncate).is_ok(), "cut a file short (before Linux 6.2)"),
        (strict().handle_access(AccessNet::ConnectTcp).is_ok(), "use TCP (before Linux 6.7)"),
        (strict().scope(Scope::Signal).is_ok(), "signal other processes (before Linux 6.12)"),
    ];
    rights.into_iter().filter(|(is_held, _)| !is_held).map(|(_, gap)| gap).collect()
}

/// The last line of a program's complaints that tells of a refused call.
pub fn denial(complaints: &str) -> Option<&str> {
    complaints.lines().rfind(|line| DENIALS.iter().any(|words| line.contains(words)))
}

/// A ruleset that refuses any right which the kernel lacks.
fn strict() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}
