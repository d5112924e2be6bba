//! All that the tools know of each problem. A problem is one folder here and one line in the list.

pub mod check;
pub mod model;
mod problem;
pub mod shrinking;
pub mod solutions;
pub mod tokens;

pub use problem::*;

macro_rules! list {
    ($($name:ident,)*) => {
        $(mod $name;)*
        /// Every problem, in the order that the tools take them.
        pub static ALL: &[&Problem] = &[$(&$name::PROBLEM),*];
    };
}

list! {
    sch,
    praise,
    bronze,
}

/// The problem of this name.
pub fn find(name: &str) -> Option<&'static Problem> {
    ALL.iter().copied().find(|problem| problem.name == name)
}

/// The problem of this name, or an error that lists the names.
pub fn parse(name: &str) -> Result<&'static Problem, String> {
    find(name).ok_or_else(|| format!("the problems are {}", names()))
}

/// All the names, for a message.
pub fn names() -> String {
    ALL.iter().map(|problem| problem.name).collect::<Vec<_>>().join(", ")
}

/// The problems that a call names, each once; all if it names none.
pub fn chosen(named: &[&Problem]) -> Vec<&'static Problem> {
    let is_named = |problem: &&Problem| named.iter().any(|one| one.name == problem.name);
    ALL.iter().copied().filter(|problem| named.is_empty() || is_named(problem)).collect()
}
