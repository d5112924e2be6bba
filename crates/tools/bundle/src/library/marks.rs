//! The comments with which the library marks its optional parts.
//!
//! Names alone would always keep these parts: nothing names a trait's `impl`, and the library itself
//! calls `std`'s `read`, `parse` and `push`.

/// Opens a list of names and features. A long list may take several such lines.
const ONLY_WITH: &str = "// Bundled only with: ";
/// Opens a further list of names, which counts only for a user's program. The needs of our own solvers
/// are known.
const FOR_USERS_WITH: &str = "// Bundled for a user's program also with: ";
/// Marks a piece, such as an `impl Display`, that a user's program may need without naming it. Our own
/// solvers need none of those.
const ONLY_FOR_USERS: &str = "// Bundled only for a user's program";

/// When a piece of the library may go into a bundle. With no marks, that is always.
#[derive(Default)]
pub struct Marks {
    names: Vec<String>,
    names_for_users: Vec<String>,
    is_only_for_users: bool,
}

impl Marks {
    /// The marks among these lines, and the text of the other lines.
    pub fn take(lines: &[&str]) -> (Self, String) {
        let mut marks = Self::default();
        let mut text = String::new();
        for line in lines {
            let list_after = |opening| line.trim_start().strip_prefix(opening);
            if let Some(list) = list_after(ONLY_WITH) {
                marks.names.extend(list.split(", ").map(String::from));
            } else if let Some(list) = list_after(FOR_USERS_WITH) {
                marks.names_for_users.extend(list.split(", ").map(String::from));
            } else if line.trim_start() == ONLY_FOR_USERS {
                marks.is_only_for_users = true;
            } else {
                text += line;
                text += "\n";
            }
        }
        (marks, text)
    }

    /// Whether the piece may go in. `has` tells the program's names and the bundle's features.
    pub fn allow(&self, is_for_user: bool, has: impl Fn(&str) -> bool) -> bool {
        let has_any = |names: &[String]| names.iter().any(|name| has(name));
        let is_named = self.names.is_empty() || has_any(&self.names);
        if is_for_user {
            is_named || has_any(&self.names_for_users)
        } else {
            is_named && !self.is_only_for_users
        }
    }
}
