//! What rustc says, read from its JSON so that no decision rests on its wording.

use crate::json::{list, text};
use serde_json::Value;

/// The option that makes rustc speak in JSON.
pub const AS_JSON: &str = "--error-format=json";

/// The messages of one build.
#[derive(Default)]
pub struct Diagnostics {
    /// The messages as rustc would have printed them.
    pub text: String,
    /// Each message's JSON.
    pub all: Vec<Value>,
}

impl Diagnostics {
    /// Reads what rustc printed. A line that is not JSON, such as a wrapper's, is kept as text.
    pub fn read(said: &str) -> Self {
        let message = |line: &str| match serde_json::from_str::<Value>(line) {
            Ok(message) if message.is_object() => message,
            _ => serde_json::json!({ "rendered": format!("{line}\n") }),
        };
        Self::of(said.lines().map(message))
    }

    pub(crate) fn of(messages: impl Iterator<Item = Value>) -> Self {
        let all: Vec<Value> = messages.collect();
        Self { text: all.iter().map(|message| text(&message["rendered"])).collect(), all }
    }

    /// The errors that have a code or a place. The others come from the machine, or only sum up.
    pub fn errors(&self) -> impl Iterator<Item = &Value> {
        let is_placed = |one: &Value| one["code"].is_object() || !list(&one["spans"]).is_empty();
        self.all.iter().filter(move |one| one["level"] == "error" && is_placed(one))
    }

    /// Whether the source is at fault, and not a full disk or the like.
    pub fn blames_source(&self) -> bool {
        self.errors().next().is_some()
    }

    /// Whether there is an error with this code, such as `E0601`.
    pub fn has(&self, wanted: &str) -> bool {
        self.errors().any(|error| code(error) == wanted)
    }
}

/// A message's code or the name of its lint. An error of syntax has none.
pub fn code(message: &Value) -> &str {
    text(&message["code"]["code"])
}
