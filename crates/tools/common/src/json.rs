//! Reading the JSON that Cargo and rustc print.

use serde_json::Value;
use std::path::PathBuf;

/// The items of a list. Any other value has none.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A string. For any other value it is empty.
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// A path.
pub fn path(value: &Value) -> PathBuf {
    text(value).into()
}
