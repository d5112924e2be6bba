//! Reading and printing any Rust code, by its tokens.

pub mod minify;
pub mod modules;
pub mod tidy;
pub mod tokens;
