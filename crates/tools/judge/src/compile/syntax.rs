//! Just enough of each language's syntax to see which files a source brings in.

use itertools::Itertools;
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    C,
    Java,
    Pascal,
    Python,
    Rust,
}

impl Syntax {
    /// The text without its comments, and without Python's long strings, which often serve as such.
    pub fn code(self, text: &[u8]) -> String {
        let text = String::from_utf8_lossy(text).replace("\r\n", "\n").replace('\r', "\n");
        let mut rest = text.trim_start_matches('\u{FEFF}');
        let mut code = String::new();
        while let Some(next) = rest.chars().next() {
            if let Some(length) = self.comment_length(rest) {
                code.push(' ');
                rest = &rest[length..];
                continue;
            }
            let length = if self.is_quote(next) { string_length(rest) } else { next.len_utf8() };
            code += &rest[..length];
            rest = &rest[length..];
        }
        code
    }

    /// The length of the comment that opens this text, if one does. A line's end is no part of it.
    fn comment_length(self, text: &str) -> Option<usize> {
        let brackets: &[(&str, &str)] = match self {
            Self::C | Self::Java | Self::Rust => &[("//", "\n"), ("/*", "*/")],
            Self::Pascal if text.starts_with("{$") => &[],
            Self::Pascal => &[("//", "\n"), ("{", "}"), ("(*", "*)")],
            Self::Python => &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''")],
        };
        let (opening, closing) = brackets.iter().find(|(opening, _)| text.starts_with(opening))?;
        let inside = text[opening.len()..].find(closing);
        Some(inside.map_or(text.len(), |inside| opening.len() + inside + closing.trim().len()))
    }

    fn is_quote(self, symbol: char) -> bool {
        symbol == '"' || symbol == '\'' && self != Self::Rust
    }

    /// How the path of each file that this code brings in would end. Only a file that is included as
    /// text has its ending.
    pub fn imports(self, code: &str) -> Vec<PathBuf> {
        match self {
            Self::Java => Vec::new(),
            Self::C => code.lines().filter_map(included_file).collect(),
            Self::Pascal => code.to_lowercase().split(';').flat_map(used_units).collect(),
            Self::Python => {
                python_statements(code).iter().flat_map(|one| python_modules(one)).collect()
            }
            Self::Rust => code.split(';').flat_map(rust_modules).collect(),
        }
    }

    /// Whether this code seems to define where a program starts.
    pub fn has_main(self, code: &str) -> bool {
        match self {
            Self::Python => true,
            Self::Pascal => !code.trim_start().to_lowercase().starts_with("unit"),
            Self::C | Self::Java | Self::Rust => code.split('(').any(|before| {
                let name = before.trim_end().strip_suffix("main");
                name.is_some_and(|rest| rest.is_empty() || rest.ends_with(char::is_whitespace))
            }),
        }
    }
}

/// The length of the string that opens this text. One that is never closed ends with its line.
fn string_length(text: &str) -> usize {
    let mut symbols = text.char_indices().skip(1);
    while let Some((at, symbol)) = symbols.next() {
        if symbol == '\n' || text.starts_with(symbol) {
            return at + 1;
        }
        if symbol == '\\' {
            symbols.next();
        }
    }
    text.len()
}

fn included_file(line: &str) -> Option<PathBuf> {
    let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
    file_name(rest.split(['"', '<', '>']).nth(1)?)
}

/// Students often move their files, so the folders in a path say little.
fn file_name(path: &str) -> Option<PathBuf> {
    path.rsplit(['/', '\\']).next().map(PathBuf::from)
}

fn used_units(statement: &str) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for directive in statement.split("{$").skip(1) {
        if let Some(("i" | "include", rest)) = directive.split_once(' ') {
            files.extend(rest.split('}').next().and_then(|path| file_name(path.trim())));
        }
    }
    let words = statement.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_');
    let units = words.skip_while(|&word| word != "uses").skip(1).filter(|word| !word.is_empty());
    files.extend(units.map(PathBuf::from));
    files
}

/// Each on one line, although parentheses or a backslash may spread it over several.
fn python_statements(code: &str) -> Vec<String> {
    let mut statements: Vec<String> = Vec::new();
    for line in code.split(['\n', ';']).map(str::trim) {
        let goes_on = |last: &&mut String| {
            last.ends_with('\\')
                || last.starts_with("from ") && last.contains('(') && !last.contains(')')
        };
        match statements.last_mut().filter(goes_on) {
            Some(last) => *last = format!("{} {line}", last.trim_end_matches('\\')),
            None => statements.push(line.into()),
        }
    }
    statements
}

fn python_modules(statement: &str) -> Vec<PathBuf> {
    let path = |dotted: &str| PathBuf::from_iter(dotted.trim().split('.'));
    // Each name of a list may have an `as` after it.
    let listed = |list: &str| {
        let names = list.split([',', '(', ')']).filter_map(|item| item.split_whitespace().next());
        names.map(path).collect_vec()
    };
    let statement = statement.trim_start_matches("try:").trim_start();
    if let Some(list) = statement.strip_prefix("import ") {
        return listed(list);
    }
    let from = statement.strip_prefix("from ").and_then(|rest| rest.split_once(" import"));
    let Some((package, list)) = from else { return Vec::new() };
    // What a package gives may be a module.
    let mut modules = listed(list).iter().map(|name| path(package).join(name)).collect_vec();
    modules.push(path(package));
    modules
}

fn rust_modules(statement: &str) -> Vec<PathBuf> {
    let named_file = ["#[path", "include!"].iter().find_map(|mark| statement.split_once(mark));
    if let Some((_, rest)) = named_file {
        return Vec::from_iter(rest.split('"').nth(1).and_then(file_name));
    }
    match statement.split_whitespace().tail(2).collect_array() {
        Some(["mod", name]) => vec![name.into(), [name, "mod"].iter().collect()],
        _ => Vec::new(),
    }
}
