//! Reading and printing any Rust code, by its tokens.

pub mod cfg;
pub mod comments;
pub mod items;
pub mod minify;
pub mod modules;
pub mod tidy;
pub mod tokens;
