//! The comments with which the library marks its optional parts.
//!
//! Names alone would always keep these parts: nothing names a trait's `impl`, and the library itself
//! calls `std`'s `read`, `parse` and `push`.

/// Opens a list of names and features. A long list may take several such lines.
const ONLY_WITH: &str = "// Bundled only with: ";
const ONLY_FOR_USERS: &str = "// Bundled only for a user's program";

/// When a piece of the library may go into a bundle.
#[derive(Default)]
pub enum Wanted {
    /// Whenever a name leads to it.
    #[default]
    WhenReached,
    /// Only if the program has one of these names, or the bundle one of these features.
    With(Vec<String>),
    /// Never in our own solvers. No name shows that a program prints a value, but they print none.
    ByUsers,
}

/// What the marks among these lines say, and the text of the other lines.
pub fn take(lines: &[&str]) -> (Wanted, String) {
    let mut wanted = Wanted::WhenReached;
    let mut names = Vec::new();
    let mut text = String::new();
    for line in lines {
        if let Some(list) = line.trim_start().strip_prefix(ONLY_WITH) {
            names.extend(list.split(", ").map(String::from));
            wanted = Wanted::With(names.clone());
        } else if line.trim_start() == ONLY_FOR_USERS {
            wanted = Wanted::ByUsers;
        } else {
            text += line;
            text += "\n";
        }
    }
    (wanted, text)
}
