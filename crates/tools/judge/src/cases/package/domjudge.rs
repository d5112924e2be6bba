//! DOMjudge's own files in a package. They hold the time limit, which the legacy format has no key for.

use super::settings::seconds;
use crate::files::NamedPath;
use crate::model::{Note, show};
use anyhow::{Context, Result};
use std::time::Duration;

const INI: &str = "domjudge-problem.ini";
const TIME_KEY: &str = "timelimit";
/// The keys that bear on no verdict.
const OTHER_KEYS: [&str; 8] = [
    "name",
    "short-name",
    "probid",
    "externalid",
    "color",
    "points",
    "allow_submit",
    "allow_judge",
];

/// Returns every time limit that these files state. The first is the one that counts.
pub fn time_limits(package: &NamedPath) -> Result<Vec<Duration>> {
    let mut texts = Vec::from_iter(text_of(&package.join(".timelimit"))?);
    let settings = ini_settings(package)?.into_iter();
    texts.extend(settings.filter(|(key, _)| key == TIME_KEY).map(|(_, value)| value));
    let limit = |text: String| {
        seconds(
            text.trim().parse().with_context(|| format!("the time limit {text:?} is no number"))?,
        )
    };
    texts.into_iter().map(limit).collect()
}

/// A warning for each setting that is not applied.
pub fn notes(package: &NamedPath) -> Result<Vec<Note>> {
    let mut notes = Vec::new();
    for (key, value) in ini_settings(package)? {
        if key != TIME_KEY && !OTHER_KEYS.contains(&key.as_str()) && !value.is_empty() {
            let key = show::text(key.as_bytes());
            let warning = format!("{INI} has {key}, which is not applied; only {TIME_KEY} is read");
            notes.push(Note::Warning(warning));
        }
    }
    Ok(notes)
}

fn ini_settings(package: &NamedPath) -> Result<Vec<(String, String)>> {
    let text = text_of(&package.join(INI))?.unwrap_or_default();
    let lines = text.split(['\n', '\r']).filter(|line| !line.trim_start().starts_with([';', '#']));
    let bare = |text: &str| text.trim().trim_matches(['"', '\'']).to_owned();
    Ok(lines
        .filter_map(|line| line.split_once('='))
        .map(|(key, value)| (bare(key), bare(without_comment(value))))
        .collect())
}

fn without_comment(value: &str) -> &str {
    let value = value.split_once(';').map_or(value, |(before, _)| before).trim();
    value.split_once(" #").map_or(value, |(before, _)| before)
}

fn text_of(file: &NamedPath) -> Result<Option<String>> {
    if !file.real.exists() {
        return Ok(None);
    }
    Ok(Some(String::from_utf8_lossy(&file.read_decoded()?).into_owned()))
}
