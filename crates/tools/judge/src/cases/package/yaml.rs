//! Reading a package's YAML files.

use crate::files::NamedPath;
use crate::model::show;
use anyhow::{Context, Result, ensure};
use yaml_rust2::{Yaml, YamlLoader};

/// A file of settings. It may be empty.
pub fn read(file: &NamedPath) -> Result<Yaml> {
    parse(&String::from_utf8_lossy(&file.read_decoded()?))
        .with_context(|| format!("cannot read {file}"))
}

pub fn parse(text: &str) -> Result<Yaml> {
    let first = YamlLoader::load_from_str(text)?.into_iter().next().unwrap_or(Yaml::Null);
    ensure!(
        matches!(first, Yaml::Hash(_) | Yaml::Null | Yaml::BadValue),
        "it is not a list of settings"
    );
    Ok(first)
}

/// The words of a text, or the items of a list.
pub fn words(value: &Yaml) -> Vec<String> {
    match value {
        Yaml::Array(items) => items.iter().filter_map(text).collect(),
        _ => text(value).unwrap_or_default().split_whitespace().map(String::from).collect(),
    }
}

/// A validator's flags: words, or a map that has them under `flags`.
pub fn flags(value: &Yaml) -> Result<Vec<String>> {
    if value.as_hash().is_none() {
        return Ok(words(value));
    }
    let unknown = unknown_keys(value, "name flags");
    ensure!(
        unknown.is_empty(),
        "a map of a validator's flags may have name and flags, but not {}",
        unknown.join(", ")
    );
    Ok(words(&value["flags"]))
}

fn text(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        Yaml::Boolean(truth) => Some(truth.to_string()),
        _ => None,
    }
}

/// A number above zero, if there is a value at all.
pub fn number(value: &Yaml) -> Result<Option<f64>> {
    let text = words(value).join(" ");
    if text.is_empty() {
        return Ok(None);
    }
    let number = compare::decimal(text.as_bytes()).filter(|&number| number > 0.0);
    number.map(Some).with_context(|| format!("{text:?} is no number above zero"))
}

/// The keys that are none of the words in `known`, fit to show.
pub fn unknown_keys(settings: &Yaml, known: &str) -> Vec<String> {
    let keys = settings.as_hash().into_iter().flat_map(|settings| settings.keys()).filter_map(text);
    let unknown = keys.filter(|key| !known.split(' ').any(|word| word == key));
    unknown.map(|key| show::text(key.as_bytes())).collect()
}
