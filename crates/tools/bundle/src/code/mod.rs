//! Reading and printing any Rust code.
//!
//! `syn` says where each item is. What is printed is the author's own text with edits at those places,
//! so comments and layout stay as they were written.

pub mod attribute;
pub mod cfg;
pub mod comments;
pub mod conditional;
pub mod file;
pub mod item;
pub mod minify;
pub mod notices;
pub mod paths;
pub mod place;
pub mod print;
pub mod syntax;
pub mod tidy;
pub mod tokens;
pub mod tree;
